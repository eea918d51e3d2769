//! Programs that misbehave as processes.

use std::process::Command;
use std::time::Duration;

use crate::{HORSEPLAY, run, spawn};

use super::stress;

const ANSWER: &str = "\"$0\" runner";

fn shell(options: &[&str], script: &str) -> serde_json::Value {
    stress("runner", &[&["--cases", "60"], options].concat(), &["sh", "-c", script, HORSEPLAY])
}

/// A file of process ids, and a script that starts processes and adds them to it.
fn family(name: &str) -> (String, String) {
    let file = format!("{}/{name}.pids", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, "").unwrap();
    let mut script = format!("sh -c 'sleep 600 & echo $$ $! >> \"$0\"; wait' '{file}' & sleep 600 &");
    script += &format!(" echo $$ $! >> '{file}';");
    if cfg!(target_os = "linux") {
        script += &format!(" setsid sleep 600 & echo $! >> '{file}';");
    }
    (file, script + " sleep 0.1;")
}

fn ids(file: &str) -> Vec<String> {
    std::fs::read_to_string(file).unwrap().split_whitespace().map(String::from).collect()
}

fn signal(name: &str, id: &str) -> bool {
    Command::new("sh").args(["-c", "kill -s \"$0\" \"$1\"", name, id]).output().unwrap().status.success()
}

fn assert_all_gone(file: &str) {
    assert!(!ids(file).is_empty());
    assert_eq!(ids(file).into_iter().find(|id| signal("0", id)), None);
}

#[test]
fn nothing_outlives_a_run() {
    for (ending, verdict) in [(ANSWER, "passed"), ("exit 7", "crashed"), ("yes", "wrong"), ("wait", "timeout")] {
        let (file, script) = family(verdict);
        let limit = if verdict == "timeout" { "1" } else { "60" };
        assert_eq!(shell(&["--time-limit", limit], &(script + ending))["verdict"], verdict);
        assert_all_gone(&file);
    }
}

#[test]
fn nothing_outlives_an_interruption() {
    use std::os::unix::process::ExitStatusExt;
    for (name, number) in [("INT", 2), ("TERM", 15), ("HUP", 1)] {
        let (file, script) = family(name);
        let command =
            spawn(HORSEPLAY, &["stress", "runner", "--time-limit", "600", "--", "sh", "-c", &(script + "wait")]);
        while ids(&file).len() < 4 + usize::from(cfg!(target_os = "linux")) {
            std::thread::sleep(Duration::from_millis(10));
        }
        assert!(signal(name, &command.id().to_string()));
        let output = command.wait_with_output().unwrap();
        assert_eq!((output.status.signal(), output.stdout, output.stderr), (Some(number), vec![], vec![]));
        assert_all_gone(&file);
    }
}

#[test]
fn a_child_that_the_command_inherited_is_spared() {
    let script = "sleep 600 >/dev/null 2>&1 & echo $!; exec \"$0\" stress runner --cases 1 -- \"$0\" runner >/dev/null";
    let (status, id, _) = crate::finish(spawn("sh", &["-c", script, HORSEPLAY]), "");
    assert!(signal("KILL", id.trim()) && status == 0);
}

#[test]
fn a_program_need_not_read_its_input_or_keep_its_pipes() {
    for script in ["true", "exec <&- >&- 2>&-; sleep 0.1"] {
        let verdict = shell(&[], script);
        assert_eq!(verdict["message"], "Missing lines: the output ends after 0 of 1 case.");
    }
}

#[test]
fn a_flood_on_standard_error_is_no_fault_and_only_its_end_is_kept() {
    let flood = "yes debugging | head -n 500000 >&2";
    assert_eq!(shell(&["--time-limit", "60"], &format!("{flood}; {ANSWER}"))["verdict"], "passed");
    let verdict = shell(&["--time-limit", "60"], &format!("{flood}; echo last words >&2; kill -s SEGV $$"));
    let stderr = verdict["stderr"].as_str().unwrap();
    assert!(stderr.len() == 4096 && stderr.ends_with("debugging\nlast words\n"));
    assert!(verdict["message"].as_str().unwrap().contains("SIGSEGV"), "{}", verdict["message"]);
}

#[test]
fn right_answers_do_not_excuse_a_heading_an_extra_line_or_a_status() {
    for (script, message) in [
        (format!("echo Enter the cases; {ANSWER}"), "Stray lines: “Enter the cases” is not an answer."),
        (format!("{ANSWER}; echo 0"), "Stray lines: the output has 1 line too many."),
        (format!("{ANSWER}; exit 1"), "Crash: the program ended with exit status 1."),
    ] {
        let verdict = shell(&[], &script);
        assert!(verdict["message"].as_str().unwrap().starts_with(message), "{verdict}");
    }
}

#[test]
fn a_programs_output_cannot_drive_the_terminal() {
    let nasty = "\u{1b}]0;title\u{7}\u{1b}[2J\u{9b}31m\u{202e}\u{7f}a\rb";
    let program = ["--", "sh", "-c", "printf %s \"$0\"; printf '%s\\377' \"$0\" >&2", nasty];
    for format in [&["stress", "runner"][..], &["stress", "runner", "--json"]] {
        let (status, report, _) = run(&[format, &program].concat(), "");
        assert!(status == 3 && report.contains("\\u001b[2J\\u009b31m\\u202e"), "{report}");
        assert!(!report.contains(|c: char| c == '\u{202e}' || (c.is_control() && c != '\n')), "{report:?}");
    }
    assert_eq!(stress("runner", &[], &program[1..])["got"], nasty);
}

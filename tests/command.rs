//! The `horseplay` command, end to end.
#![cfg(feature = "cli")]

mod stress;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const HORSEPLAY: &str = env!("CARGO_BIN_EXE_horseplay");
const WON: &str = "#board=8/8/8/8/p7/8/5N2/3p4";
const LOST: &str = "https://example.org/#puzzle=runner&board=N7%2F8/8/8/8/8/8/3p4";
const DETOUR: &str = "8/3p3p/p1p5/8/8/8/5N2/8";
const THREATS: &str = "puzzle=chess2&board=8/8/8/8/8/8/8/R2K4";

fn spawn(program: &str, arguments: &[&str]) -> Child {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Feeds a running command, and returns its exit status, output and messages.
fn finish(mut child: Child, input: impl AsRef<[u8]> + Send) -> (i32, String, String) {
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The command may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input.as_ref()).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &[&str], input: impl AsRef<[u8]> + Send) -> (i32, String, String) {
    finish(spawn(HORSEPLAY, arguments), input)
}

fn success(output: &str) -> (i32, String, String) {
    (0, output.into(), String::new())
}

#[test]
fn answers_contest_files() {
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/runner.in");
    std::fs::write(file, "1 1 11\n1 60 1\n2 33 60 54\n0\n").unwrap();
    assert_eq!(run(&["runner", file], ""), success("1\nimpossible\n3\n"));
    assert_eq!(run(&["runner", "-"], "0"), success(""));
    assert_eq!(run(&["chess2"], "1 3 S 1 1 K 2 3 S 3 5"), success("1\n"));
    assert_eq!(run(&["chess2", "--case-numbers"], "2 0 2 E 1 1 E 9 9"), success("Case #1: 0\nCase #2: 2\n"));
}

#[test]
fn honours_byte_order_marks() {
    let text = format!("\u{feff}{}", "2\u{a0}33 60 54\r\n".repeat(9000));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for input in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(run(&["runner"], input), success(&"3\n".repeat(9000)));
    }
}

#[test]
fn keeps_notices_and_errors_out_of_the_output() {
    let notice = "horseplay: line 2, column 1: stopped reading here, after the closing 0\n";
    assert_eq!(run(&["runner"], "1 1 11 0\nmore"), (0, "1\n".into(), notice.into()));
    let messages = "horseplay: line 1: skipped “Input” as a heading\n\
        horseplay: line 3, column 3, case 2: square 65 is off the board, whose squares are 1 to 64\n";
    assert_eq!(run(&["runner"], "Input\n1 1 11\n1 65 1\n"), (1, "1\n".into(), messages.into()));
}

#[test]
fn bad_input_is_status_1() {
    let long = "7".repeat(1 << 20);
    for (arguments, input, cause) in [
        (&["runner", "no such file"][..], "", "cannot read no such file"),
        (&["runner", "."], "", "cannot read ."),
        (&["chess2"], "", "empty"),
        (&["chess2"], &long, "64 KB"),
        (&["solve"], &long, "line 1: the link is longer than the limit of 64 KB"),
        (&["solve"], "\n#board=8/8\n", "line 2: the link ends too soon; it may have been cut short"),
        (&["search", THREATS], "", "the searches are for Runner Pawns"),
        (&["solve", "#page=contest"], "", "horseplay: the link does not open a board"),
    ] {
        let (status, output, message) = run(arguments, input);
        assert!(status == 1 && output.is_empty() && message.contains(cause), "{arguments:?}: {message}");
    }
}

#[test]
fn bad_usage_is_status_2() {
    for line in [
        "",
        "run",
        "runner a b",
        "generate",
        "search --algorithm best",
        "generate runner --size 9",
        "generate runner --hunter p",
        "generate chess2 --hunter K",
        "stress runner",
        "stress runner node",
        "stress runner --cases 0 -- node",
        "stress runner --time-limit 0 -- node",
        "stress runner --time-limit NaN -- node",
        "cases chess3",
        "check runner input",
        "check runner - -",
    ] {
        let (status, output, message) = run(&line.split_whitespace().collect::<Vec<_>>(), "");
        assert!(status == 2 && output.is_empty() && !message.is_empty(), "{line}");
    }
}

#[test]
fn solves_links_as_json() {
    let expected = success(concat!(
        r#"{"puzzle":"runner","board":"8/8/8/8/p7/8/5N2/3p4","moves":3,"path":["d1","c3","a2"],"solutions":1}"#,
        "\n",
        r#"{"puzzle":"runner","board":"N7/8/8/8/8/8/8/3p4","moves":null,"path":[],"solutions":0,"conflict":["d1"]}"#,
        "\n",
        r#"{"puzzle":"chess2","board":"8/8/8/8/8/8/8/R2K4","threatened":["d1"]}"#,
        "\n",
        r#"{"puzzle":"runner","board":"N7/8/8/8/8/8/8/8","moves":0,"path":[],"solutions":1}"#,
        "\n",
    ));
    assert_eq!(run(&["solve", "--json", WON, LOST, THREATS, "board=n7/8/8/8/8/8/8/8"], ""), expected);
    assert_eq!(
        run(&["solve", "--json"], format!("\u{feff}{WON}\r\n\r\n{LOST}\r{THREATS}\nboard=N7/8/8/8/8/8/8/8")),
        expected
    );
}

#[test]
fn solves_a_link_in_a_sentence() {
    assert_eq!(run(&["solve"], format!("Try this (https://example.org/{WON}).")), run(&["solve", WON], ""));
}

#[test]
fn draws_solutions_for_people() {
    assert_eq!(run(&["solve", WON, LOST, THREATS], ""), success(include_str!("cases/drawings.txt")));
}

#[test]
fn searches_as_json_and_a_flag_overrides_the_link() {
    let expected = concat!(
        r#"{"board":"8/8/8/8/p7/8/5N2/3p4","algorithm":"bfs","finished":true,"moves":3,"path":["d1","c3","a2"],"expanded":3,"peak":7}"#,
        "\n",
        r#"{"board":"N7/8/8/8/8/8/8/3p4","algorithm":"bfs","finished":true,"moves":null,"path":[],"expanded":1,"peak":1}"#,
        "\n",
    );
    assert_eq!(run(&["search", "--json"], format!("{WON}\n{LOST}\n")), success(expected));
    let link = format!("#algorithm=greedy&strategy=everything&estimate=pawns&board={DETOUR}");
    for (flags, counts) in [
        (&[][..], r#""expanded":443,"peak":36"#),
        (&["--algorithm", "astar"], r#""expanded":66,"peak":334"#),
        (&["--strategy", "repeats"], r#""expanded":154,"peak":35"#),
        (&["--estimate", "reach"], r#""expanded":38,"peak":24"#),
    ] {
        assert!(run(&[&["search", "--json", &link], flags].concat(), "").1.contains(counts), "{flags:?}");
    }
}

#[test]
fn compares_the_searches_for_people() {
    let (all, one) = (format!("#board={DETOUR}"), format!("#algorithm=bfs&board={DETOUR}"));
    let endless = "#algorithm=bfs&strategy=everything&board=pppppp2/8/8/8/8/8/8/E7";
    assert_eq!(run(&["search", &all, &one, LOST, endless], ""), success(include_str!("cases/search_tables.txt")));
}

#[test]
fn generates_links_that_it_can_solve() {
    let order = ["generate", "runner", "--size", "16", "--level", "easy", "--hunter", "k", "--count", "5"];
    let seeded = [&order[..], &["--seed", "7"]].concat();
    let (_, links, _) = run(&seeded, "");
    assert_eq!(run(&seeded, ""), success(&links));
    assert_ne!(run(&order, ""), run(&order, ""));
    assert!(links.lines().all(|link| link.starts_with("#puzzle=runner&mode=play&board=") && link.contains('K')));
    assert_eq!(run(&["solve", "--json"], links).1.matches(r#""solutions":1}"#).count(), 5);
}

#[test]
fn answers_before_the_input_ends() {
    let mut child = spawn(HORSEPLAY, &["runner"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (case, answer) in [("1 1 11", "1"), ("1 60 1", "impossible")] {
        writeln!(child.stdin.as_ref().unwrap(), "{case}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert_eq!(finish(child, ""), success(""));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let endless = ["generate", "chess2", "--count", "999999999"];
    let cases = ["cases", "runner", "--count", "999999999"];
    for (arguments, line) in [(&["runner"][..], "1 1 11"), (&["solve"], WON), (&endless, ""), (&cases, "")] {
        let mut child = spawn(HORSEPLAY, arguments);
        drop(child.stdout.take());
        assert_eq!(finish(child, format!("{line}\n").repeat(100_000)), success(""));
    }
}

/// util-linux's `script` lends the command a terminal.
#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_the_closing_zero_ends_it() {
    let mut child = spawn("script", &["-qec", &format!("'{HORSEPLAY}' runner"), "/dev/null"]);
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(b"1 60 1\n0\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stdout.ends_with(b"impossible\r\n"), "{output:?}");
}

//! `horseplay cases` and `horseplay check`.

use horseplay::Kind;
use horseplay::formats::contest::test_input;

use crate::{HORSEPLAY, run, spawn, success};

use super::output_of;

const SAMPLE: &str = "1 1 11\n1 60 1\n2 33 60 54\n0\n";

fn saved(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let file = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&file, bytes).unwrap();
    file
}

#[test]
fn cases_are_those_of_the_page() {
    for (puzzle, kind) in [("runner", Kind::Runner), ("chess2", Kind::Chess2)] {
        assert_eq!(run(&["cases", puzzle, "--seed", "7"], ""), success(&test_input(kind, 100, 7)));
        assert_eq!(run(&["cases", puzzle, "--count", "0"], ""), success("0\n"));
        assert_ne!(run(&["cases", puzzle], ""), run(&["cases", puzzle], ""));
    }
}

#[test]
fn check_takes_files_as_people_save_them() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', " \r\n"));
    let forms: [fn(String) -> Vec<u8>; 3] = [
        String::into_bytes,
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for form in forms {
        let input = saved("saved.in", form(windows(SAMPLE)));
        let output = saved("saved.out", form(windows("1\nimpossible\nCase #3: 3\n")));
        assert_eq!(run(&["check", "runner", &input, &output], ""), success("Passed: 3 cases.\n"));
        assert_eq!(run(&["check", "runner", "-", &output], SAMPLE), success("Passed: 3 cases.\n"));
    }
}

#[test]
fn check_says_what_is_wrong_with_an_output() {
    let input = saved("sample.in", SAMPLE);
    for (output, status, words) in [
        ("1\n5\n4", 3, "2 of 3 cases.\n  case 2 should be impossible, and the program wrote “5”\n  case 3 should be 3"),
        ("1\n5\n4", 3, "--- Case 2 alone\n1 60 1\n0\n"),
        ("1\nimpossible\n", 3, "Missing lines: the output ends after 2 of 3 cases.\n\n--- Case 3 alone"),
        ("", 3, "ends after 0 of 3 cases"),
        ("1\nimpossible\n3\n0", 3, "1 line too many"),
        ("1\n[(0, 1)]\nimpossible\nhere\n3", 3, "2 lines are not answers, such as “[(0, 1)]”"),
        ("Output\n1\nimpossible\n3", 0, "skipped “Output” in the output as a heading"),
        ("1\0\n\0", 3, "if it is UTF-16"),
    ] {
        let (found, report, messages) = run(&["check", "runner", &input, "-"], output);
        assert!(found == status && (report.clone() + &messages).contains(words), "{output:?}: {report}{messages}");
        assert!(!report.contains("Likely cause"));
    }
}

#[test]
fn check_names_the_cause() {
    let cases = run(&["cases", "runner", "--seed", "1"], "").1;
    let output = output_of(("runner", "forgets-both"), &cases).1;
    let (status, report, _) = run(&["check", "runner", &saved("made.in", cases), "-"], output);
    assert!(status == 3 && report.contains("Likely cause: The program's visited set holds only"), "{report}");
}

#[test]
fn bad_files_are_not_the_programs_fault() {
    let (good, bad) = (saved("good.in", SAMPLE), saved("bad.in", "1 1 11\n1 65 1\n1 1 11\n"));
    let huge = saved("huge.out", "");
    std::fs::File::options().write(true).open(&huge).unwrap().set_len(101 << 20).unwrap();
    for (arguments, cause) in [
        (["runner", &bad, "-"], "line 2, column 3, case 2: square 65"),
        (["chess2", &good, "-"], "this looks like a Runner Pawns file"),
        (["runner", &good, "no such file"], "cannot read no such file"),
        (["runner", &good, &huge], "larger than the limit of 100 MB"),
    ] {
        let (status, report, message) = run(&[&["check"][..], &arguments].concat(), "1\n1\n1\n");
        assert!(status == 1 && report.is_empty() && message.contains(cause), "{message}");
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_fault() {
    let mut child = spawn(HORSEPLAY, &["check", "runner", &saved("closed.in", SAMPLE), "-"]);
    drop(child.stdout.take());
    assert_eq!(crate::finish(child, "2"), (3, String::new(), String::new()));
}

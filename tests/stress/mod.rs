//! `horseplay stress` on the programs in `tests/programs`, and `cases` and `check` on their files.

mod files;
#[cfg(unix)]
mod processes;

use serde_json::{Value, json};

use crate::{finish, run, spawn};

/// A program in `tests/programs`, by its puzzle and its fault.
type Contestant<'a> = (&'a str, &'a str);

fn source(puzzle: &str) -> String {
    format!("tests/programs/{puzzle}.js")
}

fn stress(puzzle: &str, options: &[&str], program: &[&str]) -> Value {
    let (status, output, messages) = run(&[&["stress", puzzle, "--json"], options, &["--"], program].concat(), "");
    assert_eq!(messages, "");
    let verdict: Value = serde_json::from_str(&output).unwrap();
    assert_eq!(status, if verdict["verdict"] == "passed" { 0 } else { 3 });
    verdict
}

fn test((puzzle, fault): Contestant) -> Value {
    stress(puzzle, &["--seed", "1", "--cases", "200", "--time-limit", "60"], &["node", &source(puzzle), fault])
}

fn output_of((puzzle, fault): Contestant, input: &str) -> (i32, String, String) {
    finish(spawn("node", &[&source(puzzle), fault]), input)
}

fn fails(contestant: Contestant, input: &str) -> bool {
    let (status, output, _) = output_of(contestant, input);
    status != 0 || output != output_of((contestant.0, "none"), input).1
}

/// A file's cases, each as its pawns or pieces and the words after them.
type Cases = Vec<(Vec<String>, String)>;

fn cases_of(puzzle: &str, input: &str) -> Cases {
    let mut words = input.split_whitespace().skip(usize::from(puzzle == "chess2"));
    let mut cases = Vec::new();
    while let Some(count @ 1..) = words.next().map(|count| count.parse().unwrap()) {
        let mut take = |count| words.by_ref().take(count).collect::<Vec<_>>().join(" ");
        let pieces = (0..count).map(|_: usize| take(if puzzle == "runner" { 1 } else { 3 })).collect();
        cases.push((pieces, take(usize::from(puzzle == "runner"))));
    }
    cases
}

fn file_of(puzzle: &str, cases: &Cases) -> String {
    let lines = cases.iter().map(|(pieces, knight)| format!("{} {} {knight}\n", pieces.len(), pieces.join(" ")));
    let lines: String = lines.collect();
    if puzzle == "runner" { lines + "0\n" } else { format!("{}\n{lines}", cases.len()) }
}

/// Checks that the reported input fails as reported, and that nothing can be removed from it. Returns its cases' sizes.
fn assert_minimal(contestant @ (puzzle, _): Contestant, verdict: &Value) -> Vec<usize> {
    let input = verdict["input"].as_str().unwrap();
    assert_eq!(verdict["expected"], run(&[puzzle], input).1);
    assert_eq!(verdict["got"], output_of(contestant, input).1);
    assert!(fails(contestant, input) && verdict["minimal"] == true, "{verdict}");
    let cases = cases_of(puzzle, input);
    let fewest = if puzzle == "runner" { 1 } else { 3 };
    for (index, (pieces, _)) in cases.iter().enumerate() {
        let mut without_case = cases.clone();
        without_case.remove(index);
        assert!(without_case.is_empty() || !fails(contestant, &file_of(puzzle, &without_case)), "{verdict}");
        assert!(pieces.len() >= fewest);
        for piece in (0..pieces.len()).filter(|_| pieces.len() > fewest) {
            let mut without_piece = cases.clone();
            without_piece[index].0.remove(piece);
            assert!(!fails(contestant, &file_of(puzzle, &without_piece)), "{verdict}");
        }
    }
    cases.iter().map(|(pieces, _)| pieces.len()).collect()
}

#[test]
fn right_programs_pass() {
    let harmless = [("runner", "ignores-trampling"), ("runner", "forgets-round")];
    for contestant in [("runner", "none"), ("chess2", "none")].into_iter().chain(harmless) {
        let expected = json!({
            "verdict": "passed", "input": null, "expected": null, "got": null, "link": null, "diagnosis": null,
            "fault": null, "message": "Passed: 200 cases, with seed 1.", "stderr": null, "minimal": null,
            "seed": 1, "cases": 200,
        });
        assert_eq!(test(contestant), expected);
    }
}

#[test]
fn known_faults_are_shrunk_and_named() {
    for (contestant, cause) in [
        (("runner", "no-last-chance"), "reaches the last row"),
        (("runner", "counts-rounds"), "one move too few"),
        (("runner", "wraps"), "wrap round the edge"),
        (("runner", "forgets-both"), "only the knight's square"),
        (("runner", "marks-on-landing"), "forgets the round, so"),
        (("runner", "forgets-pawns"), "forgets which pawns"),
        (("chess2", "never-blocked"), "never blocks a nightrider"),
        (("chess2", "archbishop-rides"), "archbishop repeat"),
        (("chess2", "kraken-takes-itself"), "kraken threaten itself"),
        (("chess2", "counts-attacks"), "counts attacks"),
    ] {
        let verdict = test(contestant);
        assert!(verdict["diagnosis"].as_str().is_some_and(|named| named.contains(cause)), "{verdict}");
        assert_eq!([&verdict["verdict"], &verdict["fault"]], ["wrong", "wrong-answer"]);
        assert_eq!(assert_minimal(contestant, &verdict).len(), 1);
        let link = verdict["link"].as_str().unwrap();
        assert!(run(&["solve", "--json", link], "").1.contains(contestant.0));
    }
}

#[test]
fn unknown_faults_are_shrunk_and_not_guessed_at() {
    for (contestant, fault, pieces) in [
        (("runner", "assumes-sorted"), "wrong-answer", 2),
        (("runner", "steps-off-the-top"), "wrong-answer", 1),
        (("runner", "seven-slots"), "wrong-answer", 8),
        (("runner", "silent-when-lost"), "missing-lines", 1),
        (("runner", "debugs"), "stray-lines", 2),
        (("chess2", "king-never-down-left"), "wrong-answer", 3),
    ] {
        let verdict = test(contestant);
        assert_eq!([&verdict["verdict"], &verdict["fault"]], ["wrong", fault]);
        assert_eq!(verdict["diagnosis"], Value::Null);
        assert_eq!(assert_minimal(contestant, &verdict), [pieces], "{verdict}");
    }
}

#[test]
fn state_left_over_takes_two_cases() {
    for contestant in [("runner", "never-clears"), ("chess2", "never-clears")] {
        let verdict = test(contestant);
        assert_eq!(assert_minimal(contestant, &verdict).len(), 2, "{verdict}");
        assert!(verdict["message"].as_str().unwrap().contains("state left over") && verdict["diagnosis"].is_null());
    }
}

#[test]
fn a_crash_comes_with_its_standard_error() {
    let verdict = test(("runner", "crashes"));
    assert_eq!([&verdict["verdict"], &verdict["fault"]], ["crashed", "crash"]);
    assert!(verdict["stderr"].as_str().unwrap().contains("RangeError: three pawns"));
    assert_eq!(assert_minimal(("runner", "crashes"), &verdict), [3]);
}

#[test]
fn a_hang_and_endless_output_are_shrunk_too() {
    let hang = stress("runner", &["--seed", "1", "--time-limit", "3"], &["node", &source("runner"), "hangs"]);
    assert_eq!([&hang["verdict"], &hang["fault"]], ["timeout", "timeout"]);
    let [(pawns, _)] = &cases_of("runner", hang["input"].as_str().unwrap())[..] else { panic!("{hang}") };
    assert!(pawns.len() == 1 && pawns[0].parse::<u8>().unwrap() > 56, "{hang}");

    let flood = test(("runner", "endless"));
    assert_eq!([&flood["verdict"], &flood["fault"]], ["wrong", "endless-output"]);
    assert!(flood["input"].as_str().unwrap().starts_with("2 ") && flood["got"].as_str().unwrap().len() == 4096);
}

#[test]
fn reports_to_people() {
    let program = source("runner");
    let report = run(&["stress", "runner", "--seed", "1", "--time-limit", "60", "--", "node", &program, "wraps"], "");
    assert_eq!(report, (3, include_str!("report.txt").into(), String::new()));
}

#[test]
fn a_missing_program_is_a_plain_error() {
    for (program, reason) in [("no-such-program", "there is no such program"), ("Cargo.toml", "write ./Cargo.toml")] {
        let (status, output, message) = run(&["stress", "runner", "--json", "--", program], "");
        assert!(status == 1 && output.is_empty() && message.contains(reason), "{message}");
    }
}

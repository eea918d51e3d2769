//! What `horseplay stress` prints.

use horseplay::debugging::Fault;
use serde::Serialize;

use crate::arguments::StressRequest;
use crate::drawing::counted;
use crate::findings::{self, section};
use crate::links::json_line;
use crate::program::MOST_OUTPUT;

use super::Finding;

const LINES_SHOWN: usize = 20;
const WIDEST_LINE: usize = 200;
/// Of endless output, the bytes that JSON gets.
const SAMPLE: usize = 4096;

pub struct Verdict<'a> {
    pub request: &'a StressRequest,
    pub seed: u64,
    pub cases: usize,
    pub finding: Option<Finding>,
}

#[derive(Default, Serialize)]
struct JsonVerdict<'a> {
    verdict: &'static str,
    input: Option<&'a str>,
    expected: Option<String>,
    got: Option<&'a str>,
    link: Option<String>,
    diagnosis: Option<String>,
    fault: Option<Fault>,
    message: String,
    stderr: Option<&'a str>,
    minimal: Option<bool>,
    seed: u64,
    cases: usize,
}

impl Verdict<'_> {
    pub fn json(&self) -> String {
        let Self { seed, cases, .. } = *self;
        let passed = JsonVerdict { verdict: "passed", message: self.message(), seed, cases, ..Default::default() };
        let Some(Finding { fault, trial, run, is_minimal, diagnosis }) = &self.finding else {
            return json_line(&passed);
        };
        let shown = if *fault == Fault::EndlessOutput { SAMPLE } else { usize::MAX };
        json_line(&JsonVerdict {
            verdict: match fault {
                Fault::Crash => "crashed",
                Fault::Timeout => "timeout",
                Fault::EndlessOutput | Fault::StrayLines | Fault::MissingLines | Fault::WrongAnswer => "wrong",
            },
            input: Some(trial.key.input()),
            expected: Some(trial.key.output(false, usize::MAX)),
            got: Some(&run.output[..run.output.floor_char_boundary(shown)]),
            link: Some(findings::link(&trial.key.case(trial.blamed()))),
            diagnosis: diagnosis.map(|found| found.misreading.to_string()),
            fault: Some(*fault),
            stderr: Some(&run.stderr),
            minimal: Some(*is_minimal),
            ..passed
        })
    }

    pub fn text(&self) -> String {
        let Some(Finding { trial, run, diagnosis, .. }) = &self.finding else { return self.message() + "\n" };
        let cases = trial.key.answers().len();
        let mut sections = vec![
            section("Input", trial.key.input()),
            section("Right output", &trial.key.output(false, usize::MAX)),
            section("The program's output", &start_of(&run.output, cases + LINES_SHOWN)),
        ];
        if !run.stderr.trim().is_empty() {
            sections.push(section("The end of its standard error", &end_of(&run.stderr)));
        }
        let which = if cases > 1 { format!("Case {}: ", trial.blamed() + 1) } else { String::new() };
        format!(
            "{}\n\n{}\n{which}{}To run this test again: --seed {}\n{}",
            self.message(),
            sections.concat(),
            findings::board(&trial.key.case(trial.blamed())),
            self.seed,
            findings::cause(*diagnosis),
        )
    }

    fn message(&self) -> String {
        let Some(Finding { fault, trial, run, is_minimal, .. }) = &self.finding else {
            return format!("Passed: {}, with seed {}.", counted(self.cases, "case"), self.seed);
        };
        let what = match fault {
            Fault::Crash => format!("Crash: the program ended with {}.", run.status.to_string().replace(':', "")),
            Fault::Timeout => {
                format!("Time-out: the program was still running after {} s.", self.request.time_limit.as_secs_f64())
            }
            Fault::EndlessOutput => format!("Endless output: the program was stopped after {} MB.", MOST_OUTPUT >> 20),
            Fault::StrayLines => findings::stray_lines(trial).unwrap_or_default(),
            Fault::MissingLines => findings::missing_lines(trial).unwrap_or_default(),
            Fault::WrongAnswer => format!("Wrong answer: {}.", findings::difference(trial, trial.blamed())),
        };
        what + &match (trial.key.answers().len(), fault) {
            _ if !is_minimal => "\nShrinking ran out of time, so a smaller input may fail too.".into(),
            (1, _) => String::new(),
            (cases, Fault::Timeout) => {
                format!("\nIt takes all {cases} cases to show, so the program may just be slow.")
            }
            (cases, _) => format!("\nIt takes {cases} cases to show: look for state left over from an earlier case."),
        }
    }
}

fn start_of(output: &str, most: usize) -> String {
    let mut lines: Vec<_> = output.lines().take(most).map(narrowed).collect();
    match output.lines().count() {
        0 => lines.push("(nothing)".into()),
        all if all > most => lines.push(format!("(and {})", counted(all - most, "more line"))),
        _ => {}
    }
    lines.join("\n")
}

fn end_of(stderr: &str) -> String {
    let lines: Vec<_> = stderr.trim_end().lines().map(narrowed).collect();
    lines[lines.len().saturating_sub(LINES_SHOWN)..].join("\n")
}

fn narrowed(line: &str) -> String {
    line.chars().take(WIDEST_LINE).chain(line.chars().nth(WIDEST_LINE).map(|_| '…')).collect()
}

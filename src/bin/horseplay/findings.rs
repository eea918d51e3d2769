//! What `stress` and `check` both say about a program.

use std::io::{self, Write};
use std::process::ExitCode;

use horseplay::debugging::{Diagnosis, Trial};
use horseplay::formats::contest::{StrayLines, TestCase};
use horseplay::formats::{Link, Mode};

use crate::drawing::{self, counted};
use crate::failure::Failure;
use crate::printable;

const AT_FAULT: u8 = 3;

/// Prints a report, which may quote the program. A closed pipe does not turn its fault into a success.
pub fn conclude(report: &str, is_at_fault: bool) -> Result<ExitCode, Failure> {
    match io::stdout().write_all(printable::text(report).as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if is_at_fault { AT_FAULT.into() } else { ExitCode::SUCCESS }),
    }
}

pub fn stray_lines(trial: &Trial) -> Option<String> {
    let found = match (&trial.stray, trial.comparison.extra) {
        (Some(StrayLines { count: 1, first }), _) => format!("“{first}” is not an answer"),
        (Some(StrayLines { count, first }), _) => format!("{count} lines are not answers, such as “{first}”"),
        (None, 0) => return None,
        (None, extra) => format!("the output has {} too many", counted(extra, "line")),
    };
    Some(format!("Stray lines: {found}. Debugging belongs on standard error."))
}

pub fn missing_lines(trial: &Trial) -> Option<String> {
    let (answered, cases) = (trial.answered(), counted(trial.key.answers().len(), "case"));
    (trial.comparison.missing > 0).then(|| format!("Missing lines: the output ends after {answered} of {cases}."))
}

pub fn difference(trial: &Trial, index: usize) -> String {
    let (right, wrote) = (trial.key.answers()[index], trial.wrote(index).unwrap_or_default());
    format!("case {} should be {right}, and the program wrote “{wrote}”", index + 1)
}

/// The text is not indented, so that it can be copied.
pub fn section(title: &str, text: &str) -> String {
    let lines: String = text.lines().flat_map(|line| [line, "\n"]).collect();
    format!("--- {title}\n{lines}")
}

pub fn link(case: &TestCase) -> String {
    Link::to(case.puzzle(), Mode::Build).to_string()
}

pub fn board(case: &TestCase) -> String {
    format!("{}\nIn the app: {}\n", drawing::solved(&case.puzzle()), link(case))
}

pub fn cause(diagnosis: Option<Diagnosis>) -> String {
    diagnosis.map_or(String::new(), |Diagnosis { misreading, cases, wrong }| {
        format!(
            "\nLikely cause: {misreading}\nThis mistake explains all {cases} answers examined, {wrong} of them wrong.\n"
        )
    })
}

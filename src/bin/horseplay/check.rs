//! `horseplay check`.

use std::process::ExitCode;

use clap::error::ErrorKind;
use horseplay::debugging::{AnswerKey, Evidence, Exit, Trial};
use horseplay::formats::contest::write_file;

use crate::arguments::CheckRequest;
use crate::drawing::counted;
use crate::failure::Failure;
use crate::findings::{self, section};
use crate::input::{Input, STANDARD};

const MOST_LISTED: usize = 10;

pub fn run(CheckRequest { puzzle: kind, input, output }: &CheckRequest) -> Result<ExitCode, Failure> {
    if input == STANDARD && output == STANDARD {
        clap::Error::raw(ErrorKind::ArgumentConflict, "only one of INPUT and OUTPUT can be standard input\n").exit();
    }
    let key = AnswerKey::new(*kind, Input::open(input)?.whole()?);
    key.notices().iter().for_each(crate::tell);
    if let Some(error) = key.error() {
        return Err(error.clone().into());
    }
    let output = Input::open(output)?.whole()?;
    if output.contains('\0') {
        crate::tell("the output holds NUL bytes; if it is UTF-16, it needs a byte-order mark");
    }
    let trial = Trial::new(key, &output, Exit::Unseen);
    if let Some(headings) = &trial.headings {
        crate::tell(format!("skipped “{}” in the output as a heading, which a judge would not", headings.first));
    }
    findings::conclude(&report(&trial), trial.fault().is_some())
}

fn report(trial: &Trial) -> String {
    let cases = counted(trial.key.answers().len(), "case");
    if trial.fault().is_none() {
        return format!("Passed: {cases}.\n");
    }
    let wrong = (!trial.wrong.is_empty()).then(|| format!("Wrong answer: {} of {cases}.", trial.wrong.len()));
    let summary = [findings::stray_lines(trial), findings::missing_lines(trial), wrong];
    let mut report: String = summary.into_iter().flatten().map(|line| line + "\n").collect();
    for &index in trial.wrong.iter().take(MOST_LISTED) {
        report += &format!("  {}\n", findings::difference(trial, index));
    }
    if trial.wrong.len() > MOST_LISTED {
        report += &format!("  and {} more, none of them smaller\n", trial.wrong.len() - MOST_LISTED);
    }
    if let Some(&index) = trial.suspects().first() {
        let case = trial.key.case(index);
        let alone = write_file(case.kind(), std::slice::from_ref(&case));
        report += &format!("\n{}\n{}", section(&format!("Case {} alone", index + 1), &alone), findings::board(&case));
    }
    let mut evidence = Evidence::new(trial.key.kind());
    evidence.hear(trial);
    report + &findings::cause(evidence.diagnosis())
}

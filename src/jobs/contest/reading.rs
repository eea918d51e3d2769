//! A contest file, read once and then paged through.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use crate::debugging::{AnswerKey, Exit, Trial};
use crate::formats::contest;
use crate::jobs::job::Caller;

use super::report::{Excerpt, Report, Row, Side, Tally};
use super::{Casebook, Findings, Judge, Revisions};

thread_local! {
    static LATEST: RefCell<Reading> = RefCell::default();
}

#[derive(Default)]
pub struct Reading {
    /// By [`Side`].
    revisions: [Option<u32>; 2],
    pub key: Rc<AnswerKey>,
    theirs: String,
    /// Present if there are both cases and an output.
    trial: Option<Trial>,
    /// With the casebook that they went on from.
    findings: RefCell<Option<(Casebook, Option<Findings>)>>,
}

impl Reading {
    /// Brings the latest reading up to these revisions and looks at it, unless a file cannot be read.
    pub fn with<T>(revisions: Revisions, caller: &dyn Caller, look: impl FnOnce(&Self) -> T) -> Result<T, Side> {
        LATEST.with_borrow_mut(|reading| {
            for side in [Side::Input, Side::Theirs] {
                let revision = Some(revisions[side as usize]);
                if reading.revisions[side as usize] != revision {
                    let text = caller.text(side as usize).ok_or(side)?;
                    match side {
                        Side::Input => reading.read(text, caller),
                        Side::Theirs => reading.compare(text),
                    }
                    reading.revisions[side as usize] = revision;
                }
            }
            Ok(look(reading))
        })
    }

    fn read(&mut self, input: String, caller: &dyn Caller) {
        *self = Self::default();
        let kind = contest::detect(&input).unwrap_or_default();
        self.key = AnswerKey::with_progress(kind, input, |done, total| caller.progress(done, total)).into();
    }

    fn compare(&mut self, output: String) {
        let can_compare = !output.is_empty() && !self.key.answers().is_empty();
        self.trial = can_compare.then(|| Trial::new(self.key.clone(), &output, Exit::Unseen));
        self.theirs = output;
        self.findings.take();
    }

    pub fn report(&self, Judge { listing, wanted_back, casebook, .. }: &Judge) -> Report {
        let Self { key, trial, .. } = self;
        let editable = |side: Side, text: &str| {
            (wanted_back[side as usize] && text.len() <= Report::LONGEST_EDITABLE).then(|| as_in_text_area(text))
        };
        let suspects = trial.as_ref().map(Trial::suspects).unwrap_or_default();
        let lists_all = listing.all_cases || suspects.is_empty();
        let listed = if lists_all { key.answers().len() } else { suspects.len() };
        let first_row = listing.first_row.min(listed.saturating_sub(1));
        let rows = (first_row..listed).take(Report::ROWS).map(|row| if lists_all { row } else { suspects[row] });
        // A page that has just been opened is not a mistake.
        let error = key.error().filter(|_| !key.input().is_empty());
        Report {
            kind: key.kind(),
            cases: key.answers().len(),
            error: error.map(|error| (error.clone(), excerpt(key.input(), error.bytes.clone()))),
            notices: key.notices().into(),
            output: key.output(listing.case_numbers, Report::OUTPUT_LINES),
            comparison: trial.as_ref().map(|trial| Tally {
                different: trial.wrong.len(),
                missing: trial.comparison.missing,
                extra: trial.comparison.extra,
                stray: trial.stray.clone(),
            }),
            findings: self.findings(casebook),
            listed,
            first_row,
            rows: rows.map(|index| self.row(index)).collect(),
            texts: [editable(Side::Input, key.input()), editable(Side::Theirs, &self.theirs)],
        }
    }

    fn findings(&self, casebook: &Casebook) -> Option<Findings> {
        let mut known = self.findings.borrow_mut();
        known.take_if(|(earlier, _)| earlier != casebook);
        let find = || (casebook.clone(), Findings::of(&self.key, self.trial.as_ref(), casebook));
        known.get_or_insert_with(find).1.clone()
    }

    fn row(&self, index: usize) -> Row {
        let case = self.key.case(index);
        Row {
            case: index + 1,
            puzzle: case.puzzle(),
            answer: self.key.answers()[index],
            wrote: self.trial.as_ref().and_then(|trial| trial.wrote(index)).map(String::from),
            is_unanswered: self.trial.as_ref().is_some_and(|trial| index >= trial.answered()),
            text: contest::write_file(self.key.kind(), &[case]),
        }
    }
}

/// A text area keeps line ends as single line feeds.
fn as_in_text_area(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn excerpt(text: &str, fault: Range<usize>) -> Excerpt {
    const CONTEXT: usize = 30;
    let (before, rest) = text.split_at(text.floor_char_boundary(fault.start));
    let (fault, after) = rest.split_at(rest.floor_char_boundary(fault.len().min(CONTEXT)));
    let near_before = &before[before.floor_char_boundary(before.len().saturating_sub(CONTEXT))..];
    let near_after = &after[..after.floor_char_boundary(CONTEXT)];
    Excerpt {
        before: near_before.rsplit(['\n', '\r']).next().unwrap_or_default().into(),
        fault: fault.into(),
        after: near_after.split(['\n', '\r']).next().unwrap_or_default().into(),
        caret: (before.encode_utf16().count() - before.matches("\r\n").count()) as u32,
    }
}

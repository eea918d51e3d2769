//! A contest file, read once and then paged through.

use std::cell::RefCell;
use std::ops::Range;

use crate::Kind;
use crate::formats::contest::{self, Answer, Case, Comparison, ContestError, Notice, Reader};
use crate::jobs::job::Caller;

use super::report::{Excerpt, Listing, Report, Row, Side, Tally};

thread_local! {
    static LATEST: RefCell<Reading> = RefCell::default();
}

#[derive(Default)]
pub struct Reading {
    /// By [`Side`], each with its revision.
    texts: [(Option<u32>, String); 2],
    kind: Kind,
    answers: Vec<Answer>,
    /// Each case's place in the input, and its number of pieces. A page of the list is read again from there.
    cases: Vec<(Range<usize>, usize)>,
    error: Option<ContestError>,
    notices: Vec<Notice>,
    comparison: Option<Comparison>,
    /// The indexes of the cases that differ, the smallest case first.
    differing: Vec<usize>,
}

impl Reading {
    /// Brings the latest reading up to these revisions and looks at it, unless a file cannot be read.
    pub fn with<T>(revisions: [u32; 2], caller: &dyn Caller, look: impl FnOnce(&Self) -> T) -> Result<T, Side> {
        LATEST.with_borrow_mut(|reading| {
            for side in [Side::Input, Side::Theirs] {
                let revision = Some(revisions[side as usize]);
                if reading.texts[side as usize].0 != revision {
                    let text = caller.text(side as usize).ok_or(side)?;
                    match side {
                        Side::Input => reading.read(&text, caller),
                        Side::Theirs => reading.compare(&text),
                    }
                    reading.texts[side as usize] = (revision, text);
                }
            }
            Ok(look(reading))
        })
    }

    fn text(&self, side: Side) -> &str {
        &self.texts[side as usize].1
    }

    fn read(&mut self, input: &str, caller: &dyn Caller) {
        const CHUNK: usize = 1 << 20;
        *self = Self { kind: contest::detect(input).unwrap_or_default(), ..Self::default() };
        let mut reader = Reader::new(self.kind);
        let mut keep = |case: Case| {
            self.answers.push(case.answer);
            self.cases.push((case.bytes(), case.pieces));
        };
        let read = input.as_bytes().chunks(CHUNK).enumerate().try_for_each(|(index, chunk)| {
            if index > 0 {
                caller.progress(index, input.len().div_ceil(CHUNK));
            }
            reader.push(chunk, &mut keep)
        });
        // A page that has just been opened is not a mistake.
        self.error = read.and_then(|()| reader.finish(&mut keep)).err().filter(|_| !input.is_empty());
        self.notices = reader.notices();
    }

    fn compare(&mut self, output: &str) {
        self.comparison = (!output.trim().is_empty()).then(|| contest::compare(&self.answers, output));
        let differences = self.comparison.iter().flat_map(|comparison| &comparison.differences);
        self.differing = differences.map(|difference| difference.case - 1).collect();
        self.differing.sort_by_key(|&index| self.cases[index].1);
    }

    pub fn output(&self, case_numbers: bool, most_lines: usize) -> String {
        let mut output = String::new();
        for (case, answer) in (1..).zip(&self.answers).take(most_lines) {
            answer.write_line(case_numbers.then_some(case), &mut output);
        }
        output
    }

    pub fn report(&self, listing: Listing, wanted_back: [bool; 2]) -> Report {
        let editable = |side: Side| {
            let text = self.text(side);
            (wanted_back[side as usize] && text.len() <= Report::LONGEST_EDITABLE).then(|| as_in_text_area(text))
        };
        let lists_all = listing.all_cases || self.differing.is_empty();
        let listed = if lists_all { self.cases.len() } else { self.differing.len() };
        let first_row = listing.first_row.min(listed.saturating_sub(1));
        let rows = (first_row..listed).take(Report::ROWS).map(|row| if lists_all { row } else { self.differing[row] });
        Report {
            kind: self.kind,
            cases: self.cases.len(),
            error: self.error.clone().map(|error| (error.clone(), excerpt(self.text(Side::Input), error.bytes))),
            notices: self.notices.clone(),
            output: self.output(listing.case_numbers, Report::OUTPUT_LINES),
            comparison: self.comparison.as_ref().map(|found| Tally {
                different: found.differences.len(),
                missing: found.missing,
                extra: found.extra,
            }),
            listed,
            first_row,
            rows: rows.filter_map(|index| self.row(index)).collect(),
            texts: [Side::Input, Side::Theirs].map(editable),
        }
    }

    fn row(&self, index: usize) -> Option<Row> {
        let puzzle = contest::read_case(self.text(Side::Input).get(self.cases[index].0.clone())?).ok()?;
        let differences = self.comparison.as_ref().map_or(&[][..], |comparison| &comparison.differences);
        let difference = differences.binary_search_by_key(&(index + 1), |difference| difference.case).ok();
        let wrote = difference.map(|found| differences[found].wrote.clone());
        Some(Row { case: index + 1, puzzle, answer: self.answers[index], wrote })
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

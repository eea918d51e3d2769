use std::ops::Range;

use crate::Kind;
use crate::formats::contest::{Answer, Case, ContestError, Notice, Reader, TestCase};

/// A contest file with its right answers. A case's board is read again when it is wanted, so that a million fit.
#[derive(Default)]
pub struct AnswerKey {
    kind: Kind,
    input: String,
    answers: Vec<Answer>,
    /// Each case's place in the input, and its number of pieces.
    cases: Vec<(Range<usize>, usize)>,
    error: Option<ContestError>,
    notices: Vec<Notice>,
}

impl AnswerKey {
    /// Answers a file, up to its first error.
    pub fn new(kind: Kind, input: String) -> Self {
        Self::with_progress(kind, input, |_, _| {})
    }

    /// The same, telling how many of how many megabytes are done.
    pub fn with_progress(kind: Kind, input: String, progress: impl Fn(usize, usize)) -> Self {
        const CHUNK: usize = 1 << 20;
        let mut key = Self { kind, ..Self::default() };
        let mut reader = Reader::new(kind);
        let mut keep = |case: Case| {
            key.answers.push(case.answer);
            key.cases.push((case.bytes(), case.pieces));
        };
        let read = input.as_bytes().chunks(CHUNK).enumerate().try_for_each(|(index, chunk)| {
            if index > 0 {
                progress(index, input.len().div_ceil(CHUNK));
            }
            reader.push(chunk, &mut keep)
        });
        let error = read.and_then(|()| reader.finish(&mut keep)).err();
        Self { input, error, notices: reader.notices(), ..key }
    }

    /// The puzzle.
    pub const fn kind(&self) -> Kind {
        self.kind
    }

    /// The file.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// One for each case before any error.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// Why reading stopped early.
    pub const fn error(&self) -> Option<&ContestError> {
        self.error.as_ref()
    }

    /// What was left out.
    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// The case that has the answer at this index.
    pub fn case(&self, index: usize) -> TestCase {
        TestCase::read(self.kind, &self.input[self.cases[index].0.clone()]).expect("it has been read before")
    }

    pub(super) fn pieces(&self, index: usize) -> usize {
        self.cases[index].1
    }

    /// The first lines of the right output, with or without `Case #n: `.
    pub fn output(&self, case_numbers: bool, most_lines: usize) -> String {
        let mut output = String::new();
        for (case, answer) in (1..).zip(&self.answers).take(most_lines) {
            answer.write_line(case_numbers.then_some(case), &mut output);
        }
        output
    }
}

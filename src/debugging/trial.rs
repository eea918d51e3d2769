//! One run of a program, marked.

use std::borrow::Cow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::formats::contest::{Comparison, StrayLines, compare, sift};

use super::AnswerKey;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// A person brought the output, and may have copied a heading with it.
    Unseen,
    /// With status 0.
    Finished,
    /// With another status, or by a signal.
    Crashed,
    /// It was stopped at the time limit.
    TimedOut,
    /// It was stopped for writing far more than any answers need.
    Flooded,
}

/// What a judge would hold against a run. Where several apply, it is the first of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Fault {
    Crash,
    Timeout,
    EndlessOutput,
    StrayLines,
    MissingLines,
    WrongAnswer,
}

/// An input, and how a program's output differs from the right one.
pub struct Trial {
    /// The input and its answers.
    pub key: Rc<AnswerKey>,
    /// Of the answers, with any stray lines left out.
    pub comparison: Comparison,
    /// The lines among the answers that are none.
    pub stray: Option<StrayLines>,
    /// The lines above the answers that were let pass, since the exit is [`Exit::Unseen`].
    pub headings: Option<StrayLines>,
    /// The indexes of the cases with a wrong answer, the smallest case first.
    pub wrong: Vec<usize>,
    /// How it ended.
    pub exit: Exit,
}

impl Trial {
    /// Marks an output. If the input has an error, the lines for the cases after it are not held against the program.
    pub fn new(key: impl Into<Rc<AnswerKey>>, output: &str, exit: Exit) -> Self {
        let key = key.into();
        let mut comparison = compare(key.answers(), output);
        let mut stray = None;
        let mut headings = None;
        if key.error().is_some() {
            comparison.extra = 0;
        } else if let Some((answers, lines)) = sift(key.answers().len(), output) {
            let are_headings = exit == Exit::Unseen && comparison.extra == 0;
            *(if are_headings { &mut headings } else { &mut stray }) = Some(lines);
            comparison = compare(key.answers(), &answers);
        }
        let mut wrong: Vec<_> = comparison.differences.iter().map(|difference| difference.case - 1).collect();
        wrong.sort_by_key(|&index| key.pieces(index));
        Self { key, comparison, stray, headings, wrong, exit }
    }

    /// `None` if the run passes.
    pub const fn fault(&self) -> Option<Fault> {
        match self.exit {
            Exit::Crashed => Some(Fault::Crash),
            Exit::TimedOut => Some(Fault::Timeout),
            Exit::Flooded => Some(Fault::EndlessOutput),
            _ if self.stray.is_some() || self.comparison.extra > 0 => Some(Fault::StrayLines),
            _ if self.comparison.missing > 0 => Some(Fault::MissingLines),
            _ if !self.wrong.is_empty() => Some(Fault::WrongAnswer),
            Exit::Unseen | Exit::Finished => None,
        }
    }

    /// The number of cases that have a line.
    pub fn answered(&self) -> usize {
        self.key.answers().len() - self.comparison.missing
    }

    /// The index of the case where things first went wrong, as far as the output shows, and otherwise the last.
    pub fn blamed(&self) -> usize {
        let first_wrong = self.comparison.differences.first().map(|difference| difference.case - 1);
        first_wrong.unwrap_or(self.answered().min(self.key.answers().len().saturating_sub(1)))
    }

    /// The indexes of the cases to look at: the wrong ones, or else the first that has no line.
    pub fn suspects(&self) -> Cow<'_, [usize]> {
        let is_cut_short = self.wrong.is_empty() && self.comparison.missing > 0;
        if is_cut_short { vec![self.answered()].into() } else { self.wrong.as_slice().into() }
    }

    /// The start of what the program wrote for the case at this index, if that is wrong.
    pub fn wrote(&self, index: usize) -> Option<&str> {
        let differences = &self.comparison.differences;
        let found = differences.binary_search_by_key(&(index + 1), |difference| difference.case).ok()?;
        Some(&differences[found].wrote)
    }
}

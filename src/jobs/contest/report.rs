//! What the contest page asks about a file, and what it is told. The cases themselves stay in the worker.

use serde::{Deserialize, Serialize};

use crate::formats::contest::{Answer, ContestError, Notice, StrayLines};
use crate::{Kind, Puzzle};

use super::Findings;

/// One of the page's two texts. Arrays of two are in this order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Side {
    Input,
    /// The contestant's output.
    Theirs,
}

/// How the cases are to be shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub case_numbers: bool,
    /// Whether to list every case even though some differ.
    pub all_cases: bool,
    /// The place in the list of the first row wanted.
    pub first_row: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub kind: Kind,
    pub cases: usize,
    pub error: Option<(ContestError, Excerpt)>,
    pub notices: Vec<Notice>,
    /// The first [`Report::OUTPUT_LINES`] lines.
    pub output: String,
    /// Present if there is an output to compare.
    pub comparison: Option<Tally>,
    /// Present if the program is at fault, or was on the input that this one was made from.
    pub findings: Option<Findings>,
    /// The length of the list, of which `rows` is one page.
    pub listed: usize,
    pub first_row: usize,
    pub rows: Vec<Row>,
    /// The texts that were wanted back, where they are short enough to edit.
    pub texts: [Option<String>; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub case: usize,
    pub puzzle: Puzzle,
    pub answer: Answer,
    /// What the contestant wrote, where it differs.
    pub wrote: Option<String>,
    /// Whether the contestant's output ends before it.
    pub is_unanswered: bool,
    /// A contest file of this case alone.
    pub text: String,
}

/// The lines of a contestant's output that are wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub different: usize,
    pub missing: usize,
    pub extra: usize,
    pub stray: Option<StrayLines>,
}

/// The text at fault, with some of its line on either side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    pub before: String,
    pub fault: String,
    pub after: String,
    /// Where the fault starts, as a text area counts.
    pub caret: u32,
}

impl Tally {
    /// Whether the list of cases shows those at fault, unless all are asked for.
    pub const fn has_suspects(&self) -> bool {
        self.different + self.missing > 0
    }
}

impl Report {
    pub const OUTPUT_LINES: usize = 5000;
    pub const ROWS: usize = 50;
    /// The most bytes that a text area holds without making the page slow.
    pub const LONGEST_EDITABLE: usize = 256 * 1024;
}

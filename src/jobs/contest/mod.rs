//! The contest page's jobs. Those that read come with two attachments: the input, and the contestant's output.

mod findings;
mod reading;
mod report;

pub use findings::{Casebook, Findings, NextStep};
pub use report::{Excerpt, Listing, Report, Row, Side, Tally};

use serde::{Deserialize, Serialize};

use crate::Kind;
use crate::formats::contest;

use super::job::{Caller, Job};
use reading::Reading;

/// A number for each text, by [`Side`]. The worker reads a text again only when its number changes.
pub type Revisions = [u32; 2];

/// Answers the input and checks the output.
#[derive(Serialize, Deserialize)]
pub struct Judge {
    pub revisions: Revisions,
    pub listing: Listing,
    /// The texts that the page has only as files, and would show if they are short enough.
    pub wanted_back: [bool; 2],
    pub casebook: Casebook,
}

/// The right output, of which a report has only the start.
#[derive(Serialize, Deserialize)]
pub struct WholeOutput {
    pub revisions: Revisions,
    pub case_numbers: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct TestInput {
    pub kind: Kind,
    pub cases: usize,
    pub seed: u64,
}

impl Job for Judge {
    /// The error is the file that could not be read.
    type Reply = Result<Box<Report>, Side>;

    fn run(self, caller: &dyn Caller) -> Self::Reply {
        Reading::with(self.revisions, caller, |reading| reading.report(&self).into())
    }
}

impl Job for WholeOutput {
    type Reply = Result<String, Side>;

    fn run(self, caller: &dyn Caller) -> Self::Reply {
        Reading::with(self.revisions, caller, |reading| reading.key.output(self.case_numbers, usize::MAX))
    }
}

impl Job for TestInput {
    type Reply = String;

    fn run(self, _: &dyn Caller) -> String {
        contest::test_input(self.kind, self.cases, self.seed)
    }
}

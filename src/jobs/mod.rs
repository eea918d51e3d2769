//! Long work, which runs in a worker so that the page stays responsive.
//!
//! This file and `report` are the protocol, which both sides share. The rest is built into the worker alone.

#[cfg(feature = "worker")]
mod gif;
#[cfg(feature = "worker")]
mod judge;
#[cfg(feature = "worker")]
mod qr;
mod report;
#[cfg(feature = "worker")]
mod thread;
#[cfg(feature = "worker")]
mod workshop;

pub use report::{Excerpt, Query, Report, Row, Tally, Text};
#[cfg(feature = "worker")]
pub use thread::serve;

use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::formats::contest::ContestError;
use crate::runner::WhatIf;
use crate::{Kind, Puzzle, Recipe};

/// Counts of positions stop here.
pub const MOST_COUNTED: u64 = 100_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant)]
pub enum Job {
    NewPuzzle {
        recipe: Recipe,
        seed: u64,
    },
    /// So many different puzzles.
    Worksheet {
        recipe: Recipe,
        seed: u64,
        count: usize,
    },
    Map(Puzzle, WhatIf),
    /// The positions that each strategy needs.
    Count(Puzzle),
    /// For each puzzle as a challenge, at this address of the app.
    QrCodes {
        address: String,
        puzzles: Vec<Puzzle>,
    },
    ReadCase(String),
    /// Comes with the frame's pixels.
    GifFrame(Frame),
    /// Comes with the input and the contestant's output.
    Judge(Query),
    /// The whole output, of which a report has only the start. Comes with the same two texts.
    Output {
        query: Query,
        download: bool,
    },
    TestInput {
        kind: Kind,
        cases: usize,
        seed: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub width: u16,
    pub height: u16,
    pub hundredths_of_a_second: u16,
    pub is_first: bool,
    pub is_last: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    /// The percentage done; another reply follows.
    Progress(u8),
    Done,
    Puzzles(Vec<Puzzle>),
    Map(Vec<(Square, Option<u8>)>),
    Counts([Option<u64>; 3]),
    /// One SVG picture for each puzzle.
    QrCodes(Vec<String>),
    Case(Box<Result<Puzzle, ContestError>>),
    Gif(Vec<u8>),
    Report(Box<Report>),
    Text(String),
    /// The browser could not read a file.
    Unreadable(Text),
}

impl Job {
    /// Whether this job makes an earlier one pointless.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(earlier) && !matches!(self, Self::GifFrame(_))
    }
}

impl Reply {
    pub const fn is_final(&self) -> bool {
        !matches!(self, Self::Progress(_))
    }
}

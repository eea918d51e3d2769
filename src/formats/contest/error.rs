use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::Kind;
use crate::prose::plural;

/// Why reading stopped, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("line {line}, column {column}, case {case}: {cause}")]
pub struct ContestError {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// The bytes at fault, counted from the start of the input.
    pub bytes: Range<usize>,
    /// The number of the case that could not be read, from 1.
    pub case: usize,
    /// What is wrong there.
    pub cause: Cause,
}

/// What is wrong with a contest file. Quoted text is cut to a few words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs)]
pub enum Cause {
    #[error("the input is empty")]
    Empty,
    #[error("“{text}” was taken for a heading, and no case follows it")]
    OnlyHeading { text: String },
    #[error("this looks like a {} file", .found.name())]
    OtherPuzzle { found: Kind },
    #[error("a Chess 2 file starts with its number of cases, and this one starts with a case")]
    NoCaseCount,
    #[error("a Chess 2 case starts with its number of pieces, and this one starts with a piece")]
    NoPieceCount,
    #[error("expected a whole number and found “{found}”")]
    NotANumber { found: String },
    #[error("the number {found} is too large")]
    TooLarge { found: String },
    #[error("a word or a heading is longer than the limit of 64 KB")]
    TooLong,
    #[error("“{found}” is not a piece's letter (K Q R B N S A E)")]
    UnknownLetter { found: String },
    #[error("a case has 1 to 8 pawns, and this one announces {count}")]
    TooManyPawns { count: u32 },
    #[error("a case has at most 256 pieces, and this one announces {count}")]
    TooManyPieces { count: u32 },
    #[error("square {number} is off the board, whose squares are 1 to 64")]
    NoSuchSquare { number: u32 },
    #[error("rank {number} is off the board, whose ranks are 1 to 16")]
    NoSuchRank { number: u32 },
    #[error("file {number} is off the board, whose files are 1 to 16")]
    NoSuchFile { number: u32 },
    #[error("two pieces stand on square {number}")]
    SharedSquare { number: u32 },
    #[error("two pieces stand on rank {rank}, file {file}")]
    SharedRankAndFile { rank: u32, file: u32 },
    #[error("the input ends inside this case")]
    EndsInsideCase,
    #[error("the input ends after {found} of its {announced} announced cases")]
    MissingCases { announced: usize, found: usize },
    /// Only from [`read_case`](super::read_case).
    #[error("expected one case, and more text follows it")]
    SeveralCases,
}

/// Text that was left out, though the answers stand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs)]
pub enum Notice {
    #[error("line {line}: skipped “{text}” as a heading")]
    Heading { line: usize, text: String },
    #[error("line {line}, column {column}: stopped reading here, after the closing 0")]
    AfterClosingZero { line: usize, column: usize },
    #[error("line {line}, column {column}: stopped reading here, after the {announced} announced case{}", plural(*.announced))]
    AfterLastCase { line: usize, column: usize, announced: usize },
}

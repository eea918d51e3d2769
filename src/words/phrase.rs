use crate::board::Piece;
use crate::formats::contest::ContestError;
use crate::formats::{BoardError, LinkError};
use crate::runner::Reason;
use crate::runner::explain::Fate;
use crate::{Kind, PuzzleError};

use super::Label;

/// A message with something filled in. Squares come as names, already in the reader's numbering.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    Label(Label),
    Number(u64),
    MoreThan(u64),
    Move(usize),
    Pawns(usize),
    Pieces(usize),

    // Build
    WinsIn(usize),
    Solution { number: u64, of: u64 },
    Round { number: usize, to: String, catches: bool, crowned: bool },
    Conflict { pawns: Vec<String>, reason: Reason },
    RunnerBrief(Piece),
    Threatened(usize),
    OfPieces(usize),
    By(Vec<Placed>),
    Relations { piece: Placed, victims: Vec<Placed>, attackers: Vec<Placed> },
    Resized { dropped: usize, hunter: Option<String> },

    // Play
    PawnsLeft(usize),
    CannotMove { piece: Piece, to: String },
    Escaped(String),
    Trampled(String),
    Score { moves: usize, fewest: usize },
    HintMoves(usize),
    HintPrey(String),
    HintMove(String),
    HintCount(usize),
    HintLook(Placed),
    Marked(usize),
    Mistakes(usize),
    AttackedBy { piece: Placed, attacker: Placed },
    Shielded { piece: Placed, attacker: Placed, blocker: Placed },
    Unattacked(Placed),

    // Explain
    SearchFrom { square: String, pawns: usize },
    Fates(Fate, usize),
    SearchWins(String),
    ReachedBy(Vec<String>),
    PathBack(Vec<String>),
    Queue(usize),
    FirstPart(usize),
    SoFar(usize),
    Line { piece: Placed, end: LineEnd },

    // Worksheets and contest files
    PuzzleOf(usize, usize),
    Version(usize),
    Case(usize),
    CasesOf(usize, Kind),
    Rows { first: usize, last: usize, of: usize },
    FirstLines(usize),
    LongText { name: String, kilobytes: u64 },
    YouWrote(String),
    Differ(usize),
    MissingLines(usize),
    ExtraLines(usize),
}

/// A piece on a named square.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub piece: Piece,
    pub square: String,
}

/// Why one of a piece's lines stops.
#[derive(Clone, Debug, PartialEq)]
pub enum LineEnd {
    Threatens(Placed),
    /// At a piece that was already counted.
    Counted(Placed),
    Edge(String),
    /// After its single step, on an empty square.
    Empty(String),
    /// A kraken has no lines.
    Everywhere,
}

/// Something that went wrong.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Link(LinkError),
    Board(BoardError),
    Puzzle(PuzzleError),
    Contest(ContestError),
    FileTooLarge,
    WorksheetFull,
    Export,
    Worker,
}

impl From<Label> for Phrase {
    fn from(label: Label) -> Self {
        Self::Label(label)
    }
}

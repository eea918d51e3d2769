use crate::Kind;
use crate::board::Piece;
use crate::runner::Reason;
use crate::runner::explain::Fate;

use super::{Label, Value, Words};

/// A message with something filled in. Squares come as names, already in the reader's numbering.
pub enum Phrase {
    Plain(Label),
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
pub struct Placed {
    pub piece: Piece,
    pub square: String,
}

/// Why one of a piece's lines stops.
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

impl From<Label> for Phrase {
    fn from(label: Label) -> Self {
        Self::Plain(label)
    }
}

impl Words {
    pub fn say(self, phrase: &Phrase) -> String {
        use Phrase::*;
        let one = |label, value: &dyn Value| self.fill(label, &[value]);
        let two = |label, first: &dyn Value, second: &dyn Value| self.fill(label, &[first, second]);
        match phrase {
            Plain(label) => self.label(*label).into(),
            Number(number) => number.text(self),
            MoreThan(number) => one(Label::MoreThan, number),
            Move(number) => one(Label::MoveNumber, number),
            Pawns(count) => one(Label::PawnCount, count),
            Pieces(count) => one(Label::PieceCount, count),

            WinsIn(moves) => one(Label::WinsIn, moves),
            Solution { of: 1, .. } => self.label(Label::OnlySolution).into(),
            Solution { number, of } => two(Label::Solution, number, of),
            Round { number, to, catches, crowned } => {
                let round = two(if *catches { Label::CatchingRound } else { Label::QuietRound }, number, to);
                if *crowned { round + " " + self.label(Label::Crowned) } else { round }
            }
            Conflict { pawns, reason } => {
                let (label, number) = match *reason {
                    Reason::WrongColour => (Label::WrongColour, 0),
                    Reason::OutOfReach { moves } => (Label::OutOfReach, moves.into()),
                    Reason::TooMany { moves } => (Label::TooMany, moves.into()),
                    Reason::Exclusive if pawns.len() == 2 => (Label::ExclusivePair, 1),
                    Reason::Exclusive => (Label::Exclusive, pawns.len() - 1),
                };
                match pawns.split_last() {
                    Some((last, rest @ [_, ..])) => two(label, &two(Label::And, &rest.join(", "), last), &number),
                    _ => two(label, &pawns.concat(), &number),
                }
            }
            RunnerBrief(piece) => one(Label::RunnerBrief, piece),
            Threatened(count) => one(Label::Threatened, count),
            OfPieces(count) => one(Label::OfPieces, count),
            By(attackers) => one(Label::By, attackers),
            Relations { piece, victims, attackers } => self.fill(Label::Relations, &[piece, victims, attackers]),
            Resized { dropped, hunter: None } => one(Label::Dropped, dropped),
            Resized { dropped, hunter: Some(square) } => two(Label::DroppedAndMoved, dropped, square),

            PawnsLeft(count) => one(Label::PawnsLeft, count),
            CannotMove { piece, to } => two(Label::CannotMove, piece, to),
            Escaped(square) => one(Label::Escaped, square),
            Trampled(square) => one(Label::Trampled, square),
            Score { moves, fewest } => {
                two(if moves == fewest { Label::BestScore } else { Label::Score }, moves, fewest)
            }
            HintMoves(moves) => one(Label::HintMoves, moves),
            HintPrey(square) => one(Label::HintPrey, square),
            HintMove(square) => one(Label::HintMove, square),
            HintCount(count) => one(Label::HintCount, count),
            HintLook(piece) => one(Label::HintLook, piece),
            Marked(count) => one(Label::Marked, count),
            Mistakes(count) => one(Label::Mistakes, count),
            AttackedBy { piece, attacker } => two(Label::AttackedBy, piece, attacker),
            Shielded { piece, attacker, blocker } => self.fill(Label::Shielded, &[piece, blocker, attacker]),
            Unattacked(piece) => one(Label::Unattacked, piece),

            SearchFrom { square, pawns } => two(Label::SearchFrom, square, pawns),
            Fates(Fate::New | Fate::Wins, count) => one(Label::NewMoves, count),
            Fates(Fate::Seen, count) => one(Label::SeenMoves, count),
            Fates(Fate::Lost, count) => one(Label::LostMoves, count),
            Fates(Fate::TooLate, count) => one(Label::LateMoves, count),
            SearchWins(square) => one(Label::SearchWins, square),
            ReachedBy(path) => {
                one(if path.is_empty() { Label::StartingPosition } else { Label::ReachedBy }, &path.join(", "))
            }
            PathBack(path) => one(Label::PathBack, &path.join(", ")),
            Queue(length) => one(Label::Queue, length),
            FirstPart(positions) => one(Label::FirstPart, positions),
            SoFar(count) => one(Label::SoFar, count),
            Line { piece, end: LineEnd::Threatens(victim) } => two(Label::LineThreatens, piece, victim),
            Line { piece, end: LineEnd::Counted(victim) } => two(Label::LineCounted, piece, victim),
            Line { piece, end: LineEnd::Edge(square) } => two(Label::LineEdge, piece, square),
            Line { piece, end: LineEnd::Empty(square) } => two(Label::LineEmpty, piece, square),
            Line { piece, end: LineEnd::Everywhere } => one(Label::LineEverywhere, piece),

            PuzzleOf(number, of) => two(Label::PuzzleOf, number, of),
            Version(number) => one(Label::Version, number),
            Case(number) => one(Label::Case, &number.to_string()),
            CasesOf(count, kind) => two(Label::CasesOf, count, &kind.name()),
            Rows { first, last, of } => self.fill(Label::Rows, &[first, last, of]),
            FirstLines(count) => one(Label::FirstLines, count),
            LongText { name, kilobytes } => two(Label::LongText, name, kilobytes),
            YouWrote(text) => one(Label::YouWrote, text),
            Differ(count) => one(Label::Differ, count),
            MissingLines(count) => one(Label::MissingLines, count),
            ExtraLines(count) => one(Label::ExtraLines, count),
        }
    }
}

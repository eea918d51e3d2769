//! What can be drawn on a board besides its pieces.

use crate::board::Square;
use crate::runner::explain::Fate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Blue,
    Red,
    Grey,
    /// The teacher's.
    Pen,
}

/// Marks differ in shape as well as in ink, so that none depends on colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// A pawn's dotted way down to where it is caught.
    Descent {
        from: Square,
        to: Square,
    },
    /// A chevron at the foot of a square: its pawn steps down next.
    StepDown(Square),
    /// A wash over a square.
    Tint(Square, Ink),
    /// A square of a map: its number, or a dash for none, on a wash of 0 to 99 percent.
    Value {
        square: Square,
        number: Option<u8>,
        ink: Ink,
        strength: u8,
    },
    /// Fades a piece that is beside the point.
    Veil(Square),
    /// A square that can be moved to.
    Target(Square),
    Ring(Square, Ink),
    /// A square that a line passes through.
    Landing(Square, Ink),
    Arrow(Arrow),
    /// It moves to a corner where its square is taken.
    Badge(Square, Sign),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    Move {
        number: usize,
        catches: bool,
    },
    /// What the search did with the move to this square.
    Fate(Fate),
    /// The piece that matters here.
    Alert,
    /// A piece that should not have been marked.
    Wrong,
    Hint,
    /// A tempting first move that makes the win so much longer, or else loses.
    Trap {
        extra_moves: Option<u8>,
    },
    /// A pawn that changes nothing.
    Idle,
}

impl Sign {
    /// Its ink, and whether it is filled.
    pub const fn look(self) -> (Ink, bool) {
        match self {
            Self::Move { catches, .. } => (Ink::Blue, catches),
            Self::Fate(Fate::New | Fate::Wins) | Self::Hint => (Ink::Blue, true),
            Self::Fate(Fate::Seen | Fate::AtLimit) | Self::Idle => (Ink::Grey, false),
            Self::Fate(Fate::TooLate | Fate::OutOfReach) => (Ink::Red, false),
            Self::Trap { extra_moves } => (Ink::Red, extra_moves.is_none()),
            Self::Fate(Fate::Lost) | Self::Alert | Self::Wrong => (Ink::Red, true),
        }
    }
}

impl std::fmt::Display for Sign {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Move { number, .. } => return number.fmt(f),
            Self::Trap { extra_moves: Some(moves) } => return write!(f, "+{moves}"),
            Self::Fate(Fate::New) => "+",
            Self::Fate(Fate::Seen) | Self::Idle => "=",
            Self::Fate(Fate::Lost) | Self::Wrong | Self::Trap { extra_moves: None } => "✕",
            Self::Fate(Fate::TooLate) => "…",
            Self::Fate(Fate::OutOfReach) => "∞",
            Self::Fate(Fate::AtLimit) => "≥",
            Self::Fate(Fate::Wins) => "★",
            Self::Alert => "!",
            Self::Hint => "?",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    pub ink: Ink,
    pub stroke: Stroke,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Bold,
    /// One of many.
    Faint,
    Dashed,
    /// Bowed, so that a path there and back shows as two moves.
    Curved,
}

impl Arrow {
    /// Whether the other mark is an arrow that comes back along the same straight line.
    pub(super) fn is_met_by(self, other: &Mark) -> bool {
        self.stroke != Stroke::Curved
            && matches!(other, Mark::Arrow(back) if (back.to, back.from) == (self.from, self.to))
    }
}

use std::fmt;

use serde::{Deserialize, Serialize};

/// So many files to the right and ranks up.
pub type Step = (i8, i8);

/// A family of steps. Each is closed under reversal, so every move can be played backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Along a rank or a file.
    Straight,
    /// Along a diagonal.
    Diagonal,
    /// The knight's jumps.
    Jump,
}

impl Direction {
    /// Every family.
    pub const ALL: [Self; 3] = [Self::Straight, Self::Diagonal, Self::Jump];

    /// The family's steps, clockwise from the top.
    #[inline(always)]
    pub const fn steps(self) -> &'static [Step] {
        match self {
            Self::Straight => &[(0, 1), (1, 0), (0, -1), (-1, 0)],
            Self::Diagonal => &[(1, 1), (1, -1), (-1, -1), (-1, 1)],
            Self::Jump => &[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)],
        }
    }
}

/// One of the ways in which a piece moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// One step.
    Step(Direction),
    /// One step repeated, up to and including the first occupied square.
    Slide(Direction),
    /// To any other square.
    Anywhere,
}

/// A piece. Pieces have no colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Piece {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    /// Repeats a knight's jump in one direction.
    Nightrider,
    /// Moves as a knight or a bishop.
    Archbishop,
    /// Moves to any square.
    Kraken,
    /// Runner Pawns' prey. It steps down by that puzzle's rules and attacks nothing.
    Pawn,
}

impl Piece {
    /// Every piece but the pawn: the hunters of Runner Pawns and the pieces of Chess 2.
    pub const FIGURES: [Self; 8] = [
        Self::King,
        Self::Queen,
        Self::Rook,
        Self::Bishop,
        Self::Knight,
        Self::Nightrider,
        Self::Archbishop,
        Self::Kraken,
    ];

    /// How the piece moves. Every solver, diagram and explanation reads this one table.
    #[inline(always)]
    pub const fn gaits(self) -> &'static [Gait] {
        use {Direction::*, Gait::*};
        match self {
            Self::King => &[Step(Straight), Step(Diagonal)],
            Self::Queen => &[Slide(Straight), Slide(Diagonal)],
            Self::Rook => &[Slide(Straight)],
            Self::Bishop => &[Slide(Diagonal)],
            Self::Knight => &[Step(Jump)],
            Self::Nightrider => &[Slide(Jump)],
            Self::Archbishop => &[Slide(Diagonal), Step(Jump)],
            Self::Kraken => &[Anywhere],
            Self::Pawn => &[],
        }
    }

    /// The letter in board text, links and contest files.
    pub const fn letter(self) -> char {
        b"KQRBNSAEp"[self as usize] as char
    }

    /// The piece with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::FIGURES.into_iter().chain([Self::Pawn]).find(|piece| piece.letter().eq_ignore_ascii_case(&letter))
    }

    /// The English name.
    pub const fn name(self) -> &'static str {
        ["king", "queen", "rook", "bishop", "knight", "nightrider", "archbishop", "kraken", "pawn"][self as usize]
    }

    /// Whether the piece reaches every square, whatever stands in between.
    pub const fn moves_anywhere(self) -> bool {
        matches!(self.gaits(), [Gait::Anywhere])
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

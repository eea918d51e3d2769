//! How hard a position is. The generator makes its puzzles to this scale.
//!
//! The number of pieces gives the level. It is one lower if the board lacks the rest of that level's profile.

use std::ops::RangeInclusive;

use crate::Level;
use crate::board::{Piece, Size};

use super::Position;

/// No kraken: with one, every other piece is threatened and nothing is left to find.
pub(super) const FAIRY: [Piece; 2] = [Piece::Nightrider, Piece::Archbishop];

/// What a level's boards have.
pub(super) struct Profile {
    pub pieces: RangeInclusive<u8>,
    pub fairies: usize,
    /// Safe pieces that owe it to a blocker.
    shielded: usize,
}

impl Profile {
    pub fn of(size: Size, level: Level) -> Self {
        let (pieces, fairies, shielded) = match (size, level) {
            (Size::Small, Level::Easy) => (4..=5, 0, 0),
            (Size::Small, Level::Medium) => (6..=8, 1, 1),
            (Size::Small, Level::Hard) => (9..=12, 3, 2),
            (Size::Large, Level::Easy) => (6..=8, 0, 0),
            (Size::Large, Level::Medium) => (10..=13, 2, 1),
            (Size::Large, Level::Hard) => (16..=20, 5, 3),
        };
        Self { pieces, fairies, shielded }
    }

    /// Whether a board has the fairy pieces and the blocked lines, with a quarter or more each safe and threatened.
    pub fn fits(&self, position: &Position) -> bool {
        let (count, safe) = (position.occupied().len(), position.occupied() - position.threatened());
        safe.len().min(count - safe.len()) >= count.div_ceil(4)
            && FAIRY.iter().map(|&piece| position.squares_of(piece).len()).sum::<usize>() >= self.fairies
            && (safe & position.in_line_of_attack()).len() >= self.shielded
    }
}

impl Position {
    /// The level. It takes two pieces to have one.
    pub(crate) fn level(&self) -> Option<Level> {
        let count = self.occupied().len();
        let level = Level::highest(|level| count >= usize::from(*Profile::of(self.size(), level).pieces.start()));
        (count >= 2).then(|| match level {
            _ if !self.squares_of(Piece::Kraken).is_empty() => Level::Easy,
            _ if Profile::of(self.size(), level).fits(self) => level,
            _ => level.easier(),
        })
    }
}

//! How hard a position is. The generator makes its puzzles to this scale.
//!
//! The length of the shortest solution gives the level. It is one lower if there are many such solutions, or if the
//! length is a hard one and the obvious plan works.

use std::ops::RangeInclusive;

use crate::Level;
use crate::board::{Bitboard, Piece, Size, SquareSet, fill};

use super::{Position, Round, Solutions, pawn};

/// With more shortest solutions than this, a player is likely to stumble on one.
const FEW_SOLUTIONS: u64 = 8;

/// The lengths of a level's shortest solutions.
pub(super) fn lengths(size: Size, piece: Piece, level: Level) -> RangeInclusive<u8> {
    // A piece with long lines has many more moves to weigh, so its puzzles are shorter.
    let short_range = matches!(piece, Piece::Knight | Piece::King);
    match (size, level, short_range) {
        (Size::Small, Level::Easy, _) => 2..=3,
        (Size::Small, Level::Medium, _) => 4..=5,
        (Size::Small, Level::Hard, true) => 6..=8,
        (Size::Small, Level::Hard, false) => 6..=7,
        (Size::Large, Level::Easy, true) => 3..=5,
        (Size::Large, Level::Medium, true) => 6..=9,
        (Size::Large, Level::Hard, true) => 10..=13,
        (Size::Large, Level::Easy, false) => 3..=4,
        (Size::Large, Level::Medium, false) => 5..=6,
        (Size::Large, Level::Hard, false) => 7..=9,
    }
}

impl Position {
    /// The level, given the position's solutions. A board without pawns has none.
    pub(crate) fn level(&self, solutions: &Solutions) -> Option<Level> {
        let level = Level::highest(|level| solutions.moves() >= *lengths(self.size, self.piece, level).start());
        let mut paths = (0..).map_while(|index| solutions.path(index));
        let earns_it = solutions.count() <= FEW_SOLUTIONS
            && (level != Level::Hard || paths.all(|path| self.defies_greed(&self.replay(&path))));
        (!self.pawns.is_empty()).then(|| if earns_it { level } else { level.easier() })
    }

    /// Whether a solution ever turns down the obvious move.
    fn defies_greed(&self, solution: &[Round]) -> bool {
        let mut before = *self;
        solution.split_inclusive(|round| round.catches).any(|leg| {
            let catch = leg[leg.len() - 1];
            let start = std::mem::replace(&mut before, catch.after);
            if self.piece.moves_anywhere() {
                // A kraken reaches everything at once; its trap is a pawn that would step on it.
                start.pawns.max().is_some_and(|most_urgent| most_urgent.rank() < catch.to.rank())
            } else {
                start.soonest_catch().is_some_and(|moves| moves < leg.len())
            }
        })
    }

    /// The fewest moves in which the hunter can catch some pawn without being stepped on, while the game lasts.
    pub(super) fn soonest_catch(&self) -> Option<usize> {
        let (mut hunters, mut pawns) = (Bitboard::from(self.hunter), self.pawns);
        for moves in 1..=usize::from(self.pawns.max()?.rank()) + 1 {
            let stepped = pawns.shift(pawn::STEP);
            hunters = (fill::attacks(self.piece, hunters, pawns) & Bitboard::whole(self.size)) - stepped;
            if !(hunters & pawns).is_empty() {
                return Some(moves);
            }
            pawns = stepped;
        }
        None
    }
}

//! How a pawn moves: one square down each round.

use crate::board::{Size, Square, Step};

pub(super) const STEP: Step = (0, -1);
pub(super) const STEP_BACK: Step = (-STEP.0, -STEP.1);

/// Where a pawn stands so many rounds later. It must have that far to go.
#[inline(always)]
pub const fn after(square: Square, rounds: u8) -> Square {
    square.down(rounds)
}

/// Where a pawn stood so many rounds earlier, if that is on the board.
pub(super) fn before(square: Square, rounds: usize, size: Size) -> Option<Square> {
    square.offset((0, rounds as i8), size)
}

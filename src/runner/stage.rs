//! From a stage's number to its board and its deadlines. The head of `search.rs` explains the numbers.

use crate::board::{Piece, Square};

use super::catchable::{Catchable, Tabled};
use super::{Position, pawn};

/// What stays the same throughout a search.
pub(super) struct Chase<S: 'static> {
    pub piece: Piece,
    /// Starting squares, the most urgent first. A pawn's index is its bit in a stage's number.
    pawns: [Square; 16],
    count: u32,
    catchable: &'static Catchable<S>,
}

/// The board at one stage, and what the deadlines allow there.
pub(super) struct Stage<S> {
    round: u8,
    pub pawns: S,
    /// Squares from which each pawn, taken alone, can still be caught.
    pub hopeful: S,
    /// Pawns that can be caught now without making the others too late, as bits.
    pub prey: usize,
    /// Squares that a pawn is about to step on.
    pub deadly: S,
    /// Whether the deadlines leave time for a quiet move.
    pub may_wait: bool,
}

impl<S: Tabled> Chase<S> {
    /// Returns `None` where the pawns win for a plain reason: one is out of reach, or too many are due at once.
    #[inline(always)]
    pub fn new(position: &Position) -> Option<Self> {
        Self::starting(position, S::only(position.hunter))
    }

    /// The same for a hunter that may start on any of these squares.
    #[inline(always)]
    pub fn starting(position: &Position, starts: S) -> Option<Self> {
        let catchable = S::catchable(position.piece);
        let (mut reading_order, mut count) = ([position.hunter; 32], 16);
        for pawn in position.pawns {
            if count == 0 || (catchable[pawn.index()] & starts).is_none() {
                return None;
            }
            count -= 1;
            reading_order[count] = pawn;
        }
        let pawns: [Square; 16] = *reading_order[count..].first_chunk()?;
        let count = 16 - count;
        let in_time = (0..).zip(&pawns[..count]).all(|(earlier, pawn)| pawn.rank() >= earlier);
        in_time.then_some(Self { piece: position.piece, pawns, count: count as u32, catchable })
    }

    /// What a quiet move adds to a stage's number.
    #[inline(always)]
    pub fn quiet_move(&self) -> usize {
        1 << self.count
    }

    /// The last quiet move that could still win leaves one move for each pawn.
    #[inline(always)]
    pub fn stage_count(&self) -> usize {
        (usize::from(S::SIZE.side()) + 1 - self.count as usize) * self.quiet_move()
    }

    /// Whether the most urgent pawn that is left has got away before a stage. The search reaches no such stage.
    pub fn has_escaped(&self, stage: usize) -> bool {
        self.pawns[self.left(stage).trailing_zeros() as usize % 16].rank() < self.round(stage)
    }

    /// The pawns still on the board, as bits.
    #[inline(always)]
    pub fn left(&self, stage: usize) -> usize {
        !stage & (self.quiet_move() - 1)
    }

    /// The number of moves made before a stage.
    #[inline(always)]
    pub fn round(&self, stage: usize) -> u8 {
        ((stage >> self.count) as u32 + self.count - self.left(stage).count_ones()) as u8
    }

    #[inline(always)]
    pub fn stage(&self, number: usize) -> Stage<S> {
        let round = self.round(number);
        let (mut pawns, mut hopeful, mut prey, mut may_wait) = (S::NONE, S::ALL, 0, true);
        let (mut left, mut earlier) = (self.left(number), 0);
        while left != 0 {
            let square = pawn::after(self.pawns[left.trailing_zeros() as usize % 16], round);
            pawns.add(square);
            hopeful &= self.catchable[square.index()];
            prey |= if may_wait { left & left.wrapping_neg() } else { 0 };
            // With no move to spare for this pawn, the hunter must take it or a more urgent one.
            may_wait &= square.rank() > earlier;
            earlier += 1;
            left &= left - 1;
        }
        Stage { round, pawns, hopeful, prey, deadly: pawns.shift(pawn::STEP), may_wait }
    }

    /// Calls `visit` with the square and the bit of each pawn that is worth catching now.
    #[inline(always)]
    pub fn for_each_prey(&self, stage: &Stage<S>, mut visit: impl FnMut(Square, usize)) {
        let mut prey = stage.prey;
        while prey != 0 {
            visit(
                pawn::after(self.pawns[prey.trailing_zeros() as usize % 16], stage.round),
                prey & prey.wrapping_neg(),
            );
            prey &= prey - 1;
        }
    }
}

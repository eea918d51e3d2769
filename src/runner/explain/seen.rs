//! The positions that a search has added, kept as the moves that led to them.
//!
//! Positions with the same round and pawns have the same children, whatever the hunter's square, so one set of target
//! squares serves them all. Only one other parent can give the same child: the one that differs by a pawn on the target.

use rustc_hash::FxHashMap;

use crate::board::{Bitboard, SquareSet};
use crate::runner::Position;

pub(super) struct Seen {
    start: Bitboard,
    targets: FxHashMap<(u8, Bitboard), Bitboard>,
}

impl Seen {
    pub fn new(start: &Position) -> Self {
        Self { start: start.pawns, targets: FxHashMap::default() }
    }

    /// Those of these moves, from a position in this round, that lead to one added before.
    pub fn among(&self, round: u8, pawns: Bitboard, moves: Bitboard) -> Bitboard {
        let targets = |pawns| self.targets.get(&(round, pawns)).copied().unwrap_or_default();
        let (known, all) = (moves & targets(pawns), self.start.shift((0, -(round as i8))));
        // After nothing but catches, no position of this round has a pawn fewer.
        let has_waited = self.start.len() - pawns.len() < round.into();
        let shared = (moves - known) & if has_waited { all } else { all - pawns };
        known | shared.filter(|&to| targets(pawns.toggled(to)).contains(to)).collect()
    }

    pub fn add(&mut self, round: u8, pawns: Bitboard, moves: Bitboard) {
        *self.targets.entry((round, pawns)).or_default() |= moves;
    }
}

//! One change, tried on every square.

use serde::{Deserialize, Serialize};

use crate::board::{Bitboard, Bitboard8, Size, Square};

use super::catchable::Tabled;
use super::solutions::Ways;
use super::{Outcome, Position, Solver};

/// A change to try on every square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WhatIf {
    /// The hunter starts there instead.
    HunterStarts,
    /// One more pawn stands there.
    PawnAdded,
}

impl Position {
    /// The fewest moves after the change, for each square where it can be made, in reading order.
    pub fn what_if(self, change: WhatIf) -> impl Iterator<Item = (Square, Option<u8>)> {
        let mut solver = Solver::default();
        let mut fewest_moves = |position: Self| match position.wins_greedily() {
            true => Some(position.pawns.len() as u8),
            false => solver.fewest_moves(&position),
        };
        let map: Vec<_> = match (change, self.size) {
            (WhatIf::HunterStarts, Size::Small) => self.every_start::<Bitboard8>(),
            (WhatIf::HunterStarts, Size::Large) => self.every_start::<Bitboard>(),
            (WhatIf::PawnAdded, _) => {
                // A further pawn never mends a lost board.
                let is_winnable = fewest_moves(self).is_some();
                self.with_each_pawn()
                    .map(|(pawn, with)| (pawn, is_winnable.then(|| fewest_moves(with)).flatten()))
                    .collect()
            }
        };
        map.into_iter()
    }

    /// The squares where one more pawn leaves exactly one shortest solution, each with that solution's length.
    pub fn pinning_pawns(self) -> impl Iterator<Item = (Square, u8)> {
        self.with_each_pawn().filter(|(_, with)| !with.plainly_has_two_solutions()).filter_map(|(pawn, with)| {
            with.solve().filter(|solutions| solutions.count() == 1).map(|solutions| (pawn, solutions.moves()))
        })
    }

    fn with_each_pawn(self) -> impl Iterator<Item = (Square, Self)> {
        let free = Bitboard::whole(self.size) - self.pawns - self.hunter.into();
        free.map(move |pawn| (pawn, self.with_pawns(self.pawns | pawn.into())))
    }

    /// Settles the boards that cost the most to count, where nearly any order works.
    fn plainly_has_two_solutions(&self) -> bool {
        let catches = (self.moves() & self.pawns).map(|pawn| self.play(pawn));
        catches.filter(|round| round.outcome == Outcome::Playing && round.after.wins_greedily()).nth(1).is_some()
    }

    /// One search from many squares finds those that win soonest. The next is from the others, until none wins.
    fn every_start<S: Tabled>(&self) -> Vec<(Square, Option<u8>)> {
        let (free, mut moves) = (Bitboard::whole(self.size) - self.pawns, [None; 256]);
        let mut starts = free.fold(S::NONE, |starts, square| starts | S::only(square));
        while let Some(ways) = Ways::count_from(self, starts).filter(|_| !starts.is_none()) {
            ways.winning[0].for_each(|start| moves[start.index()] = Some(ways.moves()));
            starts = starts - ways.winning[0];
        }
        free.map(|start| (start, moves[start.index()])).collect()
    }
}

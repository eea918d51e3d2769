//! One change, tried on every square.

use serde::{Deserialize, Serialize};

use crate::board::{Bitboard, Bitboard8, Size, Square};

use super::catchable::Tabled;
use super::prospects::Prospects;
use super::search::{Scope, Stages};
use super::solutions::Ways;
use super::{Outcome, Position};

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
        let map = match (change, self.size) {
            (WhatIf::HunterStarts, Size::Small) => self.every_start::<Bitboard8>(),
            (WhatIf::HunterStarts, Size::Large) => self.every_start::<Bitboard>(),
            (WhatIf::PawnAdded, Size::Small) => self.every_pawn(fewest_moves::<Bitboard8>()),
            (WhatIf::PawnAdded, Size::Large) => self.every_pawn(fewest_moves::<Bitboard>()),
        };
        map.into_iter()
    }

    /// The squares where one more pawn leaves exactly one shortest solution, each with that solution's length.
    pub fn pinning_pawns(self) -> impl Iterator<Item = (Square, u8)> {
        let map = match self.size {
            Size::Small => self.every_pawn(moves_of_only_solution::<Bitboard8>),
            Size::Large => self.every_pawn(moves_of_only_solution::<Bitboard>),
        };
        map.into_iter().filter_map(|(pawn, moves)| Some((pawn, moves?)))
    }

    /// Asks the same of the board with a pawn on each free square. A further pawn never mends a lost board.
    fn every_pawn<S: Tabled>(&self, mut ask: impl FnMut(&Self, Scope<S>) -> Option<u8>) -> Vec<(Square, Option<u8>)> {
        let prospects = Prospects::<S>::of(self);
        let mut with = |pawn: Square| {
            let hopeful = prospects.as_ref()?.with_pawn(pawn);
            ask(&self.with_pawns(self.pawns | pawn.into()), Scope { hopeful: Some(&hopeful), ..Scope::of(self) })
        };
        (Bitboard::whole(self.size) - self.pawns - self.hunter.into()).map(|pawn| (pawn, with(pawn))).collect()
    }

    /// Settles the boards that cost the most to count, where nearly any order works.
    fn plainly_has_two_solutions(&self) -> bool {
        let catches = (self.moves() & self.pawns).map(|pawn| self.play(pawn));
        catches.filter(|round| round.outcome == Outcome::Playing && round.after.greedy_win().is_some()).nth(1).is_some()
    }

    /// One search from many squares finds those that win soonest. The next is from the others, until none wins.
    fn every_start<S: Tabled>(&self) -> Vec<(Square, Option<u8>)> {
        let (free, mut moves) = (Bitboard::whole(self.size) - self.pawns, [None; 256]);
        let mut starts = free.fold(S::NONE, |starts, square| starts | S::only(square));
        while let Some(ways) = Ways::count_within(self, Scope { starts, hopeful: None }).filter(|_| !starts.is_none()) {
            ways.winning[0].for_each(|start| moves[start.index()] = Some(ways.moves()));
            starts = starts - ways.winning[0];
        }
        free.map(|start| (start, moves[start.index()])).collect()
    }
}

fn fewest_moves<S: Tabled>() -> impl FnMut(&Position, Scope<S>) -> Option<u8> {
    let mut stages = Stages::default();
    move |position, scope| {
        position.greedy_win().or_else(|| stages.search_within(position, scope).map(|(chase, goal)| chase.round(goal)))
    }
}

fn moves_of_only_solution<S: Tabled>(position: &Position, scope: Scope<S>) -> Option<u8> {
    if position.plainly_has_two_solutions() {
        return None;
    }
    Ways::count_within(position, scope).filter(|ways| ways.from(0, position.hunter) == 1).map(|ways| ways.moves())
}

//! The working of the crate's own solver, read out of its tables.

use serde::{Deserialize, Serialize};

use crate::board::{Bitboard, Bitboard8, Size, Square};
use crate::runner::Position;
use crate::runner::catchable::Tabled;
use crate::runner::search::{Chase, Stages};
use crate::runner::solutions::Ways;

/// One stage of the solver: a round and a set of pawns, with every square where the hunter can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layer {
    /// The moves made.
    pub round: u8,
    /// The pawns left, where they stand by then.
    pub pawns: Bitboard,
    /// The hunter's squares, without those from which some pawn is out of reach.
    pub hunters: Bitboard,
    /// Those of them that the walk back keeps, since they lie on a shortest solution.
    pub winning: Bitboard,
}

/// Every stage that the solver reaches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layers {
    /// In the solver's order: by the number of moves that caught nothing. If the hunter wins, the last has no pawns.
    /// There are none where a pawn is out of reach from the start, or too many are due at once.
    pub stages: Vec<Layer>,
    /// The first shortest solution, if there is one.
    pub path: Option<Vec<Square>>,
}

impl Layers {
    /// Solves a position, and keeps the working.
    pub fn of(position: &Position) -> Self {
        match position.size {
            Size::Small => Self::on::<Bitboard8>(position),
            Size::Large => Self::on::<Bitboard>(position),
        }
    }

    fn on<S: Tabled>(position: &Position) -> Self {
        let Some(chase) = Chase::<S>::new(position) else { return Self { stages: Vec::new(), path: None } };
        let (mut stages, ways) = (Stages::<S>::default(), Ways::<S>::count(position));
        let end = stages.search(position).map_or(usize::MAX, |(_, goal)| goal + 1);
        let layer = |(number, hunters): (usize, S)| Layer {
            round: chase.round(number),
            pawns: chase.stage(number).pawns.collect(),
            hunters: hunters.collect(),
            winning: ways.as_ref().map_or(S::NONE, |ways| ways.winning[number]).collect(),
        };
        let reached = stages.hunters.into_iter().take(end).enumerate().filter(|(_, hunters)| !hunters.is_none());
        Self { stages: reached.map(layer).collect(), path: ways.as_ref().map(|ways| ways.path(position.hunter, 0)) }
    }
}

//! A number on every square.

use crate::app::commons::{Cx, Task};
use crate::app::puzzles::{chess2, runner};
use crate::board::{Size, Square};
use crate::jobs::WhatIfMap;
use crate::picture::{Ink, Mark, Scene};
use crate::runner::WhatIf;
use crate::words::Phrase;
use crate::{Analysis, Kind, Puzzle};

use super::say;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Map {
    WhatIf(WhatIf),
    Attackers,
}

/// `None` is impossible.
pub type Values = Vec<(Square, Option<u8>)>;

pub struct ShownMap {
    map: Map,
    values: Values,
    /// The job that will bring the values.
    _task: Option<Task>,
}

impl Map {
    pub const fn all(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Runner => &[Self::WhatIf(WhatIf::HunterStarts), Self::WhatIf(WhatIf::PawnAdded)],
            Kind::Chess2 => &[Self::Attackers],
        }
    }

    pub(super) fn name(self) -> Phrase {
        match self {
            Self::WhatIf(WhatIf::HunterStarts) => say::map_hunter(),
            Self::WhatIf(WhatIf::PawnAdded) => say::map_pawn(),
            Self::Attackers => say::map_attackers(),
        }
    }

    pub(super) fn legend(self) -> Phrase {
        match self {
            Self::WhatIf(WhatIf::HunterStarts) => say::map_hunter_legend(),
            Self::WhatIf(WhatIf::PawnAdded) => say::map_pawn_legend(),
            Self::Attackers => say::map_attackers_legend(),
        }
    }
}

impl ShownMap {
    /// `None` for a map of the other puzzle.
    pub fn new(map: Map, puzzle: &Puzzle, cx: &mut Cx<Option<Values>>) -> Option<Self> {
        let (values, _task) = match (map, puzzle) {
            // The small board's map takes less time than a message to the worker.
            (Map::WhatIf(change), Puzzle::Runner(position)) if position.size() == Size::Small => {
                (position.what_if(change).collect(), None)
            }
            (Map::WhatIf(change), Puzzle::Runner(position)) => {
                (Vec::new(), Some(cx.work(WhatIfMap(*position, change), say::making_the_map(), |values| values)))
            }
            (Map::Attackers, Puzzle::Chess2(position)) => {
                let count = |square| (square, Some(position.attackers(square).len() as u8));
                (position.size().squares().map(count).filter(|&(_, count)| count != Some(0)).collect(), None)
            }
            (Map::WhatIf(_), Puzzle::Chess2(_)) | (Map::Attackers, Puzzle::Runner(_)) => return None,
        };
        Some(Self { map, values, _task })
    }

    pub fn filled(self, values: Values) -> Self {
        Self { values, ..self }
    }

    pub const fn map(&self) -> Map {
        self.map
    }

    /// A map gives the answer away, so it takes one to draw it.
    pub fn scene(&self, answer: &Analysis) -> Scene {
        let mut scene = match answer {
            Analysis::Wins(position, _) | Analysis::Impossible(position, _) => runner::after(position, &[]),
            Analysis::Threats(position, threatened) => chess2::with_threatened(position, *threatened),
        };
        let least = self.values.iter().filter_map(|&(_, number)| number).min().unwrap_or(0);
        scene.marks.extend(self.values.iter().map(|&(square, number)| {
            // The fewer the moves, or the more the attackers, the deeper the colour.
            let (ink, strength) = match self.map {
                Map::WhatIf(_) => (Ink::Blue, number.map(|moves| 48 - 9 * (moves - least).min(4))),
                Map::Attackers => (Ink::Red, number.map(|count| 11 * count.min(5))),
            };
            Mark::Value { square, number, ink, strength: strength.unwrap_or(0) }
        }));
        scene
    }
}

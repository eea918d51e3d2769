//! What "What if…" lays over the board: a number on every square, or a composer's appraisal.

use crate::app::commons::{Cx, Task};
use crate::app::puzzles::{chess2, runner};
use crate::board::{Size, Square};
use crate::jobs::WhatIfMap;
use crate::jobs::composing::Appraise;
use crate::picture::{Ink, Mark, Scene};
use crate::runner::{Appraisal, WhatIf};
use crate::words::Phrase;
use crate::{Analysis, Kind, Puzzle};

use super::{appraisal, say};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Map {
    Traps,
    WhatIf(WhatIf),
    PinningPawns,
    Attackers,
}

#[derive(Clone)]
pub enum Findings {
    /// `None` is impossible.
    Values(Vec<(Square, Option<u8>)>),
    Appraisal(Appraisal),
}

pub struct ShownMap {
    map: Map,
    findings: Option<Findings>,
    /// The job that will bring them.
    _task: Option<Task>,
}

impl Map {
    /// The first is the one that opens.
    pub const fn all(kind: Kind) -> &'static [Self] {
        match kind {
            Kind::Runner => {
                &[Self::Traps, Self::WhatIf(WhatIf::HunterStarts), Self::WhatIf(WhatIf::PawnAdded), Self::PinningPawns]
            }
            Kind::Chess2 => &[Self::Attackers],
        }
    }

    pub(super) fn name(self) -> Phrase {
        match self {
            Self::Traps => say::map_traps(),
            Self::WhatIf(WhatIf::HunterStarts) => say::map_hunter(),
            Self::WhatIf(WhatIf::PawnAdded) => say::map_pawn(),
            Self::PinningPawns => say::map_pinning(),
            Self::Attackers => say::map_attackers(),
        }
    }
}

impl ShownMap {
    /// `None` for a map of the other puzzle.
    pub fn new(map: Map, puzzle: &Puzzle, cx: &mut Cx<Option<Findings>>) -> Option<Self> {
        let at_once = |values| Self { map, findings: Some(Findings::Values(values)), _task: None };
        let later = |task| Self { map, findings: None, _task: Some(task) };
        let mut of_changes = |job: WhatIfMap| match puzzle.size() {
            // The small board's map takes less time than a message to the worker.
            Size::Small => at_once(job.values()),
            Size::Large => later(cx.work(job, say::making_the_map(), |values| values.map(Findings::Values))),
        };
        Some(match (map, puzzle) {
            (Map::WhatIf(change), &Puzzle::Runner(position)) => of_changes(WhatIfMap::Everywhere(position, change)),
            (Map::PinningPawns, &Puzzle::Runner(position)) => of_changes(WhatIfMap::PinningPawns(position)),
            (Map::Traps, &Puzzle::Runner(position)) => {
                later(cx.work(Appraise(position), say::making_the_map(), |found| found.map(Findings::Appraisal)))
            }
            (Map::Attackers, Puzzle::Chess2(position)) => {
                let count = |square| (square, Some(position.attackers(square).len() as u8));
                at_once(position.size().squares().map(count).filter(|&(_, count)| count != Some(0)).collect())
            }
            (_, Puzzle::Chess2(_)) | (Map::Attackers, Puzzle::Runner(_)) => return None,
        })
    }

    pub fn filled(self, findings: Findings) -> Self {
        Self { findings: Some(findings), ..self }
    }

    pub const fn map(&self) -> Map {
        self.map
    }

    /// Takes the scene of the answer. A map gives the answer away, so it takes one to draw it or to read it.
    pub fn draw(&self, scene: &mut Scene, answer: &Analysis) {
        if self.map != Map::Traps {
            *scene = match answer {
                Analysis::Wins(position, _) | Analysis::Impossible(position, _) => runner::after(position, &[]),
                Analysis::Threats(position, threatened) => chess2::with_threatened(position, *threatened),
            };
        }
        match (&self.findings, answer) {
            (Some(Findings::Values(values)), _) => scene.marks.extend(self.marks(values)),
            (Some(Findings::Appraisal(found)), Analysis::Wins(position, _) | Analysis::Impossible(position, _)) => {
                appraisal::draw(scene, position, found);
            }
            (None, _) | (_, Analysis::Threats(..)) => {}
        }
    }

    fn marks(&self, values: &[(Square, Option<u8>)]) -> impl Iterator<Item = Mark> {
        let least = values.iter().filter_map(|&(_, number)| number).min().unwrap_or(0);
        values.iter().map(move |&(square, number)| {
            // The more the attackers, or the fewer the moves, the deeper the colour.
            let (ink, strength) = match self.map {
                Map::Attackers => (Ink::Red, number.map(|count| 11 * count.min(5))),
                _ => (Ink::Blue, number.map(|moves| 48 - 9 * (moves - least).min(4))),
            };
            Mark::Value { square, number, ink, strength: strength.unwrap_or(0) }
        })
    }

    /// What the marks mean, a sentence at a time.
    pub fn in_words(&self, answer: &Analysis) -> Vec<Phrase> {
        match (self.map, &self.findings) {
            (_, Some(Findings::Appraisal(found))) => appraisal::in_words(found, answer),
            (Map::WhatIf(WhatIf::HunterStarts), _) => vec![say::map_hunter_legend()],
            (Map::WhatIf(WhatIf::PawnAdded), _) => vec![say::map_pawn_legend()],
            (Map::Attackers, _) => vec![say::map_attackers_legend()],
            (Map::PinningPawns, Some(Findings::Values(values))) => match values.len() {
                0 => vec![say::no_pinning_pawns()],
                count => vec![say::map_pinning_legend(count)],
            },
            (Map::Traps | Map::PinningPawns, _) => Vec::new(),
        }
    }
}

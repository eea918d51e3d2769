//! Making a set's puzzles. Each version's answers are chosen first, and then puzzles that have them.

mod near_miss;
mod spread;
mod stock;
#[cfg(test)]
mod tests;

pub use stock::longest_board;

use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::{Puzzle, Recipe};

use super::job::{Caller, Job};
use spread::Spread;
use stock::Stock;

/// What a pupil should write under a puzzle: a number, or `None` for “impossible”.
type Expected = Option<u8>;

fn expected(puzzle: &Puzzle) -> Expected {
    match puzzle {
        Puzzle::Runner(position) => position.fewest_moves(),
        Puzzle::Chess2(position) => Some(position.threatened().len().min(u8::MAX.into()) as u8),
    }
}

/// One place of one version.
#[derive(Clone, Serialize, Deserialize)]
pub enum Slot<T> {
    Gap,
    /// It stays, unless the spread of the answers needs another.
    Loose(T),
    Fixed(T),
}

impl<T> Slot<T> {
    pub const fn content(&self) -> Option<&T> {
        match self {
            Self::Gap => None,
            Self::Loose(content) | Self::Fixed(content) => Some(content),
        }
    }

    pub const fn is_fixed(&self) -> bool {
        matches!(self, Self::Fixed(_))
    }

    fn map<U>(&self, change: impl FnOnce(&T) -> U) -> Slot<U> {
        match self {
            Self::Gap => Slot::Gap,
            Self::Loose(content) => Slot::Loose(change(content)),
            Self::Fixed(content) => Slot::Fixed(change(content)),
        }
    }
}

/// Fills the gaps of a worksheet.
#[derive(Serialize, Deserialize)]
pub struct FillSheet {
    pub recipe: Recipe,
    pub seed: u64,
    /// Whether some of the new boards are to be impossible.
    pub with_near_misses: bool,
    pub versions: Vec<Vec<Slot<Puzzle>>>,
}

impl Job for FillSheet {
    /// Every puzzle, version after version.
    type Reply = Vec<Puzzle>;

    fn run(self, caller: &dyn Caller) -> Vec<Puzzle> {
        let mut stock = Stock::new(&self);
        let given: Vec<Vec<_>> =
            self.versions.iter().map(|slots| slots.iter().map(|slot| slot.map(expected)).collect()).collect();
        let rows = Spread::new(stock.answers(), Dice::new(self.seed)).rows(&given);
        let mut puzzles = Vec::new();
        for (version, row) in rows.iter().enumerate() {
            for (place, &answer) in row.iter().enumerate() {
                let stays = given[version][place].content() == Some(&answer);
                let kept = self.versions[version][place].content().filter(|_| stays);
                puzzles.push(kept.cloned().unwrap_or_else(|| stock.take(answer, version)));
            }
            caller.progress(stock.percent_spent().max(100 * (version + 1) / rows.len()), 100);
        }
        puzzles
    }
}

/// The text of the attached file, or `None` if it cannot be read.
#[derive(Serialize, Deserialize)]
pub struct ReadSetFile;

impl Job for ReadSetFile {
    type Reply = Option<String>;

    fn run(self, caller: &dyn Caller) -> Option<String> {
        caller.text(0)
    }
}

//! What the player has done with each puzzle, kept from visit to visit.

mod pace;
mod record;
mod shelf;

pub use pace::{choose_level, follow_result, next_level};
pub use record::Record;
pub use shelf::{Shelf, take_over_from_tab};

use crate::{Attempt, Puzzle};

use super::commons::Memory;

/// The best win, or else the attempt as it stands.
pub fn best(puzzle: &Puzzle, memory: &Memory) -> Attempt {
    let record = Shelf::Loose.read(puzzle, memory);
    record.best.unwrap_or(record.current)
}

pub fn stars(puzzle: &Puzzle, memory: &Memory) -> u8 {
    best(puzzle, memory).grade(puzzle).stars()
}

/// Forgets every attempt and star, and how hard the next puzzle was to be.
pub fn forget(memory: &mut Memory) {
    shelf::clear_all(memory);
    pace::forget(memory);
}

//! What the player has done with each puzzle, kept from visit to visit.

mod pace;
mod record;
mod shelf;

pub use pace::{choose_level, chosen_level, follow_result, next_level};
pub use record::Record;
pub use shelf::{Shelf, take_over_from_tab};

use crate::{Attempt, Puzzle};

use super::commons::{Area, Commons, Memory};

/// The name that work is handed in under. It is in the tab's storage only: the next pupil at a school's computer must
/// not find it filled in.
pub const PUPIL: &str = "pupil";

/// The best win, or else the attempt as it stands.
pub fn best(puzzle: &Puzzle, memory: &Memory) -> Attempt {
    let record = Shelf::Loose.read(puzzle, memory);
    record.best.unwrap_or(record.current)
}

pub fn stars(puzzle: &Puzzle, memory: &Memory) -> u8 {
    best(puzzle, memory).grade(puzzle).stars()
}

/// Counts the hidden answers that have just been asked for, on whichever screen, as help with their puzzles.
pub fn count_answers_seen(commons: &mut Commons) {
    for puzzle in commons.secrets.take_asked_for() {
        Shelf::Loose.change(&puzzle, commons, |record| record.count_answer_seen(&puzzle));
    }
}

/// Forgets every attempt and star, the player's name, and how hard the next puzzle was to be.
pub fn forget(memory: &mut Memory) {
    shelf::clear_all(memory);
    pace::forget(memory);
    memory.set(Area::Tab, PUPIL, "");
}

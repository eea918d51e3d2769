//! Keeping a game's record, and what follows from the way it ends.

use crate::Puzzle;
use crate::app::commons::Commons;
use crate::app::daily;
use crate::app::progress::{self, Record, Shelf};

use super::{Play, Terms};

pub fn keep(puzzle: &Puzzle, terms: Terms, commons: &mut Commons, change: impl FnOnce(&mut Record)) {
    let was_open = !terms.shelf.read(puzzle, &commons.memory).is_closed();
    let record = terms.shelf.change(puzzle, commons, change);
    // A set's puzzles were chosen for other reasons, and say little about how hard a new one should be.
    if was_open && record.is_closed() && terms.shelf == Shelf::Loose {
        progress::follow_result(puzzle.kind(), record.current.grade(puzzle).stars(), &mut commons.memory);
    }
    if terms.shelf == Shelf::Room {
        // The presenter sees what the room does.
        Shelf::Loose.change(puzzle, commons, |own| {
            own.current.help.hints = own.current.help.hints.max(record.current.help.hints);
            if record.best.is_some() {
                own.count_answer_seen(puzzle);
            }
        });
    } else if let Some(day) = terms.day.filter(|_| record.best.is_some()) {
        daily::record_win(*day, &mut commons.memory);
    }
}

impl Play {
    /// The player has asked for the answer.
    pub fn give_up(&self, puzzle: &Puzzle, terms: Terms, commons: &mut Commons) {
        commons.secrets.reveal(puzzle);
        keep(puzzle, terms, commons, |record| record.count_answer_seen(puzzle));
    }
}

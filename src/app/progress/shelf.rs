//! Where records are kept. Each has a key of its own, so two tabs never write over each other's puzzles.

use crate::Puzzle;
use crate::app::commons::{Area, Commons, Memory};
use crate::formats::{Keyword, Link};

use super::record::{Record, value};

const ATTEMPTS: &str = "attempt.";
const IN_ROOM: &str = "room.";

/// Each shelf drops its own oldest records, so that no amount of free play costs a homework or the course's stars.
/// A puzzle that has been on two stays on the later one in this list.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Shelf {
    /// What a room does while the teacher presents. It is nobody's progress, and lasts only as long as the tab.
    Room,
    Loose,
    Set,
    Course,
}

impl Keyword for Shelf {
    const KEYWORDS: &'static [(Self, &'static str)] =
        &[(Self::Room, "room"), (Self::Loose, "loose"), (Self::Set, "set"), (Self::Course, "course")];
}

impl Shelf {
    const MOST_RECORDS: usize = 300;

    const fn place(self) -> (Area, &'static str) {
        if matches!(self, Self::Room) { (Area::Tab, IN_ROOM) } else { (Area::Lasting, ATTEMPTS) }
    }

    fn key(self, puzzle: &Puzzle) -> (Area, String) {
        let (area, prefix) = self.place();
        (area, format!("{prefix}{}.{}", puzzle.kind().keyword(), puzzle.board()))
    }

    /// A puzzle has one record, on whichever of the lasting shelves.
    pub fn read(self, puzzle: &Puzzle, memory: &Memory) -> Record {
        let (area, key) = self.key(puzzle);
        Record::from_text(memory.get(area, &key))
    }

    pub fn change(self, puzzle: &Puzzle, commons: &mut Commons, change: impl FnOnce(&mut Record)) -> Record {
        let ((area, key), before) = (self.key(puzzle), self.read(puzzle, &commons.memory));
        let mut record = before.clone();
        change(&mut record);
        let was_on = Self::from_keyword(value(commons.memory.get(area, &key), "shelf"));
        let shelf = was_on.filter(|&was_on| was_on > self).unwrap_or(self);
        if record != before || was_on.is_some_and(|was_on| was_on != shelf) {
            if was_on != Some(shelf) {
                shelf.make_room(&mut commons.memory);
            }
            let text = format!("shelf={} at={} {record}", shelf.keyword(), commons.site.clock.0);
            commons.memory.set(area, &key, &text);
        }
        record
    }

    fn make_room(self, memory: &mut Memory) {
        let (area, prefix) = self.place();
        loop {
            let field = |name: &str, field| value(memory.get(area, name), field);
            let names = || memory.names(area, prefix).filter(|name| field(name, "shelf") == self.keyword());
            let oldest = names().min_by_key(|name| field(name, "at").parse::<i64>().ok());
            let Some(oldest) = oldest.filter(|_| names().count() >= Self::MOST_RECORDS).map(String::from) else {
                return;
            };
            memory.set(area, &oldest, "");
        }
    }
}

pub fn clear_all(memory: &mut Memory) {
    for (area, prefix) in [Shelf::Room.place(), Shelf::Loose.place()] {
        memory.take_all(area, prefix);
    }
}

/// Earlier releases kept attempts in the tab.
pub fn take_over_from_tab(commons: &mut Commons) {
    for (name, text) in commons.memory.take_all(Area::Tab, ATTEMPTS) {
        let link = format!("#puzzle={}", name[ATTEMPTS.len()..].replace('.', "&board=")).parse::<Link>();
        let Some(puzzle) = link.as_ref().ok().and_then(Link::puzzle) else { continue };
        let Record { current, hints_showing, .. } = Record::from_text(&text);
        Shelf::Loose.change(puzzle, commons, |record| {
            record.current.help.hints = record.current.help.hints.max(current.help.hints);
            record.hints_showing = hints_showing;
            record.advance(current.squares, current.submitted, puzzle);
        });
    }
}

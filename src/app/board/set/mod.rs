//! Puzzles to go through one after another: a lesson, a homework or a chapter. Nothing here can change them.

mod view;

use crate::Puzzle;
use crate::app::commons::Memory;
use crate::app::course::Chapter;
use crate::app::later::{InPlay, Later};
use crate::app::progress::Shelf;
use crate::formats::{Note, Page, Sheet};

pub struct Set {
    sheet: Sheet,
    open: usize,
    chapter: Option<Later<Chapter>>,
}

/// Where to go from the open puzzle.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Back,
    Forwards,
    /// To the next puzzle that is neither won nor given up.
    Onwards,
    Summary,
}

impl Set {
    /// `None` if no puzzle is open, or this program cannot show the set.
    pub fn new(sheet: &Sheet) -> Option<InPlay<Self>> {
        let chapter = match sheet.chapter.and_then(Chapter::at) {
            Some(chapter) => Some(Later::new(|| chapter)?),
            None => None,
        };
        let open = sheet.open?;
        InPlay::new(|| Self { open, chapter, sheet: sheet.clone() })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.sheet.puzzles[self.open]
    }

    pub const fn chapter(&self) -> Option<Later<Chapter>> {
        self.chapter
    }

    /// The open puzzle's place in its version.
    pub fn place(&self) -> usize {
        self.open % self.sheet.per_version()
    }

    /// The puzzles of the open one's version.
    pub fn version(&self) -> &[Puzzle] {
        self.sheet.version(self.sheet.open_version())
    }

    /// That version as a sheet of its own, with no puzzle open.
    pub fn alone(&self) -> Sheet {
        self.sheet.version_alone(self.sheet.open_version())
    }

    pub fn page(&self) -> Page {
        Page::Worksheet(self.sheet.clone())
    }

    pub fn note(&self, place: usize) -> &Note {
        self.sheet.note(place)
    }

    /// The place that a turn leads to. Past the last one lies the summary.
    pub fn place_after(&self, turn: Turn, memory: &Memory) -> Option<usize> {
        let (place, count) = (self.place(), self.version().len());
        match turn {
            Turn::Back => place.checked_sub(1),
            Turn::Forwards => Some(place + 1).filter(|&next| next < count),
            Turn::Onwards => (place + 1..count).chain(0..place).find(|&it| is_open(&self.version()[it], memory)),
            Turn::Summary => None,
        }
    }

    pub fn page_at(&self, place: usize) -> Page {
        Page::Worksheet(Sheet { open: Some(self.open - self.place() + place), ..self.sheet.clone() })
    }
}

/// A board with nothing to catch or to mark can never be closed, and must not hold up the way to the summary.
fn is_open(puzzle: &Puzzle, memory: &Memory) -> bool {
    !puzzle.is_blank() && !Shelf::Set.read(puzzle, memory).is_closed()
}

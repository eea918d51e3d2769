//! One set's hand-ins: pupils by puzzles.

use std::cmp::Reverse;
use std::rc::Rc;

use crate::board::Size;
use crate::formats::hand_in::Ruling;
use crate::words::Phrase;
use crate::{Grade, Kind};

use super::gradebook::Entry;
use super::say;

pub struct Table {
    pub heading: Heading,
    /// By name, and under one name with the one that counts first.
    pub rows: Vec<PupilRow>,
}

/// What the hand-ins of one table have in common.
#[derive(Clone, PartialEq)]
pub struct Heading {
    pub title: String,
    pub provenance: Provenance,
    pub shape: Vec<(Kind, Size)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Provenance {
    /// Its boards are those of a set in this browser.
    OwnSet,
    /// It has the title of such a set, and other boards.
    Stray,
    Unknown,
}

#[derive(Clone, PartialEq)]
pub struct PupilRow {
    pub entry: Rc<Entry>,
    pub boards: Boards,
    /// Of several under one name, the one with the most stars counts. That does not depend on the order that they
    /// came in, and nobody can lower a classmate's mark.
    pub counts: bool,
}

/// How a row's boards stand to the rest of its table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Boards {
    Common,
    /// Of the teacher's set, from 0.
    Version(usize),
    /// One of several that may be versions, from 0.
    Group(usize),
    UnlikeMost,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum RowOrder {
    #[default]
    Name,
    Stars,
}

impl Heading {
    pub fn is_stray(&self) -> bool {
        self.provenance == Provenance::Stray
    }

    pub fn name(&self) -> Phrase {
        if self.title.is_empty() { say::set_without_title(self.shape.len()) } else { say::isolated(&self.title) }
    }
}

impl Boards {
    pub fn name(self) -> Option<Phrase> {
        match self {
            Self::Common => None,
            Self::Version(index) => Some(say::version(index + 1)),
            Self::Group(index) => Some(say::boards_of_group(index + 1)),
            Self::UnlikeMost => Some(say::boards_unlike_most()),
        }
    }
}

impl Table {
    pub fn new(heading: Heading, mut entries: Vec<(Rc<Entry>, Boards)>) -> Self {
        entries.sort_by_cached_key(|(entry, boards)| {
            (entry.name_key.clone(), *boards == Boards::UnlikeMost, Reverse(entry.stars()), entry.time_added)
        });
        let pupils = entries.chunk_by(|(a, _), (b, _)| a.name_key == b.name_key);
        let row = |(index, (entry, boards)): (usize, &(Rc<Entry>, Boards))| PupilRow {
            entry: entry.clone(),
            boards: *boards,
            counts: index == 0,
        };
        Self { rows: pupils.flat_map(|own| own.iter().enumerate().map(row)).collect(), heading }
    }

    pub fn puzzles(&self) -> usize {
        self.heading.shape.len()
    }

    /// A pupil's rows stay together.
    pub fn in_order(&self, order: RowOrder) -> Vec<&PupilRow> {
        let mut pupils: Vec<_> = self.rows.chunk_by(|_, next| !next.counts).collect();
        if order == RowOrder::Stars {
            pupils.sort_by_cached_key(|rows| Reverse(rows[0].entry.stars()));
        }
        pupils.into_iter().flatten().collect()
    }

    pub fn pupils(&self) -> usize {
        self.rows.iter().filter(|row| row.counts).count()
    }

    fn rulings_at(&self, place: usize) -> impl Iterator<Item = Ruling> {
        self.rows.iter().filter(|row| row.counts).map(move |row| row.entry.rulings[place])
    }

    fn stars_at(&self, place: usize) -> impl Iterator<Item = usize> {
        self.rulings_at(place).map(|ruling| ruling.stars().into())
    }

    pub fn solvers_of(&self, place: usize) -> usize {
        self.stars_at(place).filter(|&stars| stars > 0).count()
    }

    /// Of the places that anyone tried, those that the fewest solved, and of those the ones that gave the fewest stars.
    /// None if all went alike.
    pub fn hardest(&self) -> Vec<usize> {
        let is_tried = |&place: &usize| self.rulings_at(place).any(|ruling| ruling != Ruling::Fair(Grade::Untried));
        let ease = |place| (self.solvers_of(place), self.stars_at(place).sum::<usize>());
        let tried: Vec<_> = (0..self.puzzles()).filter(is_tried).map(|place| (place, ease(place))).collect();
        let eases = tried.iter().map(|&(_, ease)| ease);
        let (least, most) = (eases.clone().min(), eases.max());
        tried.iter().filter(|&&(_, ease)| least != most && Some(ease) == least).map(|&(place, _)| place).collect()
    }

    /// Whether its rows are for several lots of boards, with no set to say which are right.
    pub fn is_in_doubt(&self) -> bool {
        self.rows.iter().any(|row| matches!(row.boards, Boards::Group(_) | Boards::UnlikeMost))
    }
}

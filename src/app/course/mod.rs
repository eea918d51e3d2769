//! The course: its chapters, each a set of chosen boards with one idea.
//!
//! `boards.tsv` has the boards, and `tests/library/course.rs` holds each to what its chapter says of it.

mod outline;
mod say;
mod showing;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::formats::{Keyword, Link, Mode, Page, Sheet, View};
use crate::picture::Mark;
use crate::words::Phrase;
use crate::{Kind, Puzzle};

use outline::{OUTLINES, Outline, Support, Tip};

/// One chapter, by its index from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chapter(usize);

static PUZZLES: LazyLock<Vec<Vec<Puzzle>>> = LazyLock::new(|| {
    let mut chapters = vec![Vec::new(); Chapter::COUNT];
    for row in include_str!("boards.tsv").lines().skip(1) {
        let (number, puzzle) = read_row(row).expect("every board is tested");
        chapters[number - 1].push(puzzle);
    }
    chapters
});

fn read_row(row: &str) -> Option<(usize, Puzzle)> {
    let mut fields = row.split('\t');
    let (number, kind) = (fields.next()?.parse().ok()?, Kind::from_keyword(fields.next()?)?);
    Some((number, Puzzle::new(kind, &fields.next()?.parse().ok()?).ok()?))
}

impl Chapter {
    pub const COUNT: usize = OUTLINES.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub fn at(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index))
    }

    pub fn next(self) -> Option<Self> {
        Self::at(self.0 + 1)
    }

    /// As the reader counts, from 1.
    pub const fn number(self) -> usize {
        self.0 + 1
    }

    const fn outline(self) -> &'static Outline {
        &OUTLINES[self.0]
    }

    pub fn title(self) -> Phrase {
        (self.outline().title)()
    }

    /// What it is about, in a few words.
    pub fn point(self) -> Phrase {
        (self.outline().point)()
    }

    pub fn puzzles(self) -> &'static [Puzzle] {
        &PUZZLES[self.0]
    }

    fn tip(self, place: usize) -> &'static Tip {
        self.outline().tips.iter().rfind(|tip| tip.from <= place).expect("a chapter starts with a tip")
    }

    /// What it teaches, as said beside the puzzle in this place.
    pub fn idea(self, place: usize) -> Phrase {
        (self.tip(place).idea)()
    }

    /// What shows the idea on that puzzle's board, before the first move. A link can put any board in a chapter, and
    /// marks would be wrong on it, or give its answer away.
    pub fn showing(self, place: usize, puzzle: &Puzzle) -> Vec<Mark> {
        let tip = self.tip(place);
        let is_its_board = tip.from == place && self.puzzles().get(place) == Some(puzzle);
        tip.showing.filter(|_| is_its_board).and_then(|showing| showing.marks(puzzle)).unwrap_or_default()
    }

    /// Whether a move that loses is pointed out at once.
    pub const fn coaches(self) -> bool {
        matches!(self.outline().support, Support::NextSquares | Support::Coach)
    }

    /// Whether the pawns' next squares start out shown.
    pub const fn shows_next_squares(self) -> bool {
        matches!(self.outline().support, Support::NextSquares)
    }

    /// Opens it at a puzzle.
    pub fn link(self, place: usize) -> Link {
        let puzzles = self.puzzles().to_vec();
        let own = vec![false; puzzles.len()];
        let sheet = Sheet { puzzles, own, open: Some(place), chapter: Some(self.0), ..Sheet::default() };
        let par = !matches!(self.outline().support, Support::Nothing);
        Link {
            page: Page::Worksheet(sheet),
            view: View { mode: Mode::Play, par, ..View::default() },
            ..Link::default()
        }
    }
}

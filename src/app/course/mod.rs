//! The course: its chapters, each a set of chosen boards with one idea.

use crate::Puzzle;
use crate::formats::Link;
use crate::picture::Mark;
use crate::words::Phrase;

/// One chapter, by its index from 0.
#[derive(Clone, Copy, PartialEq)]
pub struct Chapter(usize);

impl Chapter {
    pub fn at(index: usize) -> Option<Self> {
        (index < 8).then_some(Self(index))
    }

    pub fn next(self) -> Option<Self> {
        Self::at(self.0 + 1)
    }

    pub fn title(self) -> Phrase {
        "".into()
    }

    /// What it teaches, as said beside the puzzle in this place.
    pub fn idea(self, _place: usize) -> Phrase {
        "".into()
    }

    /// What shows the idea on that puzzle's board, before the first move.
    pub fn showing(self, _place: usize, _puzzle: &Puzzle) -> Vec<Mark> {
        Vec::new()
    }

    /// Whether a move that loses is pointed out at once.
    pub const fn coaches(self) -> bool {
        self.0 < 4
    }

    /// Whether the pawns' next squares start out shown.
    pub const fn shows_next_squares(self) -> bool {
        self.0 == 1
    }

    /// Opens it at a puzzle.
    pub fn link(self, _place: usize) -> Link {
        Link::default()
    }
}

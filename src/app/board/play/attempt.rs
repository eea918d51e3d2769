//! An attempt at either puzzle, as it is stored.

use crate::Puzzle;
use crate::app::commons::{Area, Memory};
use crate::board::Square;
use crate::formats::Keyword;

#[derive(Default, PartialEq, Eq)]
pub struct Attempt {
    /// The hunter's moves, or every click that marked or unmarked a piece.
    pub squares: Vec<Square>,
    /// Whether the marks were checked, or the player said that it can't be done.
    pub submitted: bool,
    /// How many hints are showing for the current position.
    pub hints: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Playing,
    Won,
    Lost,
}

fn key(puzzle: &Puzzle) -> String {
    format!("attempt.{}.{}", puzzle.kind().keyword(), puzzle.board())
}

impl Attempt {
    pub fn recall(puzzle: &Puzzle, memory: &Memory) -> Self {
        let words = memory.get(Area::Tab, &key(puzzle)).split(' ');
        Self {
            squares: words.clone().filter_map(Square::named).collect(),
            submitted: words.clone().any(|word| word == "submitted"),
            hints: words.filter(|&word| word == "hint").count(),
        }
    }

    pub fn remember(&self, puzzle: &Puzzle, memory: &mut Memory) {
        let mut words: String = self.squares.iter().map(|square| format!("{square} ")).collect();
        words += &"hint ".repeat(self.hints);
        words += if self.submitted { "submitted" } else { "" };
        memory.set(Area::Tab, &key(puzzle), words.trim_end());
    }
}

//! Puzzles to go through one after another: a lesson or a homework. Nothing here can change them.

use yew::prelude::*;

use crate::Puzzle;
use crate::app::widgets::{Icon, Ui, row};
use crate::formats::{Page, Sheet};

use super::say;

pub struct Set {
    sheet: Sheet,
    open: usize,
}

impl Set {
    pub fn new(sheet: Sheet) -> Option<Self> {
        Some(Self { open: sheet.open?, sheet })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.sheet.puzzles[self.open]
    }

    /// The puzzles of the open one's version.
    pub fn version(&self) -> &[Puzzle] {
        self.sheet.version(self.open / self.sheet.per_version())
    }

    pub fn page(&self) -> Page {
        Page::Worksheet(self.sheet.clone())
    }

    /// The puzzle after the open one in its version, or before it, with the page that opens it.
    pub fn neighbour(&self, forwards: bool) -> Option<(&Puzzle, Page)> {
        let index = self.neighbour_index(forwards)?;
        Some((&self.sheet.puzzles[index], Page::Worksheet(Sheet { open: Some(index), ..self.sheet.clone() })))
    }

    fn neighbour_index(&self, forwards: bool) -> Option<usize> {
        let index = if forwards { self.open + 1 } else { self.open.checked_sub(1)? };
        (index / self.sheet.per_version() == self.open / self.sheet.per_version()).then_some(index)
    }

    /// Its message is whether to go forwards.
    pub fn view(&self, ui: &Ui<bool>, is_solved: bool) -> Html {
        let turn = |label, icon, forwards| {
            ui.button(label, forwards).only_icon(icon).enabled(self.neighbour_index(forwards).is_some())
        };
        let (count, has_next) = (self.sheet.per_version(), self.neighbour_index(true).is_some());
        let next =
            turn(say::next_puzzle(), Icon::Right, true).class(if is_solved && has_next { "primary" } else { "" });
        row(
            "lesson",
            [
                turn(say::previous_puzzle(), Icon::Left, false).hook("previous-puzzle").view(),
                ui.paragraph("", say::puzzle_of(self.open % count + 1, count)),
                next.hook("next-puzzle").view(),
            ],
        )
    }
}

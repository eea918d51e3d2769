//! Today's puzzle, and the streak.

use crate::board::{Piece, Size};
use crate::words::Phrase;
use crate::{Kind, Level, Puzzle, Recipe};

use super::commons::{Day, Memory};

pub fn puzzle(day: Day) -> Puzzle {
    let recipe = Recipe { kind: Kind::Runner, size: Size::Small, level: Level::Easy, hunter: Piece::Knight };
    recipe.puzzles(day.0 as u64).next().expect("the supply is endless")
}

/// Such as "2027-01-02".
pub fn date(_day: Day) -> Phrase {
    "".into()
}

pub fn record_win(_day: Day, _memory: &mut Memory) {}

/// Such as "5 days in a row", unless there is no streak.
pub fn streak_in_words(_today: Day, _memory: &Memory) -> Option<Phrase> {
    None
}

//! Which board a date gets.

use crate::app::commons::Day;
use crate::board::{Piece, Size};
use crate::{Kind, Level, Puzzle, Recipe};

use super::calendar::week_and_place;

/// The level and the fewest moves, from Monday to Sunday.
const WEEK: [(Level, u8); 7] = [
    (Level::Easy, 2),
    (Level::Easy, 3),
    (Level::Medium, 4),
    (Level::Medium, 5),
    (Level::Hard, 6),
    (Level::Hard, 7),
    (Level::Hard, 8),
];

pub fn puzzle(day: Day) -> Puzzle {
    let (level, moves) = WEEK[week_and_place(day).1];
    let recipe = Recipe { kind: Kind::Runner, size: Size::Small, level, hunter: Piece::Knight };
    let suits = |puzzle: &Puzzle| matches!(puzzle, Puzzle::Runner(start) if start.fewest_moves() == Some(moves));
    recipe.puzzles(day.0 as u64).find(suits).expect("the supply is endless")
}

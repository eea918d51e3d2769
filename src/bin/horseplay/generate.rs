//! `horseplay generate`.

use std::io::{self, Write};

use clap::error::ErrorKind;
use horseplay::board::Piece;
use horseplay::formats::{Link, Mode};
use horseplay::{Kind, Recipe};

use crate::arguments::{Order, seed_or_new};
use crate::failure::Failure;

pub fn run(&Order { puzzle: kind, size, level, hunter, seed, count }: &Order) -> Result<(), Failure> {
    if kind == Kind::Chess2 && hunter.is_some() {
        clap::Error::raw(ErrorKind::ArgumentConflict, "Chess 2 has no hunter; --hunter is for 'runner'\n").exit();
    }
    let recipe = Recipe { kind, size, level, hunter: hunter.unwrap_or(Piece::Knight) };
    let mut stdout = io::stdout().lock();
    for puzzle in recipe.puzzles(seed_or_new(seed)).take(count) {
        writeln!(stdout, "{}", Link::to(puzzle, Mode::Play))?;
    }
    Ok(())
}

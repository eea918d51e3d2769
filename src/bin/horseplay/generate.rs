//! `horseplay generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use clap::error::ErrorKind;
use horseplay::board::Piece;
use horseplay::formats::{Link, Mode};
use horseplay::{Kind, Recipe};

use crate::arguments::Order;
use crate::failure::Failure;

pub fn run(&Order { puzzle: kind, size, level, hunter, seed, count }: &Order) -> Result<(), Failure> {
    if kind == Kind::Chess2 && hunter.is_some() {
        clap::Error::raw(ErrorKind::ArgumentConflict, "Chess 2 has no hunter; --hunter is for 'runner'\n").exit();
    }
    let recipe = Recipe { kind, size, level, hunter: hunter.unwrap_or(Piece::Knight) };
    // The standard library seeds its hashers from the system's randomness.
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut stdout = io::stdout().lock();
    for puzzle in recipe.puzzles(seed).take(count) {
        writeln!(stdout, "{}", Link::to(puzzle, Mode::Play))?;
    }
    Ok(())
}

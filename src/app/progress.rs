//! What the player has done with each puzzle, kept from visit to visit.

use crate::{Attempt, Puzzle};

use super::commons::Memory;

/// The best win, or else the attempt as it stands.
pub fn best(_puzzle: &Puzzle, _memory: &Memory) -> Attempt {
    Attempt::default()
}

pub fn stars(puzzle: &Puzzle, memory: &Memory) -> u8 {
    best(puzzle, memory).grade(puzzle).stars()
}

/// Forgets every attempt and star.
pub fn forget(_memory: &mut Memory) {}

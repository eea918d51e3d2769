//! Seeded randomness that is the same natively and in wasm.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::board::{Bitboard, Square};

/// Every draw is a `u32`: a `usize` would differ between targets.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number from 0 up to but excluding `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit as u32) as usize
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: u8, high: u8) -> u8 {
        low + self.below(usize::from(high - low) + 1) as u8
    }

    /// True so many times in a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
        items
    }

    pub fn square(&mut self, mut squares: Bitboard) -> Option<Square> {
        if squares.is_empty() { None } else { squares.nth(self.below(squares.len())) }
    }
}

//! Seeded random input for property tests.

use std::fmt::Debug;

use horseplay::Puzzle;
use proptest::collection::{btree_map, btree_set};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::bridge;
use crate::plain::{Game, Grid};

const FIGURES: &[char] = &['K', 'Q', 'R', 'B', 'N', 'S', 'A', 'E'];

/// Checks so many values, and shrinks one that fails. `PROPTEST_RNG_SEED` picks other values.
pub fn for_all<T: Debug>(cases: u32, values: impl Strategy<Value = T>, check: impl Fn(T)) {
    let mut config = Config { cases, failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(2003);
    }
    let result = TestRunner::new(config).run(&values, |value| {
        check(value);
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Games with every hunter. The pieces keep to a patch of the board, since scattered ones nearly always lose.
pub fn games(side: i32, most_pawns: usize) -> impl Strategy<Value = Game> {
    let patch = (0..side - 2, prop_oneof![1 => Just(0), 2 => 0..side - 2], 3..=side, 3..=side);
    patch.prop_flat_map(move |(left, bottom, width, height)| {
        let spot = (left..side.min(left + width), bottom..side.min(bottom + height));
        let hunter = (spot.0.clone(), 0..spot.1.end);
        (select(FIGURES), hunter, btree_set(spot, 0..=most_pawns)).prop_map(move |(letter, hunter, mut pawns)| {
            pawns.remove(&hunter);
            Game { side, letter, hunter, pawns }
        })
    })
}

/// Games on both boards that the plain search solves quickly.
pub fn quick_games() -> impl Strategy<Value = Game> {
    prop_oneof![4 => games(8, 6), 1 => games(16, 4)]
}

/// Chess 2 boards from empty to crowded, most of them without a kraken.
pub fn grids() -> impl Strategy<Value = Grid> {
    (select(&[8, 16][..]), select(&[4, 12, 40][..]), select(&[7, 7, 8][..])).prop_flat_map(|(side, most, kinds)| {
        btree_map((0..side, 0..side), select(&FIGURES[..kinds]), 0..=most)
            .prop_map(move |letters| Grid { side, letters })
    })
}

pub fn puzzles() -> impl Strategy<Value = Puzzle> {
    prop_oneof![
        quick_games().prop_map(|game| Puzzle::Runner(bridge::runner(&game))),
        grids().prop_map(|grid| Puzzle::Chess2(bridge::chess2(&grid))),
    ]
}

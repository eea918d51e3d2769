//! What new puzzles promise.

use std::collections::HashSet;

use horseplay::board::{Piece, Size};
use horseplay::formats::Keyword;
use horseplay::{Kind, Level, Puzzle, Recipe};

use crate::bridge::{game, grid};
use crate::cases::rows;
use crate::plain::Game;

fn games(size: Size, level: Level, hunter: Piece, count: usize) -> Vec<Game> {
    let puzzles = Recipe { kind: Kind::Runner, size, level, hunter }.puzzles(11).take(count);
    puzzles.map(|puzzle| if let Puzzle::Runner(position) = puzzle { game(&position) } else { panic!() }).collect()
}

#[test]
fn a_knights_puzzle_has_one_solution_of_its_levels_length() {
    for (size, lengths) in [(Size::Small, [2..=3, 4..=5, 6..=8]), (Size::Large, [3..=5, 6..=9, 10..=16])] {
        for (level, lengths) in Level::ALL.into_iter().zip(lengths) {
            for game in games(size, level, Piece::Knight, 30) {
                let (moves, count) = game.solve().unwrap();
                assert!(lengths.contains(&moves) && count == 1, "{game:?}");
                assert!(level != Level::Hard || game.greedy() != Some(moves), "greed solves {game:?}");
            }
        }
    }
}

#[test]
fn every_hunters_puzzles_grow_with_the_level() {
    for (size, hunter) in Size::ALL.into_iter().flat_map(|size| Piece::FIGURES.map(|hunter| (size, hunter))) {
        let lengths = Level::ALL.map(|level| {
            let [game] = &games(size, level, hunter, 1)[..] else { panic!() };
            // A strong hunter on the large board is beyond the plain search.
            let solutions = crate::bridge::runner(game).solve().unwrap();
            let found = (usize::from(solutions.moves()), solutions.count());
            assert!(size == Size::Large || game.solve() == Some(found), "{game:?}");
            assert_eq!((game.letter, found.1), (hunter.letter(), 1));
            found.0
        });
        assert!(lengths.is_sorted_by(|easier, harder| easier < harder), "{hunter} on {size}: {lengths:?}");
    }
}

#[test]
fn chess_2_grows_in_pieces_fairies_and_blocked_lines() {
    for size in Size::ALL {
        let totals = Level::ALL.map(|level| {
            let mut totals = [0; 3];
            for puzzle in (Recipe { kind: Kind::Chess2, size, level, hunter: Piece::Knight }).puzzles(5).take(30) {
                let (grid, Puzzle::Chess2(position)) = (grid(&puzzle.board()), puzzle) else { panic!() };
                assert!((1..grid.letters.len()).contains(&grid.threatened().len()), "{grid:?}");
                totals[0] += grid.letters.len();
                totals[1] += grid.letters.values().filter(|letter| "SAE".contains(**letter)).count();
                totals[2] += position.occupied().map(|square| position.blocks(square).len()).sum::<usize>();
            }
            totals
        });
        assert!(
            totals.is_sorted_by(|easier, harder| (0..3).all(|trait_| easier[trait_] < harder[trait_])),
            "{totals:?}"
        );
    }
}

#[test]
fn a_thousand_hard_puzzles_are_nearly_all_different() {
    for (kind, size) in Kind::ALL.into_iter().flat_map(|kind| Size::ALL.map(|size| (kind, size))) {
        let recipe = Recipe { kind, size, level: Level::Hard, hunter: Piece::Knight };
        let boards: HashSet<_> = (0..1000).map(|seed| recipe.puzzles(seed).next().unwrap().board()).collect();
        assert!(boards.len() >= 950, "{recipe:?}: {}", boards.len());
    }
}

/// The page's tests hold the wasm build to the same table.
#[test]
fn a_seed_gives_its_recorded_puzzle() {
    for [kind, side, level, hunter, seed, board] in rows(include_str!("../cases/generated.tsv")) {
        let recipe = Recipe {
            kind: Kind::from_keyword(kind).unwrap(),
            size: Size::with_side(side.parse().unwrap()).unwrap(),
            level: Level::from_keyword(level).unwrap(),
            hunter: Piece::from_letter(hunter.parse().unwrap()).unwrap(),
        };
        assert_eq!(recipe.puzzles(seed.parse().unwrap()).next().unwrap().board().to_string(), board, "{recipe:?}");
    }
}

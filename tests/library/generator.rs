//! What new puzzles promise.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use horseplay::board::{Piece, Size};
use horseplay::formats::Keyword;
use horseplay::{Analysis, Kind, Level, Puzzle, Recipe};

use crate::arbitrary::{for_all, grids};
use crate::bridge::{chess2, game, grid, runner};
use crate::cases::rows;
use crate::plain::{Game, lines};

fn games(size: Size, level: Level, hunter: Piece, count: usize) -> Vec<Game> {
    let puzzles = Recipe { kind: Kind::Runner, size, level, hunter }.puzzles(11).take(count);
    puzzles.map(|puzzle| if let Puzzle::Runner(position) = puzzle { game(&position) } else { panic!() }).collect()
}

fn every_hunter() -> impl Iterator<Item = (Size, Piece)> {
    Size::ALL.into_iter().flat_map(|size| Piece::FIGURES.map(|hunter| (size, hunter)))
}

/// Each level's lengths, as the command's page has them.
fn promised(size: Size, hunter: Piece) -> [(Level, RangeInclusive<usize>); 3] {
    let [easy, medium, hard] = match (size, hunter) {
        (Size::Small, Piece::Knight | Piece::King) => [2..=3, 4..=5, 6..=8],
        (Size::Small, _) => [2..=3, 4..=5, 6..=7],
        (Size::Large, Piece::Knight | Piece::King) => [3..=5, 6..=9, 10..=13],
        (Size::Large, _) => [3..=4, 5..=6, 7..=9],
    };
    [(Level::Easy, easy), (Level::Medium, medium), (Level::Hard, hard)]
}

#[test]
fn a_puzzle_has_one_solution_of_its_levels_length_and_a_hard_one_defeats_greed() {
    for (size, hunter) in every_hunter() {
        // A strong hunter on the large board takes the plain search a long time.
        let count = if hunter == Piece::Knight { 30 } else { [4, 0][size as usize] };
        for (level, lengths) in promised(size, hunter) {
            for game in games(size, level, hunter, count) {
                let (moves, count) = game.solve().unwrap();
                assert!(lengths.contains(&moves) && count == 1 && game.letter == hunter.letter(), "{game:?}");
                let is_trap = hunter == Piece::Kraken || game.greedy() != Some(moves);
                assert!(level != Level::Hard || is_trap, "greed solves {game:?}");
            }
        }
    }
}

#[test]
fn a_hard_kraken_puzzle_punishes_taking_the_most_urgent_pawn_first() {
    fn urgency_wins(game: &Game) -> bool {
        let lowest = game.pawns.iter().map(|pawn| pawn.1).min();
        let takes_the_lowest = |next: &&Game| game.pawns.contains(&next.hunter) && Some(next.hunter.1) == lowest;
        game.wins_at_once() || game.successors().iter().filter(takes_the_lowest).any(urgency_wins)
    }
    for size in Size::ALL {
        assert!(!games(size, Level::Hard, Piece::Kraken, 10).iter().any(urgency_wins));
    }
}

#[test]
fn every_length_of_a_level_comes_about_equally_often_and_rates_as_that_level() {
    for (size, hunter) in every_hunter() {
        for (level, lengths) in promised(size, hunter) {
            let mut tally = BTreeMap::new();
            for game in games(size, level, hunter, 20 * lengths.clone().count()) {
                let analysis = Analysis::of(&Puzzle::Runner(runner(&game)));
                assert!(matches!(&analysis, Analysis::Wins(_, solutions) if solutions.count() == 1), "{game:?}");
                assert_eq!(analysis.level(), Some(level), "{game:?}");
                *tally.entry(analysis.rounds(0).len()).or_insert(0) += 1;
            }
            let is_even = tally.keys().copied().eq(lengths) && tally.values().all(|count| (9..=32).contains(count));
            assert!(is_even, "{hunter} on {size}, {level:?}: {tally:?}");
        }
    }
}

#[test]
fn quiet_moves_come_in_gradually() {
    for (size, hunter) in [(Size::Small, Piece::Knight), (Size::Large, Piece::Knight), (Size::Small, Piece::Queen)] {
        let waits = |game: &&Game| usize::from(runner(game).fewest_moves().unwrap()) > game.pawns.len();
        let [easy, medium, hard] = Level::ALL.map(|level| games(size, level, hunter, 100).iter().filter(waits).count());
        assert!(25 <= easy && easy < medium && medium <= 95 && hard == 100, "{hunter}: {easy}, {medium}, {hard}");
    }
}

#[test]
fn any_board_rates_by_its_length_its_solutions_and_its_trap() {
    // Random boards are short or impossible, so these are puzzles with a pawn more or less.
    let mut seen = HashSet::new();
    for hunter in [Piece::Knight, Piece::King, Piece::Bishop] {
        let puzzles = Level::ALL.into_iter().flat_map(|level| games(Size::Small, level, hunter, 8));
        for puzzle in puzzles {
            for &toggled in puzzle.pawns.iter().chain(&[(3, 7)]).filter(|&&spot| spot != puzzle.hunter) {
                let game = Game { pawns: &puzzle.pawns ^ &[toggled].into(), ..puzzle };
                let expected = game.solve().map(|(moves, count)| {
                    let by_length = usize::from(moves >= 4) + usize::from(moves >= 6);
                    let is_lowered = count > 8 || moves >= 6 && game.greedy() == Some(moves);
                    seen.insert((by_length, is_lowered));
                    Level::ALL[by_length.saturating_sub(is_lowered.into())]
                });
                assert_eq!(Analysis::of(&Puzzle::Runner(runner(&game))).level(), expected, "{game:?}");
            }
        }
    }
    assert!([(1, false), (1, true), (2, false), (2, true)].iter().all(|case| seen.contains(case)), "{seen:?}");
    let without_pawns = Game { side: 8, letter: 'N', hunter: (0, 0), pawns: [].into() };
    assert_eq!(Analysis::of(&Puzzle::Runner(runner(&without_pawns))).level(), None);
}

#[test]
fn any_chess_2_board_rates_by_its_pieces_and_what_they_do() {
    for_all(300, grids(), |grid| {
        let (count, letters) = (grid.letters.len(), String::from_iter(grid.letters.values()));
        let safe = || grid.letters.keys().filter(|spot| !grid.threatened().contains(spot));
        let open_lines = grid.letters.iter().flat_map(|(&from, &letter)| lines(letter, from, grid.side, |_| false));
        let in_line: HashSet<_> = open_lines.flatten().collect();
        let profiles = if grid.side == 8 { [(6, 1, 1), (9, 3, 2)] } else { [(10, 2, 1), (16, 5, 3)] };
        let level = profiles.iter().rposition(|profile| count >= profile.0).map_or(0, |index| {
            let fits = letters.matches(['S', 'A']).count() >= profiles[index].1
                && safe().filter(|spot| in_line.contains(spot)).count() >= profiles[index].2
                && (count..=3 * count).contains(&(4 * safe().count()));
            if letters.contains('E') { 0 } else { index + usize::from(fits) }
        });
        assert_eq!(Analysis::of(&Puzzle::Chess2(chess2(&grid))).level(), (count >= 2).then_some(Level::ALL[level]));
    });
}

#[test]
fn chess_2_grows_in_pieces_fairies_and_blocked_lines() {
    for size in Size::ALL {
        let totals = Level::ALL.map(|level| {
            let mut totals = [0; 3];
            for puzzle in (Recipe { kind: Kind::Chess2, size, level, hunter: Piece::Knight }).puzzles(5).take(30) {
                assert_eq!(Analysis::of(&puzzle).level(), Some(level));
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

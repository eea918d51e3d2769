//! Holds every board of the course to what its chapter says of it, by the plain rules.

use std::collections::BTreeSet;

use crate::bridge::grid;
use crate::cases::rows;
use crate::plain::{Game, Grid, JUMPS, Spot, Turn};

fn table() -> Vec<[&'static str; 3]> {
    rows(include_str!("../../src/app/course/boards.tsv"))
}

fn grids(chapter: &str, kind: &str) -> [Grid; 6] {
    let rows = table().into_iter().filter(|row| row[..2] == [chapter, kind]);
    rows.map(|[.., board]| grid(&board.parse().unwrap())).collect::<Vec<_>>().try_into().unwrap()
}

fn games(chapter: &str) -> [Game; 6] {
    grids(chapter, "runner").map(|Grid { side, letters }| {
        let (&hunter, &letter) = letters.iter().find(|(_, letter)| **letter != 'p').unwrap();
        Game { side, letter, hunter, pawns: letters.into_keys().filter(|&spot| spot != hunter).collect() }
    })
}

/// A chapter of knight's puzzles, which take so many moves.
fn knights(chapter: &str, lengths: [usize; 6]) -> [Game; 6] {
    let games = games(chapter);
    assert!(games.iter().all(|game| game.letter == 'N'));
    assert_eq!(games.each_ref().map(Game::fewest), lengths.map(Some));
    assert!(lengths.is_sorted() && lengths.windows(2).all(|pair| pair[1] - pair[0] <= 1), "it rises gently");
    games
}

fn moves_to_win_by(game: &Game, to: Spot) -> Option<usize> {
    match game.play(to) {
        Turn::Won => Some(1),
        Turn::Lost => None,
        Turn::Next(next) => Some(next.fewest()? + 1),
    }
}

/// The only shortest solution: each position with the move from it.
fn only_solution(game: &Game) -> Vec<(Game, Spot)> {
    let (fewest, count) = game.solve().unwrap();
    assert_eq!(count, 1, "{game:?}");
    let to = game.moves().into_iter().find(|&to| moves_to_win_by(game, to) == Some(fewest)).unwrap();
    let rest = if let Turn::Next(next) = game.play(to) { only_solution(&next) } else { Vec::new() };
    [vec![(game.clone(), to)], rest].concat()
}

fn catches(game: &Game) -> Vec<Spot> {
    game.moves().into_iter().filter(|to| game.pawns.contains(to)).collect()
}

fn winning_catches(game: &Game) -> Vec<Spot> {
    catches(game).into_iter().filter(|&to| moves_to_win_by(game, to).is_some()).collect()
}

fn lowest_rank(game: &Game) -> i32 {
    game.pawns.iter().map(|pawn| pawn.1).min().unwrap()
}

fn step((game, to): &(Game, Spot)) -> Spot {
    (to.0 - game.hunter.0, to.1 - game.hunter.1)
}

#[test]
fn there_are_48_boards_and_no_two_alike() {
    assert_eq!(table().len(), 48);
    assert_eq!(table().iter().map(|[.., board]| board).collect::<BTreeSet<_>>().len(), 48);
}

#[test]
fn first_jumps_always_have_one_pawn_in_reach() {
    let games = knights("1", [1, 1, 2, 2, 3, 4]);
    let solutions = games.each_ref().map(only_solution);
    for (game, to) in solutions.iter().flatten() {
        assert_eq!(catches(game), [*to]);
    }
    assert!(solutions.iter().flatten().map(step).collect::<BTreeSet<_>>().len() >= 5, "the L points any way");
    let (knight, (files, _)) = (games[3].hunter, step(&solutions[3][0]));
    assert!(games[3].pawns.contains(&(knight.0 + files / 2, knight.1)), "a pawn is jumped over");
    let meets_a_king = solutions.map(|solution| solution.iter().any(|(game, _)| lowest_rank(game) == 0));
    assert_eq!(meets_a_king, [false, false, false, false, true, false]);
}

#[test]
fn aiming_ahead_takes_a_quiet_move_and_has_no_trap() {
    let games = knights("2", [2, 2, 2, 3, 3, 3]);
    assert_eq!(games.each_ref().map(|game| game.pawns.len()), [1, 1, 1, 2, 2, 1]);
    for game in &games {
        assert!(game.fewest().unwrap() > game.pawns.len());
        assert_eq!(game.greedy(), game.fewest(), "{game:?}");
    }
}

#[test]
fn who_first_offers_two_catches_of_which_one_wins() {
    let games = knights("3", [2, 2, 2, 3, 3, 4]);
    for game in &games {
        assert_eq!(catches(game).len(), 2, "{game:?}");
        assert_eq!(winning_catches(game), [only_solution(game)[0].1]);
        assert_eq!(game.fewest(), Some(game.pawns.len()), "every move catches");
    }
    assert_eq!(lowest_rank(&games[0]), 0);
    let lowest_is_first = games.map(|game| winning_catches(&game)[0].1 == lowest_rank(&game));
    assert_eq!(lowest_is_first, [true, true, false, true, false, false]);
}

#[test]
fn waiting_is_needed_since_every_first_catch_loses() {
    for game in knights("4", [3, 3, 4, 4, 4, 5]) {
        assert!(!catches(&game).is_empty() && winning_catches(&game).is_empty(), "{game:?}");
        let (before, to) = only_solution(&game).into_iter().find(|(game, to)| game.pawns.contains(to)).unwrap();
        assert_eq!(to.1, lowest_rank(&before), "the pawn with the least time comes first");
    }
}

#[test]
fn big_hunts_have_one_solution_which_greed_misses() {
    let games = knights("5", [5, 5, 6, 6, 7, 7]);
    for game in &games {
        assert_eq!(game.solve().unwrap().1, 1);
        assert_ne!(game.greedy(), game.fewest(), "{game:?}");
    }
    assert_eq!(lowest_rank(&games[0]), 2, "its tip counts to three");
}

#[test]
fn half_of_can_it_be_done_cannot_each_for_its_own_reason() {
    let games = games("6");
    assert_eq!(games.each_ref().map(Game::fewest), [None, Some(3), None, None, Some(3), Some(4)]);
    let colour = |(file, rank): Spot| (file + rank) % 2;
    let shares_a_colour = |game: &Game| game.pawns.iter().any(|&pawn| colour(pawn) == colour(game.hunter));
    assert_eq!(games.each_ref().map(shares_a_colour), [true, false, false, false, false, false]);
    let alone = |game: &Game, pawn| Game { pawns: [pawn].into(), ..game.clone() }.fewest();
    let each_can_be_caught = |game: &Game| game.pawns.iter().all(|&pawn| alone(game, pawn).is_some());
    assert_eq!(games.each_ref().map(each_can_be_caught), [false, true, false, true, true, true]);
}

#[test]
fn other_hunters_each_need_what_is_new_about_them() {
    let games = games("7");
    assert_eq!(games.each_ref().map(|game| game.letter), ['R', 'B', 'K', 'A', 'S', 'E']);
    assert_eq!(games.each_ref().map(Game::fewest), [2, 2, 3, 3, 3, 4].map(Some));
    let [rook, bishop, king, archbishop, nightrider, kraken] = &games;
    assert!(catches(rook).is_empty(), "it has to aim ahead");
    assert_eq!(bishop.pawns.iter().map(|pawn| (pawn.0 + pawn.1) % 2).collect::<BTreeSet<_>>().len(), 2);
    for game in [king, kraken] {
        let can_be_stepped_on = |game: &Game| game.moves().iter().any(|to| game.pawns.contains(&(to.0, to.1 + 1)));
        assert!(only_solution(game).iter().any(|(game, _)| can_be_stepped_on(game)));
    }
    for game in [archbishop, nightrider] {
        let is_one_jump: BTreeSet<_> = only_solution(game).iter().map(|it| JUMPS.contains(&step(it))).collect();
        assert_eq!(is_one_jump.len(), 2, "{game:?}");
    }
}

#[test]
fn chess_2_always_has_a_safe_piece_and_brings_in_shields() {
    let grids = grids("8", "chess2");
    let letters = |grid: &Grid, spots: BTreeSet<Spot>| spots.iter().map(|spot| grid.letters[spot]).collect::<String>();
    let threatened = grids.each_ref().map(|grid| letters(grid, grid.threatened()));
    assert_eq!(threatened, ["N", "NR", "QNB", "NRB", "KR", "KRNQ"]);
    assert!(grids.iter().all(|grid| grid.threatened().len() < grid.letters.len()));
    let has_a_shield = |grid: &Grid| {
        grid.letters.keys().any(|shield| {
            let mut without = grid.clone();
            without.letters.remove(shield);
            !without.threatened().is_subset(&grid.threatened())
        })
    };
    assert!([2, 4].iter().all(|&place| has_a_shield(&grids[place])) && !grids[..2].iter().any(has_a_shield));
}

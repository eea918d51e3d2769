//! Made test input is valid, and catches solvers that each make one typical mistake.

use std::collections::{BTreeSet, VecDeque};

use horseplay::formats::contest::{Answer, test_input};
use horseplay::{Kind, Puzzle};

use crate::bridge::{game, grid};
use crate::laws;
use crate::plain::{self, Game, Grid, JUMPS, Spot};

const CASES: usize = 20;
const SEEDS: u64 = 25;

/// Each case of a made file, with its answer as a number.
fn made(kind: Kind, seed: u64) -> Vec<(Puzzle, Option<usize>)> {
    let reading = laws::read(kind, [test_input(kind, CASES, seed).as_bytes()]);
    assert_eq!((reading.cases.len(), reading.notices, reading.result), (CASES, vec![], Ok(())));
    let number = |answer| if let Answer::Number(number) = answer { Some(usize::from(number)) } else { None };
    reading.cases.into_iter().map(|(answer, _, _, puzzle)| (puzzle, number(answer))).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunnerSlip {
    NoMoveToCatchAKing,
    TwoMovesToCatchAKing,
    StartingKingLoses,
    PawnsMoveFirst,
    SevenMovesAtMost,
    NoSquareTwice,
    WrapsRoundTheEdge,
    DepthFirst,
    Greedy,
    EachPawnAlone,
}

pub fn runner_answer(game: &Game, slip: Option<RunnerSlip>) -> Option<usize> {
    use RunnerSlip::*;
    let has = |this| slip == Some(this);
    match slip {
        Some(Greedy) => return game.greedy(),
        Some(EachPawnAlone) if game.fewest().is_none() => {
            return game.pawns.iter().map(|&pawn| Game { pawns: [pawn].into(), ..*game }.fewest()).sum();
        }
        Some(StartingKingLoses) if game.pawns.iter().any(|pawn| pawn.1 == 0) => return None,
        _ => {}
    }
    let pawns: Vec<Spot> = game.pawns.iter().copied().collect();
    let last_rank = i32::from(has(NoMoveToCatchAKing)) - i32::from(has(TwoMovesToCatchAKing));
    let (mut queue, mut seen) = (VecDeque::from([(game.hunter, pawns, 0)]), BTreeSet::new());
    while let Some((knight, pawns, round)) = if has(DepthFirst) { queue.pop_back() } else { queue.pop_front() } {
        let fallen = round + i32::from(has(PawnsMoveFirst));
        for jump in JUMPS.iter().filter(|_| !(has(SevenMovesAtMost) && round == 7)) {
            let (file, rank) = (knight.0 + jump.0, knight.1 + jump.1);
            let to =
                if has(WrapsRoundTheEdge) { (file.rem_euclid(8), rank - file.div_euclid(8)) } else { (file, rank) };
            if !(0..8).contains(&to.0) || !(last_rank.min(0)..8).contains(&to.1) {
                continue;
            }
            let left: Vec<_> = pawns.iter().copied().filter(|pawn| (pawn.0, pawn.1 - fallen) != to).collect();
            let key = if has(NoSquareTwice) { (to, Vec::new(), 0) } else { (to, left.clone(), round) };
            if left.is_empty() {
                return Some(round as usize + 1);
            } else if left.iter().all(|pawn| pawn.1 - fallen > last_rank) && seen.insert(key) {
                queue.push_back((to, left, round + 1));
            }
        }
    }
    None
}

#[test]
fn runner_input_catches_every_slip() {
    use RunnerSlip::*;
    for seed in 0..SEEDS {
        let as_game = |puzzle| if let Puzzle::Runner(position) = puzzle { game(&position) } else { panic!() };
        let cases: Vec<_> =
            made(Kind::Runner, seed).into_iter().map(|(puzzle, answer)| (as_game(puzzle), answer)).collect();
        let passes = |slip| cases.iter().all(|(game, answer)| runner_answer(game, slip) == *answer);
        assert!(passes(None), "seed {seed} fails a right program");
        assert!(cases.iter().any(|(game, answer)| game.pawns.len() == 8 && answer.is_some()));
        for slip in [
            NoMoveToCatchAKing,
            TwoMovesToCatchAKing,
            StartingKingLoses,
            PawnsMoveFirst,
            SevenMovesAtMost,
            NoSquareTwice,
            WrapsRoundTheEdge,
            DepthFirst,
            Greedy,
            EachPawnAlone,
        ] {
            assert!(!passes(Some(slip)), "seed {seed} misses {slip:?}");
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chess2Slip {
    MovesAs(char, char),
    PassesThrough(&'static str),
    Range(&'static str, usize),
    KrakenTakesItself,
    KrakensAreSafe,
    KrakenEndsTheSearch,
    CountsAttacks,
}

pub fn chess2_answer(grid: &Grid, slip: Option<Chess2Slip>) -> usize {
    use Chess2Slip::*;
    let mut victims = Vec::new();
    for (&from, &letter) in &grid.letters {
        let (mut moves_as, mut is_blocked, mut range) = (letter, true, usize::MAX);
        match slip {
            Some(MovesAs(piece, other)) if piece == letter => moves_as = other,
            Some(PassesThrough(pieces)) => is_blocked = !pieces.contains(letter),
            Some(Range(pieces, most)) if pieces.contains(letter) => range = most,
            Some(KrakenTakesItself) if letter == 'E' => victims.push(from),
            Some(KrakenEndsTheSearch) if letter != 'E' && grid.letters.values().any(|&other| other == 'E') => range = 0,
            _ => {}
        }
        let lines = plain::lines(moves_as, from, grid.side, |spot| is_blocked && grid.letters.contains_key(&spot));
        victims.extend(lines.into_iter().flat_map(|line| line.into_iter().take(range)));
    }
    victims.retain(|to| grid.letters.get(to).is_some_and(|&letter| slip != Some(KrakensAreSafe) || letter != 'E'));
    if slip == Some(CountsAttacks) { victims.len() } else { BTreeSet::from_iter(victims).len() }
}

#[test]
fn chess2_input_catches_every_slip() {
    use Chess2Slip::*;
    for seed in 0..SEEDS {
        let cases: Vec<_> =
            made(Kind::Chess2, seed).into_iter().map(|(puzzle, answer)| (grid(&puzzle.board()), answer)).collect();
        assert!(cases.iter().all(|(grid, _)| (3..=64).contains(&grid.letters.len())));
        let passes = |slip| cases.iter().all(|(grid, answer)| Some(chess2_answer(grid, slip)) == *answer);
        assert!(passes(None), "seed {seed} fails a right program");
        for slip in [
            MovesAs('S', 'N'),
            MovesAs('A', 'N'),
            MovesAs('A', 'B'),
            MovesAs('K', 'Q'),
            MovesAs('N', 'S'),
            PassesThrough("S"),
            PassesThrough("QRB"),
            Range("S", 2),
            Range("A", 7),
            Range("QR", 14),
            KrakenTakesItself,
            KrakensAreSafe,
            KrakenEndsTheSearch,
            CountsAttacks,
        ] {
            assert!(!passes(Some(slip)), "seed {seed} misses {slip:?}");
        }
    }
}

#[test]
fn a_seed_gives_one_file() {
    for kind in Kind::ALL {
        assert_eq!(test_input(kind, CASES, 1), test_input(kind, CASES, 1));
        assert_ne!(test_input(kind, CASES, 1), test_input(kind, CASES, 2));
    }
}

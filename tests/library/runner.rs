//! Runner Pawns against the plain search.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use horseplay::runner::{Conflict, Outcome, Reason, Solver, WhatIf};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::arbitrary::{for_all, games, quick_games};
use crate::bridge::{self, runner, spot, spot_set, square};
use crate::plain::{Game, Turn, spots};

#[test]
fn finds_and_counts_every_shortest_solution() {
    let (solver, outcomes) = (RefCell::new(Solver::default()), RefCell::new(HashSet::new()));
    for_all(3000, quick_games(), |game| {
        let (position, expected) = (runner(&game), game.solve());
        outcomes.borrow_mut().insert((game.side, game.letter, expected.is_some()));
        let solutions = position.solve();
        assert_eq!(solutions.as_ref().map(|all| (all.moves().into(), all.count())), expected);
        assert_eq!(solver.borrow_mut().fewest_moves(&position).map(usize::from), expected.map(|(moves, _)| moves));

        let Some(solutions) = solutions else { return };
        let listed = solutions.count().min(300);
        let paths: BTreeSet<Vec<_>> =
            (0..listed).map(|index| solutions.path(index).unwrap().into_iter().map(spot).collect()).collect();
        assert_eq!(paths.len() as u64, listed, "some paths are the same");
        assert!(paths.iter().all(|path| path.len() == usize::from(solutions.moves()) && game.is_won_by(path)));
        assert_eq!(solutions.path(solutions.count()), None);
    });
    assert_eq!(outcomes.borrow().len(), 2 * 8 * 2, "every hunter should win and lose on both boards");
}

#[test]
fn plays_every_move_by_the_rules() {
    for_all(1000, prop_oneof![games(8, 9), games(16, 9)], |game| {
        let position = runner(&game);
        assert_eq!(spot_set(position.moves()), game.moves().into_iter().collect());
        assert_eq!(position.is_too_late(), game.is_too_late());
        for to in game.moves() {
            let round = position.play(square(to));
            assert_eq!((spot(round.from), spot(round.to), round.catches), (game.hunter, to, game.pawns.contains(&to)));
            let survives = |pawn| spot(pawn) != to && game.pawns.contains(&spot(pawn));
            match (round.outcome, game.play(to)) {
                (Outcome::Playing, Turn::Next(next)) => assert_eq!(bridge::game(&round.after), next),
                (Outcome::Won, Turn::Won) => assert!(round.after.pawns().is_empty()),
                (Outcome::Escaped(pawn), Turn::Lost) => assert!(survives(pawn) && pawn.rank() == 0),
                (Outcome::Trampled(pawn), Turn::Lost) => assert!(survives(pawn) && spot(pawn) == (to.0, to.1 + 1)),
                (outcome, _) => panic!("{outcome:?} is wrong after {to:?}"),
            }
        }
    });
}

#[test]
fn hints_and_replays_hold_along_any_game() {
    for_all(300, (games(8, 5), vec(any::<Index>(), 8)), |(start, choices)| {
        let (mut game, mut path) = (start.clone(), Vec::new());
        for choice in choices.iter().filter(|_| !start.pawns.is_empty()) {
            let hint = runner(&game).solve().map(|all| all.path(0).unwrap().into_iter().map(spot).collect::<Vec<_>>());
            assert_eq!(hint.as_ref().map(Vec::len), game.fewest());
            assert!(hint.is_none_or(|hint| game.is_won_by(&hint)));

            let to = *choice.get(&game.moves());
            path.push(square(to));
            let Turn::Next(next) = game.play(to) else { break };
            assert_eq!(runner(&start).replay(&path).last().unwrap().after, runner(&next));
            game = next;
        }
        let played = runner(&start).replay(&path);
        assert_eq!(played.iter().map(|round| round.to).collect::<Vec<_>>(), path);
        assert_eq!(runner(&start).replay(&[&path[..], &path[..]].concat()), played, "it goes on after the end");
        assert_eq!(runner(&start).replay(&[square(start.hunter)]), [], "it lets the hunter pass");
    });
}

#[test]
fn a_conflict_has_no_pawn_to_spare_and_a_true_reason() {
    let reasons = RefCell::new(HashSet::new());
    for_all(800, quick_games(), |game| {
        let Some(Conflict { pawns, reason }) = runner(&game).conflict() else {
            return assert!(game.fewest().is_some());
        };
        assert!(pawns.is_sorted());
        let pawns = spot_set(pawns);
        assert!(pawns.is_subset(&game.pawns));
        assert_eq!(Game { pawns: pawns.clone(), ..game }.fewest(), None);
        for &spared in &pawns {
            assert!(Game { pawns: &pawns - &[spared].into(), ..game }.fewest().is_some());
        }

        let last_deadline = pawns.iter().map(|pawn| pawn.1 as usize + 1).max().unwrap();
        let is_hunters_colour = |&(file, rank)| (file + rank + game.hunter.0 + game.hunter.1) % 2 == 0;
        assert!(match reason {
            Reason::WrongColour => game.letter == 'N' && pawns.len() == 1 && pawns.iter().all(is_hunters_colour),
            Reason::OutOfReach { moves } => pawns.len() == 1 && last_deadline == usize::from(moves),
            Reason::TooMany { moves } => pawns.len() > last_deadline && last_deadline == usize::from(moves),
            Reason::Exclusive => (2..=last_deadline).contains(&pawns.len()),
        });
        reasons.borrow_mut().insert(discriminant(&reason));
    });
    assert_eq!(reasons.borrow().len(), 4, "every reason should come up");
}

#[test]
fn maps_answer_for_every_free_square() {
    for_all(24, prop_oneof![7 => games(8, 3), 1 => games(16, 1)], |game| {
        let map = |change| -> BTreeSet<_> {
            runner(&game).what_if(change).map(|(square, moves)| (spot(square), moves.map(usize::from))).collect()
        };
        let free = || spots(game.side).filter(|spot| !game.pawns.contains(spot));
        let moved = free().map(|hunter| (hunter, Game { hunter, ..game.clone() }.fewest()));
        assert_eq!(map(WhatIf::HunterStarts), moved.collect());
        let with_pawn = |pawn| (pawn, Game { pawns: &game.pawns | &[pawn].into(), ..game }.fewest());
        assert_eq!(map(WhatIf::PawnAdded), free().filter(|&spot| spot != game.hunter).map(with_pawn).collect());
    });
}

#[test]
fn a_full_board_is_lost() {
    for (side, letter) in [(8, 'N'), (8, 'E'), (16, 'Q'), (16, 'E')] {
        let position = runner(&Game { side, letter, hunter: (0, 0), pawns: spots(side).skip(1).collect() });
        assert!(position.solve().is_none() && position.conflict().is_some());
    }
}

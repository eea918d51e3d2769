//! What Build tells a composer, against the plain rules.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use horseplay::board::{Piece, Size};
use horseplay::runner::{Position, WhatIf};
use horseplay::{Kind, Level, Puzzle, Recipe};
use proptest::prelude::*;
use proptest::sample::select;

use crate::arbitrary::{for_all, games};
use crate::bridge::{game, runner, spot, spot_set};
use crate::cases::rows;
use crate::plain::{Game, Spot, Turn, spots};

/// Random boards are short or impossible, so half of these are puzzles.
fn boards(most_pawns: usize) -> impl Strategy<Value = Game> {
    let puzzle =
        (select(&Piece::FIGURES[..]), select(&Level::ALL[..]), any::<u64>()).prop_map(|(hunter, level, seed)| {
            let recipe = Recipe { kind: Kind::Runner, size: Size::Small, level, hunter };
            let Some(Puzzle::Runner(position)) = recipe.puzzles(seed).next() else { panic!() };
            game(&position)
        });
    prop_oneof![games(8, most_pawns), puzzle.prop_filter("pawns", move |game| game.pawns.len() <= most_pawns)]
}

/// The first moves of every soonest way to land on a pawn that no other is about to step on.
fn heading_for_a_catch(start: &Game) -> BTreeSet<Spot> {
    let can_catch =
        |game: &Game| game.moves().iter().any(|to| game.pawns.contains(to) && !game.pawns.contains(&(to.0, to.1 + 1)));
    if can_catch(start) {
        return BTreeSet::new();
    }
    let mut layer: BTreeSet<_> = start.successors().into_iter().map(|game| (game.hunter, game)).collect();
    while !layer.is_empty() && !layer.iter().any(|(_, game)| can_catch(game)) {
        layer =
            layer.iter().flat_map(|(first, game)| game.successors().into_iter().map(|next| (*first, next))).collect();
    }
    layer.iter().filter(|(_, game)| can_catch(game)).map(|&(first, _)| first).collect()
}

#[test]
fn traps_are_the_tempting_first_moves_that_start_no_shortest_solution() {
    let costs = RefCell::new(BTreeSet::new());
    for_all(200, boards(6), |game| {
        let mut expected = BTreeMap::new();
        if let Some(fewest) = game.fewest() {
            let heading = heading_for_a_catch(&game);
            for to in game.moves().into_iter().filter(|to| game.pawns.contains(to) || heading.contains(to)) {
                let moves = match game.play(to) {
                    Turn::Won => Some(1),
                    Turn::Lost => None,
                    Turn::Next(next) => next.fewest().map(|moves| moves + 1),
                };
                expected.extend((moves != Some(fewest)).then_some((to, moves.map(|moves| (moves - fewest) as u8))));
            }
        }
        let traps = runner(&game).appraise().traps;
        costs.borrow_mut().extend(traps.iter().map(|trap| trap.extra_moves));
        assert_eq!(BTreeMap::from_iter(traps.iter().map(|trap| (spot(trap.to), trap.extra_moves))), expected);
    });
    assert!(costs.borrow().is_superset(&[None, Some(1), Some(2)].into()), "{costs:?}");
}

#[test]
fn without_an_idle_pawn_the_answer_is_the_same() {
    let winnable = RefCell::new(BTreeSet::new());
    for_all(120, boards(5), |game| {
        let answer = game.solve();
        let is_idle = |pawn: &Spot| Game { pawns: &game.pawns - &[*pawn].into(), ..game }.solve() == answer;
        let expected: BTreeSet<_> = game.pawns.iter().copied().filter(is_idle).collect();
        winnable.borrow_mut().extend(expected.first().map(|_| answer.is_some()));
        assert_eq!(spot_set(runner(&game).appraise().idle_pawns), expected);
    });
    assert_eq!(winnable.borrow().len(), 2, "idle pawns should come up on won and on lost boards");
}

#[test]
fn a_pinning_pawn_leaves_one_shortest_solution() {
    let found = RefCell::new(0);
    for_all(24, prop_oneof![7 => boards(3), 1 => games(16, 1)], |game| {
        let free = spots(game.side).filter(|spot| !game.pawns.contains(spot) && *spot != game.hunter);
        let pinning = |pawn| match (Game { pawns: &game.pawns | &[pawn].into(), ..game }).solve() {
            Some((moves, 1)) => Some((pawn, moves as u8)),
            _ => None,
        };
        let map: BTreeMap<_, _> = runner(&game).pinning_pawns().map(|(pawn, moves)| (spot(pawn), moves)).collect();
        *found.borrow_mut() += map.len();
        assert_eq!(map, free.filter_map(pinning).collect());
    });
    assert!(*found.borrow() > 24);
}

/// They are beyond the plain search, so each map's short cuts are held to the solver, on a sample of the squares.
#[test]
fn the_costliest_boards_have_the_maps_that_solving_each_square_gives() {
    for [text, _] in rows(include_str!("../cases/slow.tsv")) {
        let position = Position::try_from(&text.parse().unwrap()).unwrap();
        let game = game(&position);
        for (start, moves) in position.what_if(WhatIf::HunterStarts).step_by(23) {
            assert_eq!(runner(&Game { hunter: spot(start), ..game.clone() }).fewest_moves(), moves, "{text}, {start}");
        }
        let pinning: BTreeMap<_, _> = position.pinning_pawns().collect();
        for (pawn, moves) in position.what_if(WhatIf::PawnAdded).step_by(7) {
            let solutions = runner(&Game { pawns: &game.pawns | &[spot(pawn)].into(), ..game }).solve();
            assert_eq!(solutions.as_ref().map(|all| all.moves()), moves, "{text}, {pawn}");
            assert_eq!(solutions.filter(|all| all.count() == 1).and(moves), pinning.get(&pawn).copied());
        }
    }
}

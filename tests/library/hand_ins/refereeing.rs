//! The referee against the plain rules.

use horseplay::board::Square;
use horseplay::formats::hand_in::{Misstep, Referee, Ruling};
use horseplay::{Attempt, Grade, Puzzle};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::arbitrary::{for_all, games, grids};
use crate::bridge;
use crate::plain::{self, Game, Spot, Turn};

/// Legal moves, with the fewest that were left to go after each. A flag picks among those that keep a win.
fn walk(start: &Game, choices: &[(bool, Index)]) -> Vec<(Spot, Option<usize>)> {
    let (mut game, mut path) = (start.clone(), Vec::new());
    for (is_careful, choice) in choices {
        let to_go = |to| match game.play(to) {
            Turn::Won => Some(0),
            Turn::Lost => None,
            Turn::Next(next) => next.fewest(),
        };
        let mut moves: Vec<_> = game.moves().into_iter().take(12).map(|to| (to, to_go(to))).collect();
        if *is_careful && moves.iter().any(|(_, to_go)| to_go.is_some()) {
            moves.retain(|(_, to_go)| to_go.is_some());
        }
        if moves.is_empty() || game.pawns.is_empty() {
            break;
        }
        let &(to, to_go) = choice.get(&moves);
        path.push((to, to_go));
        let Turn::Next(next) = game.play(to) else { break };
        game = next;
    }
    path
}

#[test]
fn a_chase_goes_wrong_where_the_plain_rules_say() {
    for_all(300, (games(8, 3), vec((prop::bool::weighted(0.8), any::<Index>()), 1..9)), |(game, choices)| {
        let (start, path) = (bridge::runner(&game), walk(&game, &choices));
        let spots: Vec<_> = path.iter().map(|&(to, _)| to).collect();
        let attempt = Attempt { squares: spots.iter().copied().map(bridge::square).collect(), ..Attempt::default() };
        let loses = path.iter().position(|(_, to_go)| to_go.is_none()).map(Misstep::Loses);
        let slows = |fewest| (0..path.len()).find(|&at| path[at].1.is_some_and(|to_go| at + 1 + to_go > fewest));
        let expected = game.fewest().and_then(|fewest| loses.or(slows(fewest).map(Misstep::Slows)));
        let stars = match !spots.is_empty() && game.is_won_by(&spots) {
            true if game.fewest() == Some(spots.len()) => 3,
            is_won => u8::from(is_won),
        };
        let mut referee = Referee::default();
        assert_eq!(referee.misstep(&start, &start.replay(&attempt.squares)), expected);
        let ruling = referee.rule(&Puzzle::Runner(start), &attempt);
        assert!(matches!(ruling, Ruling::Fair(grade) if grade.stars() == stars), "{ruling:?}");
    });
}

#[test]
fn a_move_that_cannot_be_made_earns_nothing() {
    for_all(100, (games(8, 3), any::<bool>()), |(game, submitted)| {
        let (puzzle, mut referee) = (Puzzle::Runner(bridge::runner(&game)), Referee::default());
        for square in plain::spots(9).filter(|spot| !game.moves().contains(spot)).map(bridge::square) {
            let attempt = Attempt { squares: vec![square], submitted, ..Attempt::default() };
            assert_eq!(referee.rule(&puzzle, &attempt), Ruling::Illegal(square));
        }
    });
}

#[test]
fn marks_win_only_on_the_threatened_pieces() {
    for_all(200, grids(), |grid| {
        let rule = |squares: Vec<Square>| {
            let attempt = Attempt { squares, submitted: true, ..Attempt::default() };
            Referee::default().rule(&Puzzle::Chess2(bridge::chess2(&grid)), &attempt)
        };
        let right: Vec<_> = grid.threatened().into_iter().map(bridge::square).collect();
        assert_eq!(rule(right.clone()), Ruling::Fair(Grade::Won { stars: 3 }));
        if let [_, rest @ ..] = &right[..] {
            assert_eq!(rule(rest.to_vec()), Ruling::Fair(Grade::Lost));
        }
        let empty = bridge::square(plain::spots(grid.side).find(|spot| !grid.letters.contains_key(spot)).unwrap());
        assert_eq!(rule([right, vec![empty]].concat()), Ruling::Illegal(empty));
    });
}

//! The teaching search against the plain one.

use std::collections::BTreeSet;

use horseplay::runner::explain::{Ending, Fate, Strategy, Trace};

use crate::arbitrary::{for_all, games};
use crate::bridge::{self, runner, spot};
use crate::plain::Turn;

#[test]
fn counts_the_positions_before_the_winning_move() {
    for_all(300, games(8, 4), |game| {
        for strategy in Strategy::ALL {
            let layers = game.layers(|game| strategy != Strategy::Deadlines || !game.is_too_late());
            let copies =
                layers.iter().flatten().map(|(_, &ways)| if strategy == Strategy::Everything { ways } else { 1 });
            let expected = if game.pawns.is_empty() { 0 } else { copies.sum() };
            assert_eq!(strategy.count_positions(&runner(&game), expected), Some(expected), "{strategy:?}");
            if expected > 1 {
                assert_eq!(strategy.count_positions(&runner(&game), expected - 1), None, "{strategy:?}");
            }
        }
    });
}

#[test]
fn a_trace_is_a_true_breadth_first_search() {
    for_all(200, games(8, 3), |game| {
        for strategy in Strategy::ALL {
            let trace = Trace::record(&runner(&game), strategy, 400);
            assert!(trace.nodes.is_sorted_by_key(|node| node.depth));
            assert_every_fate(&trace, strategy);
            let last = trace.nodes.len() - 1;
            let path: Vec<_> =
                trace.lineage(last)[1..].iter().map(|&n| spot(trace.nodes[n].position.hunter())).collect();
            match trace.ending {
                Ending::Won => assert!(game.is_won_by(&path) && game.fewest() == Some(path.len())),
                Ending::Exhausted => assert!(game.fewest().is_none() && trace.expansions.len() == trace.nodes.len()),
                Ending::Cut => assert!(trace.expansions.len() < trace.nodes.len()),
            }
        }
    });
}

fn assert_every_fate(trace: &Trace, strategy: Strategy) {
    let mut seen = BTreeSet::new();
    for (parent, (node, expansion)) in trace.nodes.iter().zip(&trace.expansions).enumerate() {
        let (game, mut children) = (bridge::game(&node.position), expansion.children.clone());
        for &(to, fate) in &expansion.moves {
            let expected = match game.play(spot(to)) {
                Turn::Won => Fate::Wins,
                Turn::Lost => Fate::Lost,
                Turn::Next(next) if strategy == Strategy::Deadlines && next.is_too_late() => Fate::TooLate,
                Turn::Next(next) if strategy != Strategy::Everything && !seen.insert((node.depth, next.clone())) => {
                    Fate::Seen
                }
                Turn::Next(_) => Fate::New,
            };
            assert_eq!(fate, expected);
            if matches!(fate, Fate::New | Fate::Wins) {
                let child = &trace.nodes[children.next().unwrap()];
                assert_eq!(
                    (child.parent, child.depth, child.position),
                    (parent, node.depth + 1, node.position.play(to).after)
                );
            }
        }
        assert!(children.is_empty());
        assert!(expansion.moves.len() == game.moves().len() || game.wins_at_once());
    }
}

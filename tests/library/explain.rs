//! The teaching searches against known counts and a plain reading, and the solver's layers against the rules.

use std::collections::BTreeSet;

use horseplay::board::Square;
use horseplay::formats::Keyword;
use horseplay::runner::Position;
use horseplay::runner::explain::{Algorithm, Ending, Estimate, Layers, Node, Search, Strategy, Summary};
use proptest::prelude::{Strategy as _, prop_oneof};
use proptest::sample::select;

use crate::arbitrary::{for_all, games, quick_games};
use crate::bridge::{self, runner, spot, spot_set};
use crate::cases::rows;
use crate::plain::{self, Spot};

fn searches() -> impl proptest::strategy::Strategy<Value = Search> {
    let choices = (select(&Algorithm::ALL[..]), select(&Strategy::ALL[..]), select(&Estimate::ALL[..]));
    choices.prop_map(|(algorithm, strategy, estimate)| Search { algorithm, strategy, estimate })
}

fn position(board: &str) -> Position {
    Position::try_from(&board.parse().unwrap()).unwrap()
}

fn spots(path: &[Square]) -> Vec<Spot> {
    path.iter().copied().map(spot).collect()
}

#[test]
fn known_counts() {
    for row @ [board, algorithm, strategy, estimate, path, expanded, peak] in
        rows(include_str!("../cases/searches.tsv"))
    {
        let search = Search {
            algorithm: Keyword::from_keyword(algorithm).unwrap(),
            strategy: Keyword::from_keyword(strategy).unwrap(),
            estimate: Keyword::from_keyword(estimate).unwrap_or_default(),
        };
        let expected = Summary {
            ending: if path == "impossible" { Ending::Exhausted } else { Ending::Won },
            path: path.split(' ').filter_map(Square::named).collect(),
            expanded: expanded.parse().unwrap(),
            peak: peak.parse().unwrap(),
        };
        assert_eq!(search.record(&position(board)).summary(), expected, "{row:?}");
    }
}

#[test]
fn every_step_is_the_plain_readings() {
    for_all(400, (prop_oneof![9 => games(8, 4), 1 => games(16, 2)], searches()), |(game, search)| {
        let (algorithm, strategy, estimate) =
            (search.algorithm.keyword(), search.strategy.keyword(), search.estimate.keyword());
        let most = if game.moves().len() > 16 { 12 } else { 60 };
        let (steps, are_all) = plain::search::Search { algorithm, strategy, estimate }.steps(&game, most);
        let trace = search.record(&runner(&game));
        assert_eq!(trace.steps() == steps.len(), are_all);
        let assert_same = |node: Node, entry: &plain::search::Entry| {
            assert_eq!(spots(&trace.path_to(node)), entry.path);
            assert_eq!(bridge::game(&trace.position(node)), entry.game);
            assert_eq!(node.estimate.map(usize::from), entry.estimate);
        };
        for (index, step) in steps.iter().enumerate() {
            assert_same(trace.taken(index), &step.taken);
            let moves = trace.moves(index);
            assert!(moves.iter().all(|&(_, fate)| search.fates().any(|possible| possible == fate)));
            let moves: Vec<_> = moves.into_iter().map(|(to, fate)| (spot(to), format!("{fate:?}"))).collect();
            assert_eq!(moves, step.moves.iter().map(|&(to, fate)| (to, fate.to_owned())).collect::<Vec<_>>());
            let frontier = trace.frontier(index, 20);
            assert!(frontier.iter().all(|&node| trace.numbered(index, trace.number(node)) == Some(node)));
            if search.algorithm == Algorithm::BreadthFirst {
                assert_eq!(trace.number(trace.taken(index)), index + 1);
            }
            assert_eq!(
                (trace.frontier_size(index), frontier.len()),
                (step.frontier.len(), step.frontier.len().min(20))
            );
            frontier.into_iter().zip(&step.frontier).for_each(|(node, entry)| assert_same(node, entry));
        }
    });
}

#[test]
fn paths_win_and_three_of_the_five_are_shortest() {
    for_all(1000, (quick_games(), searches()), |(game, search)| {
        let (Summary { ending, path, expanded, .. }, fewest) =
            (search.record(&runner(&game)).summary(), runner(&game).fewest_moves());
        match ending {
            Ending::Won => {
                assert!(game.is_won_by(&spots(&path)));
                let may_be_long = matches!(search.algorithm, Algorithm::DepthFirst | Algorithm::Greedy);
                assert!(may_be_long || fewest == Some(path.len() as u8));
            }
            Ending::Exhausted => assert_eq!(fewest, None),
            Ending::Unfinished => assert_eq!(expanded, Search::MOST_STEPS),
        }
    });
}

#[test]
fn estimates_are_never_too_high() {
    for_all(600, (quick_games(), select(&Estimate::ALL[..])), |(game, estimate)| {
        let trace =
            Search { algorithm: Algorithm::AStar, strategy: Strategy::Deadlines, estimate }.record(&runner(&game));
        for node in (0..trace.steps().min(30)).map(|step| trace.taken(step)) {
            if let Some(fewest) = trace.position(node).fewest_moves() {
                assert!((1..=fewest.into()).contains(&node.estimate.unwrap()));
            }
        }
    });
}

#[test]
fn a_search_stops_at_its_limit_and_a_board_with_no_pawns_takes_no_step() {
    for algorithm in Algorithm::ALL {
        let search = Search { algorithm, strategy: Strategy::Everything, ..Search::default() };
        let endless = search.record(&position("pppppppp/p7/8/8/8/8/8/E7")).summary();
        assert_eq!((endless.ending, endless.expanded), (Ending::Unfinished, Search::MOST_STEPS));
        let bare = search.record(&position("8/8/8/8/8/8/8/N7")).summary();
        assert_eq!(bare, Summary { ending: Ending::Won, path: Vec::new(), expanded: 0, peak: 0 });
    }
}

#[test]
fn layers_hold_reachable_squares_and_the_walk_back_keeps_the_shortest_solutions() {
    for_all(300, games(8, 4), |game| {
        let (Layers { stages, path }, solutions) = (Layers::of(&runner(&game)), runner(&game).solve());
        assert_eq!(path, solutions.as_ref().and_then(|solutions| solutions.path(0)));
        let mut reachable = vec![BTreeSet::from([game.clone()])];
        for round in 0..8 {
            reachable.push(reachable[round].iter().flat_map(plain::Game::successors).collect());
        }
        let mut kept = BTreeSet::new();
        for stage in stages.iter().filter(|stage| !stage.pawns.is_empty()) {
            assert!(!stage.hunters.is_empty() && (stage.winning - stage.hunters).is_empty());
            for hunter in stage.hunters {
                let there = plain::Game { hunter: spot(hunter), pawns: spot_set(stage.pawns), ..game };
                assert!(reachable[usize::from(stage.round)].contains(&there));
                kept.extend(stage.winning.contains(hunter).then_some((usize::from(stage.round), there)));
            }
        }
        let on_a_shortest = |(round, there): &(usize, plain::Game)| {
            let total = runner(there).fewest_moves().map(|moves| round + usize::from(moves));
            total.is_some() && total == path.as_ref().map(Vec::len) && !there.pawns.is_empty()
        };
        let all = reachable
            .into_iter()
            .enumerate()
            .flat_map(|(round, games)| games.into_iter().map(move |game| (round, game)));
        assert_eq!(kept, all.filter(on_a_shortest).collect());
    });
}

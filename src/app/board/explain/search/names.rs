//! The words for each algorithm and each fate.

use crate::app::board::parts::Story;
use crate::formats::Topic;
use crate::runner::explain::{Algorithm, Fate};
use crate::words::Phrase;

use super::say;

pub fn tab(topic: Topic) -> Phrase {
    match topic {
        Topic::Search(Algorithm::BreadthFirst) => say::bfs(),
        Topic::Search(Algorithm::DepthFirst) => say::dfs(),
        Topic::Search(Algorithm::Deepening) => say::deepening(),
        Topic::Search(Algorithm::Greedy) => say::greedy(),
        Topic::Search(Algorithm::AStar) => "A*".into(),
        Topic::AllAtOnce => say::all_at_once(),
        Topic::Layers => say::layers(),
    }
}

pub fn introduction(algorithm: Algorithm) -> Story {
    let (title, idea) = match algorithm {
        Algorithm::BreadthFirst => (say::bfs_title(), say::bfs_idea()),
        Algorithm::DepthFirst => (say::dfs_title(), say::dfs_idea()),
        Algorithm::Deepening => (say::deepening_title(), say::deepening_idea()),
        Algorithm::Greedy => (say::greedy_title(), say::greedy_idea()),
        Algorithm::AStar => (say::astar_title(), say::astar_idea()),
    };
    Story::new(title, vec![idea])
}

/// Why the frontier is in its order.
pub fn order(algorithm: Algorithm) -> Phrase {
    match algorithm {
        Algorithm::BreadthFirst => say::oldest_first(),
        Algorithm::DepthFirst | Algorithm::Deepening => say::deepest_first(),
        Algorithm::Greedy => say::lowest_estimate_first(),
        Algorithm::AStar => say::lowest_sum_first(),
    }
}

/// What became of so many moves.
pub fn tally(fate: Fate, count: usize) -> Phrase {
    match fate {
        Fate::Wins => say::it_wins(),
        Fate::Lost => say::tally_lost(count),
        Fate::TooLate => say::tally_too_late(count),
        Fate::OutOfReach => say::tally_out_of_reach(count),
        Fate::AtLimit => say::tally_at_limit(count),
        Fate::Seen => say::tally_seen(count),
        Fate::New => say::tally_new(count),
    }
}

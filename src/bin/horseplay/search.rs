//! `horseplay search`.

use horseplay::Puzzle;
use horseplay::board::Square;
use horseplay::formats::{Keyword, Topic};
use horseplay::runner::Position;
use horseplay::runner::explain::{Algorithm, Ending, Search, Summary};
use serde::Serialize;

use crate::arguments::{Links, SearchRequest};
use crate::drawing::counted;
use crate::failure::{Failure, Unanswerable};
use crate::links::{answer_each, json_line};

#[derive(Serialize)]
struct Searched {
    board: String,
    algorithm: &'static str,
    finished: bool,
    moves: Option<usize>,
    path: Vec<String>,
    expanded: usize,
    peak: usize,
}

pub fn run(request: &SearchRequest) -> Result<(), Failure> {
    let Links { json, ref links } = request.links;
    answer_each(links, json, |link| {
        let position = match link.puzzle().ok_or(Unanswerable::OtherPage)? {
            Puzzle::Runner(position) => position,
            Puzzle::Chess2(_) => return Err(Unanswerable::NothingToSearch),
        };
        let named = request.algorithm.or(match link.view.topic {
            Some(Topic::Search(algorithm)) => Some(algorithm),
            Some(Topic::AllAtOnce | Topic::Layers) | None => None,
        });
        let search = Search {
            algorithm: named.unwrap_or_default(),
            strategy: request.strategy.unwrap_or(link.view.strategy),
            estimate: request.estimate.unwrap_or(link.view.estimate),
        };
        Ok(match named {
            _ if json => json_line(&searched(position, search)),
            Some(algorithm) => table(position, search, &[algorithm]),
            None => table(position, search, &Algorithm::ALL),
        })
    })
}

fn searched(position: &Position, search: Search) -> Searched {
    let Summary { ending, path, expanded, peak } = search.record(position).summary();
    Searched {
        board: position.board().to_string(),
        algorithm: search.algorithm.keyword(),
        finished: ending != Ending::Unfinished,
        moves: (ending == Ending::Won).then_some(path.len()),
        path: path.iter().map(Square::to_string).collect(),
        expanded,
        peak,
    }
}

fn table(position: &Position, search: Search, algorithms: &[Algorithm]) -> String {
    let line = |name: &str, expanded: &str, peak: &str, result: &str| {
        format!("{name:<9}  {expanded:>8}  {peak:>8}  {result}\n")
    };
    let fewest = position.fewest_moves().map(usize::from);
    let row = |&algorithm: &Algorithm| {
        let found = searched(position, Search { algorithm, ..search });
        let result = match found.moves {
            None if found.finished => "no solution".into(),
            None => "unfinished".into(),
            Some(0) => counted(0, "move"),
            Some(moves) => {
                let verdict = if found.moves == fewest { "the fewest" } else { "not the fewest" };
                format!("{}, {verdict}: {}", counted(moves, "move"), found.path.join(" "))
            }
        };
        line(found.algorithm, &found.expanded.to_string(), &found.peak.to_string(), &result)
    };
    let mut heading = format!("{}, strategy {}", position.board(), search.strategy.keyword());
    if algorithms.iter().any(|algorithm| algorithm.is_informed()) {
        heading += &format!(", estimate {}", search.estimate.keyword());
    }
    format!(
        "{heading}\n{}{}",
        line("algorithm", "expanded", "peak", "result"),
        algorithms.iter().map(row).collect::<String>()
    )
}

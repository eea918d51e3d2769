//! The loop, with what each of its lines did in this step.

use yew::Html;

use crate::app::board::explain::code::{self, Line};
use crate::picture::Sign;
use crate::runner::explain::{Algorithm, Fate, Search};
use crate::words::{Phrase, Words};

use super::record::{Moment, Phase};
use super::say;

/// `moment` is `None` until the search has been recorded.
pub fn view(words: Words, search: Search, moment: Option<&Moment>) -> Html {
    let phase = moment.map_or(&Phase::Start, |moment| &moment.phase);
    let limit = moment.and_then(|moment| moment.record.trace.limit(moment.latest()?));
    let test = |fate| {
        let count = moment.map_or(0, |moment| moment.count(fate));
        let is_current = count > 0 || (fate == Fate::Wins && matches!(phase, Phase::TracingBack));
        let tally = if count > 0 { format!("{count} {}", Sign::Fate(fate)) } else { String::new() };
        Line { tally, ..Line::new(1, test(fate, limit.unwrap_or(1)), is_current) }
    };
    let take = Line::new(0, take(search.algorithm), matches!(phase, Phase::Start));
    let each = Line::new(0, say::code_for_each_move(), matches!(phase, Phase::Trying(_)));
    code::view(words, [take, each].into_iter().chain(search.fates().map(test)).collect())
}

fn take(algorithm: Algorithm) -> Phrase {
    match algorithm {
        Algorithm::BreadthFirst => say::code_take_oldest(),
        Algorithm::DepthFirst | Algorithm::Deepening => say::code_take_deepest(),
        Algorithm::Greedy => say::code_take_estimate(),
        Algorithm::AStar => say::code_take_sum(),
    }
}

fn test(fate: Fate, limit: u8) -> Phrase {
    match fate {
        Fate::Wins => say::code_if_won(),
        Fate::Lost => say::code_if_lost(),
        Fate::TooLate => say::code_if_too_late(),
        Fate::OutOfReach => say::code_if_out_of_reach(),
        Fate::AtLimit => say::code_if_at_limit(limit),
        Fate::Seen => say::code_if_seen(),
        Fate::New => say::code_add(),
    }
}

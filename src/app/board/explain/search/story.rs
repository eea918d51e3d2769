//! A moment of a search, on the board and in words.

use crate::Analysis;
use crate::app::board::parts::{Parts, Story};
use crate::app::puzzles::{self, runner};
use crate::picture::{Ink, Scene, Sign, Stroke};
use crate::runner::explain::{Ending, Fate, Node, Search};
use crate::words::Phrase;

use super::record::{Moment, Phase};
use super::{names, say};

impl Moment<'_> {
    pub fn parts(&self, answer: Option<&Analysis>) -> Parts {
        Parts::new(self.scene(), self.story(answer))
    }

    pub fn scene(&self) -> Scene {
        let (start, rounds) = (&self.record.start, self.record.rounds_to(self.focus));
        let mut scene = runner::after(start, &rounds);
        match &self.phase {
            Phase::Start => {}
            Phase::Expanded(moves) => {
                for &(to, fate) in moves {
                    // Arrows along one line would pile up, so a piece with many moves gets only the signs.
                    if moves.len() <= 8 || fate == Fate::Wins {
                        scene.arrow(self.focus.square, to, Sign::Fate(fate).look().0, Stroke::Bold);
                    }
                    scene.badge(to, Sign::Fate(fate));
                }
            }
            Phase::Trying(to) => {
                scene.arrow(self.focus.square, *to, Ink::Blue, Stroke::Dashed);
                scene.badge(*to, Sign::Hint);
            }
            Phase::TracingBack if rounds.is_empty() => {
                return runner::solution(start, &start.replay(&self.record.path), 0);
            }
            Phase::TracingBack => {
                runner::mark_path(&mut scene, &start.replay(&self.record.path)[rounds.len()..], rounds.len() + 1);
            }
            Phase::Over => return runner::after(start, &[]),
            Phase::Inspecting => return runner::solution(start, &rounds, rounds.len()),
        }
        scene
    }

    fn story(&self, answer: Option<&Analysis>) -> Story {
        let (record, trace) = (self.record, &self.record.trace);
        let position = self.describe(self.focus);
        match &self.phase {
            Phase::Start => names::introduction(record.algorithm()),
            Phase::Expanded(_) => Story::new(say::step_at(self.steps.end, position), self.tallies()),
            Phase::Trying(_) => Story::new(say::step_at(self.steps.end + 1, position), Vec::new()),
            Phase::TracingBack => {
                let rest = Phrase::joined(", ", record.path[self.focus.depth.into()..].iter().copied());
                match answer.filter(|_| self.focus.depth == 0) {
                    Some(answer) => Story::new(self.verdict(answer), vec![say::path_found(rest, trace.steps())]),
                    None => Story::new(say::tracing_the_path(), vec![say::path_so_far(rest)]),
                }
            }
            Phase::Over => {
                let (headline, detail) = match trace.ending() {
                    Ending::Won => (say::nothing_to_search(), say::won_in_no_steps()),
                    Ending::Exhausted => {
                        (answer.map_or_else(say::frontier_is_empty, puzzles::verdict), say::exhausted())
                    }
                    Ending::Unfinished => (say::stopped_after(Search::MOST_STEPS), say::try_to_skip_more()),
                };
                Story::new(headline, vec![detail])
            }
            Phase::Inspecting => {
                let path = trace.path_to(self.focus);
                let way = (!path.is_empty()).then(|| say::way_there(Phrase::joined(", ", path)));
                let fate = self.taker(self.focus).map_or_else(say::still_waiting, |step| say::taken_in(step + 1));
                Story::new(say::looking_at(position), way.into_iter().chain([fate]).collect())
            }
        }
    }

    /// "d6, after 2 moves, with at least 3 to go"
    pub fn describe(&self, node: Node) -> Phrase {
        let place = match node.depth {
            0 => say::at_the_start(node.square),
            moves => say::after_moves(node.square, moves),
        };
        match node.estimate {
            _ if !self.record.algorithm().is_informed() => {
                say::with_pawns_left(place, self.record.trace.position(node).pawns().len())
            }
            Some(estimate) => say::with_moves_to_go(place, estimate.into()),
            None => say::with_pawn_out_of_reach(place),
        }
    }

    fn tallies(&self) -> Vec<Phrase> {
        let trace = &self.record.trace;
        if self.count(Fate::Wins) > 0 {
            return self.record.path.last().map(|&to| say::catches_the_last(to)).into_iter().collect();
        }
        let limit = self.latest().and_then(|step| trace.limit(step)).filter(|_| self.focus.depth == 0);
        let mut met: Vec<_> = trace.search().fates().filter(|&fate| self.count(fate) > 0).collect();
        met.reverse();
        let tallies = met.into_iter().map(|fate| names::tally(fate, self.count(fate)));
        limit.map(say::new_pass).into_iter().chain(tallies).collect()
    }

    fn verdict(&self, answer: &Analysis) -> Phrase {
        match (self.record.path.len(), puzzles::steps(answer)) {
            (found, fewest) if found > fewest => say::wins_the_long_way(found, fewest),
            _ => puzzles::verdict(answer),
        }
    }
}

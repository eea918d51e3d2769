//! One question of the quiz, with its choices and the reason for the right one.

use yew::prelude::*;

use crate::app::widgets::{Ui, group, text};
use crate::board::Square;
use crate::picture::Sign;
use crate::runner::Outcome;
use crate::runner::explain::{Algorithm, Fate, Node};
use crate::words::{Phrase, Words};

use super::label::Dots;
use super::record::Record;
use super::{frontier, say};

const MOST_POSITIONS: usize = 4;

pub struct Question {
    /// The step of the search that it is about.
    pub step: usize,
    pub choices: Choices,
    pub right: usize,
    pub state: State,
}

pub enum Choices {
    NextPosition(Vec<Node>),
    FateOf(Square, Vec<Fate>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Open,
    Answered(usize),
    /// A clicker has no way to choose, so the room calls out and the teacher shows the answer.
    Shown,
}

impl Question {
    /// The two kinds take turns. `chance` is any number, and decides whatever should not be guessable.
    pub fn new(record: &Record, step: usize, chance: usize) -> Option<Self> {
        let trace = &record.trace;
        let waiting = step.checked_sub(1).map_or(Vec::new(), |latest| trace.frontier(latest, 24));
        let (choices, right) = if step % 2 == 1 && waiting.len() > 1 {
            // The first two, since they are the closest call, and others from further back.
            let mut nodes = waiting[..2].to_vec();
            nodes.extend(waiting[2..].iter().rev().step_by(waiting.len() / 2).take(MOST_POSITIONS - 2));
            let right = chance % nodes.len();
            nodes.rotate_right(right);
            (Choices::NextPosition(nodes), right)
        } else {
            // By fate and not by move, or the commonest fate would nearly always be the answer.
            let (moves, fates) = (trace.moves(step), trace.search().fates().collect::<Vec<_>>());
            let examples: Vec<_> =
                fates.iter().filter_map(|&fate| moves.iter().find(|&&(_, met)| met == fate)).collect();
            let &(to, fate) = *examples.get(chance % examples.len().max(1))?;
            let right = fates.iter().position(|&other| other == fate)?;
            (Choices::FateOf(to, fates), right)
        };
        Some(Self { step, choices, right, state: State::Open })
    }

    pub fn choice_count(&self) -> usize {
        match &self.choices {
            Choices::NextPosition(nodes) => nodes.len(),
            Choices::FateOf(_, fates) => fates.len(),
        }
    }

    pub fn why(&self, record: &Record) -> Phrase {
        let node = record.trace.taken(self.step);
        let (square, estimate) = (node.square, node.estimate.unwrap_or(0).into());
        match &self.choices {
            Choices::NextPosition(_) => match record.algorithm() {
                Algorithm::BreadthFirst => say::why_oldest(square, record.trace.number(node)),
                Algorithm::DepthFirst | Algorithm::Deepening => say::why_deepest(square, node.depth),
                Algorithm::Greedy => say::why_estimate(square, estimate),
                Algorithm::AStar => say::why_sum(square, node.depth, estimate, usize::from(node.depth) + estimate),
            },
            &Choices::FateOf(to, ref fates) => match fates[self.right] {
                Fate::Wins => say::catches_the_last(to),
                Fate::Lost => match record.trace.position(node).play(to).outcome {
                    Outcome::Escaped(pawn) => say::why_escaped(to, pawn),
                    Outcome::Trampled(_) | Outcome::Playing | Outcome::Won => say::why_trampled(to),
                },
                Fate::TooLate => say::why_too_late(to),
                Fate::OutOfReach => say::why_out_of_reach(to),
                Fate::AtLimit => say::why_at_limit(to, node.depth + 1),
                Fate::Seen => say::why_seen(to),
                Fate::New => say::why_new(to),
            },
        }
    }

    /// Their message is the choice.
    pub fn buttons(&self, ui: &Ui<usize>, record: &Record) -> Html {
        let faces: Vec<_> = match &self.choices {
            Choices::NextPosition(nodes) => {
                let dots = Dots::new(&record.start);
                nodes.iter().map(|&node| frontier::entry(ui.words, record, &dots, node, facts(record, node))).collect()
            }
            Choices::FateOf(_, fates) => fates.iter().map(|&fate| fate_face(ui.words, fate)).collect(),
        };
        let is_open = self.state == State::Open;
        let button = |(index, (name, face)): (usize, (AttrValue, Html))| {
            let mark = match self.state {
                State::Answered(_) | State::Shown if index == self.right => Some("right"),
                State::Answered(chosen) if index == chosen => Some("wrong"),
                _ => None,
            };
            html! {
                <li>
                    <button type="button" data-choice={(index + 1).to_string()} data-mark={mark} aria-label={name}
                        aria-disabled={(!is_open).then_some("true")} onclick={ui.sends(index)}>{face}</button>
                </li>
            }
        };
        html! { <ol>{group(faces.into_iter().enumerate().map(button))}</ol> }
    }
}

/// All that an algorithm's rule needs to know of a position.
fn facts(record: &Record, node: Node) -> Phrase {
    let estimate =
        node.estimate.filter(|_| record.algorithm().is_informed()).map(|estimate| say::estimate_of(estimate.into()));
    let number = say::node_number(record.trace.number(node));
    Phrase::joined(", ", [Some(say::move_count(node.depth.into())), estimate, Some(number)].into_iter().flatten())
}

fn fate_face(words: Words, fate: Fate) -> (AttrValue, Html) {
    let name = words.label(match fate {
        Fate::Wins => say::it_wins(),
        Fate::Lost => say::it_loses(),
        Fate::TooLate => say::it_is_too_late(),
        Fate::OutOfReach => say::it_is_out_of_reach(),
        Fate::AtLimit => say::it_is_at_limit(),
        Fate::Seen => say::it_was_seen(),
        Fate::New => say::it_is_new(),
    });
    (name.clone(), html! { <>{text(name)}<b aria-hidden="true">{text(Sign::Fate(fate).to_string())}</b></> })
}

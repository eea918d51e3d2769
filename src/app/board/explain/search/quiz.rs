//! "Quiz me": a question before each of the next few steps.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use yew::prelude::*;

use crate::app::board::parts::Story;
use crate::app::widgets::{Ui, group, row, text};
use crate::board::Square;
use crate::picture::Sign;
use crate::runner::Outcome;
use crate::runner::explain::{Algorithm, Fate, Node};
use crate::words::{Phrase, Words};

use super::label::Dots;
use super::record::{Moment, Record};
use super::{frontier, say};

const QUESTIONS: usize = 6;
const MOST_POSITIONS: usize = 4;

pub struct Quiz {
    seed: u64,
    /// For each earlier question, whether it was answered rightly. `None` is an answer that was only shown.
    marks: Vec<Option<bool>>,
    /// `None` once it is time for the score.
    question: Option<Question>,
}

struct Question {
    /// The step of the search that it is about.
    step: usize,
    choices: Choices,
    right: usize,
    state: State,
}

enum Choices {
    NextPosition(Vec<Node>),
    FateOf(Square, Vec<Fate>),
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    Answered(usize),
    /// A clicker has no way to choose, so the room calls out and the teacher shows the answer.
    Shown,
}

#[derive(Clone, Copy)]
pub enum Msg {
    Answer(usize),
    /// Shows the answer, or goes on to the next question.
    Forwards,
}

impl Question {
    /// The two kinds take turns. `chance` is any number, and decides whatever should not be guessable.
    fn new(record: &Record, step: usize, chance: usize) -> Option<Self> {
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

    fn choice_count(&self) -> usize {
        match &self.choices {
            Choices::NextPosition(nodes) => nodes.len(),
            Choices::FateOf(_, fates) => fates.len(),
        }
    }

    fn why(&self, record: &Record) -> Phrase {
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

    fn buttons(&self, ui: &Ui<Msg>, record: &Record) -> Html {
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
                        aria-disabled={(!is_open).then_some("true")} onclick={ui.sends(Msg::Answer(index))}>{face}</button>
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

impl Quiz {
    /// It goes on from the player's step, unless too little of the search is left.
    pub fn new(record: &Record, step: usize, seed: u64) -> Self {
        let mut quiz = Self { seed, marks: Vec::new(), question: None };
        quiz.ask_from(record, if step + QUESTIONS > record.trace.steps() { 0 } else { step });
        quiz
    }

    fn ask_from(&mut self, record: &Record, first: usize) {
        let question = |step| Question::new(record, step, FxBuildHasher.hash_one((self.seed, step)) as usize);
        self.question = (first..record.trace.steps()).find_map(question).filter(|_| self.marks.len() < QUESTIONS);
    }

    /// The player's step: before the one in question, and after it once that is answered.
    pub fn step(&self) -> Option<usize> {
        self.question.as_ref().map(|question| question.step + usize::from(question.state != State::Open))
    }

    pub const fn is_over(&self) -> bool {
        self.question.is_none()
    }

    pub fn update(&mut self, message: Msg, record: &Record) {
        let Some(question) = &mut self.question else { return };
        match (message, question.state) {
            (Msg::Answer(choice), State::Open) if choice < question.choice_count() => {
                question.state = State::Answered(choice)
            }
            (Msg::Answer(_), _) => {}
            (Msg::Forwards, State::Open) => question.state = State::Shown,
            (Msg::Forwards, state) => {
                let next = question.step + 1;
                self.marks.push((state != State::Shown).then_some(state == State::Answered(question.right)));
                self.ask_from(record, next);
            }
        }
    }

    /// The middle of a step, while the question is about one of its moves.
    pub fn moment<'a>(&self, record: &'a Record) -> Option<Moment<'a>> {
        match self.question.as_ref()? {
            &Question { step, choices: Choices::FateOf(to, _), state: State::Open, .. } => {
                Some(record.trying(step, to))
            }
            _ => None,
        }
    }

    pub fn story(&self, record: &Record) -> Story {
        let Some(question) = &self.question else { return self.score() };
        let step = question.step + 1;
        let verdict = match (question.state, &question.choices) {
            (State::Open, Choices::NextPosition(_)) => {
                return Story::new(say::which_is_next(step), vec![say::numbers_are_ages()]);
            }
            (State::Open, &Choices::FateOf(to, _)) => {
                let moment = record.trying(question.step, to);
                return Story::new(
                    say::what_becomes_of(to),
                    vec![say::step_takes(step, moment.describe(moment.focus))],
                );
            }
            (State::Answered(choice), _) if choice == question.right => say::quiz_right(),
            (State::Answered(_), _) => say::quiz_wrong(),
            (State::Shown, _) => say::quiz_shown(step),
        };
        Story::new(verdict, vec![question.why(record)])
    }

    fn score(&self) -> Story {
        let (right, answered) =
            (self.marks.iter().filter(|&&mark| mark == Some(true)).count(), self.marks.iter().flatten().count());
        let headline = if answered == 0 { say::quiz_is_over() } else { say::quiz_score(right, answered) };
        let shown = self.marks.len() - answered;
        Story::new(headline, vec![if shown > 0 { say::answers_shown(shown) } else { say::quiz_again_hint() }])
    }

    /// The choices, which take the frontier's place since that would give the answer away.
    pub fn choices(&self, ui: &Ui<Msg>, record: &Record) -> Html {
        let mark = |mark: &Option<bool>| match mark {
            Some(true) => html! { <b class="right">{text("✓")}</b> },
            Some(false) => html! { <b class="wrong">{text("✕")}</b> },
            None => html! { <b>{text("–")}</b> },
        };
        let heading = if self.is_over() { say::your_answers() } else { say::question_number(self.marks.len() + 1) };
        html! {
            <div class="frontier quiz">
                <h3>{ui.text(heading)}</h3>
                if let Some(question) = &self.question { {question.buttons(ui, record)} }
                {row("marks", self.marks.iter().map(mark))}
            </div>
        }
    }

    pub fn way_on(&self, ui: &Ui<Msg>) -> Html {
        let Some(question) = &self.question else { return Html::default() };
        match question.state {
            State::Open => ui.button(say::show_me(), Msg::Forwards).hook("quiz-show").view(),
            State::Answered(_) | State::Shown => {
                ui.button(say::quiz_continue(), Msg::Forwards).hook("quiz-next").class("primary").view()
            }
        }
    }
}

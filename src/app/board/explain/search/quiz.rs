//! "Quiz me": a question before each of the next few steps.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use yew::prelude::*;

use crate::app::board::parts::Story;
use crate::app::widgets::{Ui, row, text};

use super::question::{Choices, Question, State};
use super::record::{Moment, Record};
use super::say;

const QUESTIONS: usize = 6;

pub struct Quiz {
    seed: u64,
    /// For each earlier question, whether it was answered rightly. `None` is an answer that was only shown.
    marks: Vec<Option<bool>>,
    /// `None` once it is time for the score.
    question: Option<Question>,
}

#[derive(Clone, Copy)]
pub enum Msg {
    Answer(usize),
    /// Shows the answer, or goes on to the next question.
    Forwards,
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
                if let Some(question) = &self.question { {question.buttons(&ui.map(Msg::Answer), record)} }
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

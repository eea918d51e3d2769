//! One search on show: its tree and frontier, and what the reader is doing with them.

use yew::prelude::*;

use crate::Analysis;
use crate::app::board::parts::Parts;
use crate::app::commons::{Commons, Key};
use crate::app::player::Player;
use crate::app::widgets::{Ui, group};

use super::quiz::{self, Quiz};
use super::record::{Moment, Phase, Record};
use super::tree::{self, Lens};
use super::{frontier, pseudocode, say, stage};

pub struct Single {
    record: Record,
    lens: Lens,
    pursuit: Pursuit,
}

enum Pursuit {
    Watching,
    /// The number of a node.
    Inspecting(usize),
    Quiz(Quiz),
}

#[derive(Clone, Copy)]
pub enum Msg {
    Tree(tree::Msg),
    Inspect(usize),
    StartQuiz,
    Quiz(quiz::Msg),
    /// Back to the search, from a node or the quiz.
    Watch,
}

impl Single {
    pub fn new(record: Record, step: usize, node: Option<usize>) -> Self {
        let node = node.filter(|&number| record.moment(step).numbered(number).is_some());
        Self { record, lens: Lens::Following, pursuit: node.map_or(Pursuit::Watching, Pursuit::Inspecting) }
    }

    pub const fn record(&self) -> &Record {
        &self.record
    }

    pub const fn inspected(&self) -> Option<usize> {
        if let Pursuit::Inspecting(number) = self.pursuit { Some(number) } else { None }
    }

    pub fn follow_player(&mut self) {
        self.pursuit = Pursuit::Watching;
        if self.lens != Lens::Whole {
            self.lens = Lens::Following;
        }
    }

    pub fn update(&mut self, message: Msg, player: &mut Player, commons: &mut Commons) {
        match (message, &mut self.pursuit) {
            (Msg::Tree(tree::Msg::Look(lens)), _) => return self.lens = lens,
            (Msg::Watch, _) => self.follow_player(),
            (Msg::StartQuiz, _) => {
                self.lens = Lens::Following;
                self.pursuit = Pursuit::Quiz(Quiz::new(&self.record, player.step(), commons.next_seed()));
            }
            (Msg::Quiz(message), Pursuit::Quiz(quiz)) => quiz.update(message, &self.record),
            (Msg::Quiz(_), _) | (_, Pursuit::Quiz(_)) => {}
            // The tree holds still under the pointer, but follows a pick from the frontier.
            (Msg::Tree(tree::Msg::Pick { number, lens }), _) => self.inspect(number, lens, player.step()),
            (Msg::Inspect(number), _) if self.lens == Lens::Whole => self.inspect(number, Lens::Whole, player.step()),
            (Msg::Inspect(number), _) => self.inspect(number, Lens::Following, player.step()),
        }
        let asked = if let Pursuit::Quiz(quiz) = &self.pursuit { quiz.step() } else { None };
        player.stop_at(asked.unwrap_or(player.step()));
    }

    fn inspect(&mut self, number: usize, lens: Lens, step: usize) {
        if self.record.moment(step).numbered(number).is_some() {
            self.pursuit = Pursuit::Inspecting(number);
            self.lens = lens;
        }
    }

    /// A key that means something else here than to the player.
    pub fn key(&self, key: Key) -> Option<Msg> {
        match (&self.pursuit, key) {
            (Pursuit::Watching, _) => None,
            (_, Key::Escape) => Some(Msg::Watch),
            (Pursuit::Quiz(_), Key::Letter(digit @ '1'..='9')) => {
                Some(Msg::Quiz(quiz::Msg::Answer(digit as usize - '1' as usize)))
            }
            (Pursuit::Quiz(_), Key::Right) => self.clicker(true),
            _ => None,
        }
    }

    /// What a clicker's button does in place of a step.
    pub const fn clicker(&self, forwards: bool) -> Option<Msg> {
        match &self.pursuit {
            Pursuit::Quiz(quiz) if forwards && !quiz.is_over() => Some(Msg::Quiz(quiz::Msg::Forwards)),
            Pursuit::Quiz(_) => Some(Msg::Watch),
            Pursuit::Watching | Pursuit::Inspecting(_) => None,
        }
    }

    fn moment(&self, step: usize) -> Moment<'_> {
        let moment = self.record.moment(step);
        match &self.pursuit {
            Pursuit::Watching => moment,
            Pursuit::Inspecting(number) => {
                Moment { focus: moment.numbered(*number).unwrap_or(moment.focus), phase: Phase::Inspecting, ..moment }
            }
            Pursuit::Quiz(quiz) => quiz.moment(&self.record).unwrap_or(moment),
        }
    }

    pub fn view(&self, ui: &Ui<Msg>, step: usize, answer: Option<&Analysis>, player: Html) -> Parts {
        let (moment, record) = (self.moment(step), &self.record);
        let mut parts = moment.parts(answer);
        let quiz_me = |label| ui.button(label, Msg::StartQuiz).hook("quiz").enabled(record.trace.steps() > 0).view();
        let (side, [player, beside_player]) = match &self.pursuit {
            Pursuit::Quiz(quiz) => {
                parts.story = quiz.story(record);
                let (way_on, way_out) = match quiz.is_over() {
                    true => (quiz_me(say::quiz_again()), say::back_to_the_search()),
                    false => (quiz.way_on(&ui.map(Msg::Quiz)), say::stop_the_quiz()),
                };
                (
                    quiz.choices(&ui.map(Msg::Quiz), record),
                    [way_on, ui.button(way_out, Msg::Watch).hook("quiz-stop").view()],
                )
            }
            Pursuit::Watching | Pursuit::Inspecting(_) => (
                frontier::view(&ui.map(|number: Option<usize>| number.map_or(Msg::Watch, Msg::Inspect)), &moment),
                [player, quiz_me(say::quiz_me())],
            ),
        };
        if self.inspected().is_some() {
            parts.beside_details = ui.button(say::back_to_the_search(), Msg::Watch).hook("watch").view();
        }
        let tree = tree::view(&ui.map(Msg::Tree), &moment, self.lens);
        parts.controls = stage::view("stage", group([tree, side]), player, beside_player);
        parts.footer = pseudocode::view(ui.words, record.trace.search(), Some(&moment));
        parts
    }
}

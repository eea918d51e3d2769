//! "All at once": the five searches side by side, step for step.

use yew::prelude::*;

use crate::Analysis;
use crate::app::board::parts::{Parts, Story};
use crate::app::widgets::{Ui, drawn, group};
use crate::formats::Topic;
use crate::runner::explain::{Algorithm, Ending};
use crate::words::Phrase;

use super::outline::Outline;
use super::record::Record;
use super::{names, pseudocode, say, stage, tree_drawing};

/// A lane is narrow, and five are drawn at every step.
const LINES: u32 = 48;

pub struct Race {
    /// In the order of [`Algorithm::ALL`].
    lanes: Vec<Record>,
    /// The search that the board and the code follow.
    followed: Algorithm,
}

pub fn introduction() -> Story {
    Story::new(say::race_title(), vec![say::race_idea()])
}

impl Race {
    pub fn new(lanes: Vec<Record>) -> Self {
        Self { lanes, followed: Algorithm::default() }
    }

    pub const fn follow(&mut self, algorithm: Algorithm) {
        self.followed = algorithm;
    }

    /// The steps at which a search ends, the soonest first.
    pub fn finishes(&self) -> Vec<usize> {
        let mut finishes = Vec::new();
        for steps in self.lanes.iter().map(|lane| lane.trace.steps()) {
            finishes.insert(finishes.partition_point(|&earlier| earlier < steps), steps);
        }
        finishes
    }

    /// Its message is the search to follow.
    pub fn view(&self, ui: &Ui<Algorithm>, step: usize, answer: Option<&Analysis>, player: Html) -> Parts {
        let followed = &self.lanes[self.followed as usize];
        let moment = followed.moment(own_step(followed, step));
        let lanes = self.lanes.iter().map(|lane| self.lane(ui, lane, step, answer.is_some()));
        Parts {
            controls: stage::view("stage lanes", group(lanes), player, Html::default()),
            footer: pseudocode::view(ui.words, followed.trace.search(), Some(&moment)),
            ..Parts::new(moment.scene(), self.story(step))
        }
    }

    fn story(&self, step: usize) -> Story {
        if step == 0 {
            return introduction();
        }
        let name = |algorithm| names::tab(Topic::Search(algorithm));
        let done: Vec<_> =
            self.lanes.iter().filter(|lane| lane.trace.steps() <= step).map(|lane| name(lane.algorithm())).collect();
        let headline = match self.lanes.len() - done.len() {
            0 => say::race_is_over(step),
            running => say::race_step(step, running),
        };
        let done = (!done.is_empty()).then(|| say::race_done(Phrase::joined(", ", done)));
        Story::new(headline, done.into_iter().chain([say::board_follows(name(self.followed))]).collect())
    }

    fn lane(&self, ui: &Ui<Algorithm>, lane: &Record, step: usize, is_revealed: bool) -> Html {
        let (moment, algorithm, steps) = (lane.moment(own_step(lane, step)), lane.algorithm(), lane.trace.steps());
        let outline = Outline::new(&moment);
        let is_done = step >= steps.max(1);
        let status = match lane.trace.ending() {
            _ if !is_done => say::holds(moment.latest().map_or(1, |step| lane.trace.frontier_size(step))),
            Ending::Unfinished => say::unfinished(),
            _ if !is_revealed => say::finished(),
            Ending::Won => Phrase::joined(", ", [say::step_count(steps), say::move_count(lane.path.len())]),
            Ending::Exhausted => Phrase::joined(", ", [say::step_count(steps), say::no_solution()]),
        };
        let picture = html! {
            <>
                <b>{ui.text(names::tab(Topic::Search(algorithm)))}</b>
                <div class="whole" aria-hidden="true">{drawn(tree_drawing::shape(&outline, LINES, outline.width().max(4)))}</div>
            </>
        };
        ui.button(status, algorithm)
            .picture(picture)
            .class(if is_done { "done" } else { "" })
            .pressed(algorithm == self.followed)
            .view()
    }
}

/// A search that has ended rests on its result.
fn own_step(lane: &Record, step: usize) -> usize {
    if step >= lane.trace.steps().max(1) { lane.last_step() } else { step }
}

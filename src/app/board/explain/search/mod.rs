//! Runner Pawns, searched in the textbook ways and in the solver's own.
//!
//! The worker records a search whole. Each redraw then picks one [`record::Moment`] of it, and the board, the words,
//! the code, the tree and the frontier are all drawn from that, so they cannot disagree.

mod names;
mod record;
mod say;

mod label;
mod outline;
mod stage;
mod strip;
mod tree_drawing;

mod frontier;
mod pseudocode;
mod question;
mod story;
mod tree;

mod comparison;
mod layers;
mod options;
mod quiz;
mod race;
mod single;

#[cfg(test)]
pub mod tests;
mod view;

use std::rc::Rc;

use crate::app::commons::{Cx, Key, Task};
use crate::app::player::Player;
use crate::formats::{Topic, View};
use crate::jobs::{CountSearches, RecordLayers, RecordSearches};
use crate::runner::Position;
use crate::runner::explain::{Algorithm, Estimate, Layers, Search, Strategy, Summary, Trace};

use layers::Solving;
use race::Race;
use record::Record;
use single::Single;

pub struct Searches {
    start: Position,
    topic: Topic,
    strategy: Strategy,
    estimate: Estimate,
    shown: Shown,
    comparison: Counts,
    /// The steps that each option would take, while the options are open.
    options: Option<Counts>,
}

#[allow(clippy::large_enum_variant)]
enum Shown {
    /// With the node that a link asks for.
    Coming {
        node: Option<usize>,
        _task: Task,
    },
    /// The reader stopped waiting for it.
    Missing,
    Single(Single),
    Race(Race),
    Layers(Solving),
}

enum Counts {
    Coming { _task: Task },
    Missing,
    Known(Rc<[Summary]>),
}

#[derive(Clone)]
pub enum Msg {
    Choose(Topic),
    ShowOptions(bool),
    SetOptions(Strategy, Estimate),
    Single(single::Msg),
    FollowLane(Algorithm),
    GoTo(usize),
    Recorded(Option<Vec<Trace>>),
    Solved(Option<Layers>),
    Compared(Option<Vec<Summary>>),
    OptionsCounted(Option<Vec<Summary>>),
}

impl Counts {
    fn ask(start: Position, searches: Vec<Search>, reply: fn(Option<Vec<Summary>>) -> Msg, cx: &mut Cx<Msg>) -> Self {
        Self::Coming { _task: cx.work(CountSearches(start, searches), say::comparing_searches(), reply) }
    }

    fn new(summaries: Option<Vec<Summary>>) -> Self {
        summaries.map_or(Self::Missing, |summaries| Self::Known(summaries.into()))
    }
}

impl Searches {
    pub fn new(start: Position, view: View, cx: &mut Cx<Msg>) -> Self {
        let View { strategy, estimate, node, .. } = view;
        let topic = view.topic.unwrap_or(Topic::Search(Algorithm::default()));
        let mut searches = Self {
            start,
            topic,
            strategy,
            estimate,
            shown: Shown::Missing,
            comparison: Counts::Missing,
            options: None,
        };
        searches.fetch(node, cx);
        searches
    }

    /// What a link needs besides the step.
    pub fn in_link(&self) -> View {
        let node = match &self.shown {
            Shown::Coming { node, .. } => *node,
            Shown::Single(single) => single.inspected(),
            Shown::Missing | Shown::Race(_) | Shown::Layers(_) => None,
        };
        let topic = Some(self.topic).filter(|&topic| topic != Topic::Search(Algorithm::default()));
        View { topic, node, strategy: self.strategy, estimate: self.estimate, ..View::default() }
    }

    /// `None` until the working has come.
    pub fn last_step(&self) -> Option<usize> {
        match &self.shown {
            Shown::Coming { .. } | Shown::Missing => None,
            Shown::Single(single) => Some(single.record().last_step()),
            Shown::Race(race) => race.finishes().pop().map(|steps| steps.max(1)),
            Shown::Layers(solving) => Some(solving.last_step()),
        }
    }

    /// The steps that longer strides stop at.
    pub fn chapter_ends(&self) -> Vec<usize> {
        match &self.shown {
            Shown::Coming { .. } | Shown::Missing => Vec::new(),
            Shown::Single(single) => single.record().chapter_ends(),
            Shown::Race(race) => race.finishes(),
            Shown::Layers(solving) => vec![solving.stages()],
        }
    }

    /// The first step that gives the answer away.
    pub fn conclusion(&self) -> Option<usize> {
        match &self.shown {
            Shown::Race(race) => race.finishes().first().copied(),
            _ => self.chapter_ends().pop().or(self.last_step()),
        }
    }

    /// The player has moved, so whatever else the reader was looking at gives way.
    pub fn follow_player(&mut self) {
        self.options = None;
        match &mut self.shown {
            Shown::Coming { node, .. } => *node = None,
            Shown::Single(single) => single.follow_player(),
            Shown::Missing | Shown::Race(_) | Shown::Layers(_) => {}
        }
    }

    pub fn key(&self, key: Key) -> Option<Msg> {
        match &self.shown {
            _ if key == Key::Escape && self.options.is_some() => Some(Msg::ShowOptions(false)),
            Shown::Single(single) => single.key(key).map(Msg::Single),
            _ => None,
        }
    }

    /// What a clicker's button does in place of a step. A search with options of its own is about them, so they are
    /// the last thing that it shows.
    pub fn clicker(&self, forwards: bool, has_shown_all_else: bool) -> Option<Msg> {
        let in_quiz = if let Shown::Single(single) = &self.shown { single.clicker(forwards) } else { None };
        let is_tuned = self.tuned().is_some() && (self.strategy, self.estimate) != Default::default();
        let turns_options = has_shown_all_else && is_tuned && forwards != self.options.is_some();
        in_quiz.map(Msg::Single).or(turns_options.then_some(Msg::ShowOptions(forwards)))
    }

    pub fn update(&mut self, message: Msg, player: &mut Player, cx: &mut Cx<Msg>) {
        match message {
            Msg::Choose(topic) if topic == self.topic && !matches!(self.shown, Shown::Missing) => {}
            Msg::Choose(topic) => {
                self.topic = topic;
                self.options = None;
                player.stop_at(0);
                self.fetch(None, cx);
            }
            Msg::ShowOptions(is_open) => self.options = is_open.then(|| self.count_options(cx)),
            Msg::SetOptions(strategy, estimate) if (strategy, estimate) == (self.strategy, self.estimate) => {}
            Msg::SetOptions(strategy, estimate) => {
                self.strategy = strategy;
                self.estimate = estimate;
                self.comparison = Counts::Missing;
                player.stop_at(0);
                self.fetch(None, cx);
                self.options = self.options.is_some().then(|| self.count_options(cx));
            }
            Msg::Single(message) => {
                let Shown::Single(single) = &mut self.shown else { return };
                single.update(message, player, cx);
                self.options = None;
            }
            Msg::FollowLane(algorithm) => {
                let Shown::Race(race) = &mut self.shown else { return };
                race.follow(algorithm);
            }
            Msg::GoTo(step) => player.stop_at(step.min(self.last_step().unwrap_or(0))),
            Msg::Recorded(traces) => self.shown = self.recorded(traces, player.step()).unwrap_or(Shown::Missing),
            Msg::Solved(layers) => {
                self.shown = layers.map_or(Shown::Missing, |layers| Shown::Layers(Solving::new(self.start, layers)))
            }
            Msg::Compared(summaries) => self.comparison = Counts::new(summaries),
            Msg::OptionsCounted(summaries) => self.options = self.options.is_some().then(|| Counts::new(summaries)),
        }
    }

    fn search(&self, algorithm: Algorithm) -> Search {
        Search { algorithm, strategy: self.strategy, estimate: self.estimate }
    }

    /// The search whose options are on offer. Side by side, A* stands for all, since it has every option.
    fn tuned(&self) -> Option<Search> {
        match self.topic {
            Topic::Search(algorithm) => Some(self.search(algorithm)),
            Topic::AllAtOnce => Some(self.search(Algorithm::AStar)),
            Topic::Layers => None,
        }
    }

    /// Asks the worker for the topic's working, and then for the comparison if that is missing.
    fn fetch(&mut self, node: Option<usize>, cx: &mut Cx<Msg>) {
        let all = Algorithm::ALL.map(|algorithm| self.search(algorithm)).to_vec();
        let _task = match self.topic {
            Topic::Search(algorithm) => {
                cx.work(RecordSearches(self.start, vec![self.search(algorithm)]), say::searching(), Msg::Recorded)
            }
            Topic::AllAtOnce => cx.work(RecordSearches(self.start, all.clone()), say::searching(), Msg::Recorded),
            Topic::Layers => cx.work(RecordLayers(self.start), say::searching(), Msg::Solved),
        };
        self.shown = Shown::Coming { node, _task };
        if matches!(self.comparison, Counts::Missing) {
            self.comparison = Counts::ask(self.start, all, Msg::Compared, cx);
        }
    }

    fn count_options(&self, cx: &mut Cx<Msg>) -> Counts {
        Counts::ask(self.start, self.tuned().map(options::variants).unwrap_or_default(), Msg::OptionsCounted, cx)
    }

    fn recorded(&self, traces: Option<Vec<Trace>>, step: usize) -> Option<Shown> {
        let mut records = traces?.into_iter().map(Record::new);
        Some(match self.topic {
            Topic::Search(_) => Shown::Single(Single::new(records.next()?, step, self.in_link().node)),
            Topic::AllAtOnce | Topic::Layers => Shown::Race(Race::new(records.collect())),
        })
    }
}

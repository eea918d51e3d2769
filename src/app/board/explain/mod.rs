//! Explain: the working of either puzzle, step by step.

mod code;
mod lines;
mod say;
mod search;
mod strides;
mod view;

use crate::Puzzle;
use crate::app::commons::{Cx, Outgoing, Press};
use crate::formats::{Mode, View};

use crate::app::player::{self, Player};
use lines::Lines;
use search::Searches;

/// The furthest step that a link can name. A step waits within it until a search's real length is known.
const FURTHEST: usize = 999_999_999;
/// At a beat this short, a run gathers speed, or the longest searches would take hours.
const HURRIED: u32 = 100;

pub struct Explain {
    working: Working,
    player: Player,
}

#[allow(clippy::large_enum_variant)]
enum Working {
    Searches(Searches),
    Lines(Lines),
}

#[derive(Clone)]
pub enum Msg {
    Player(player::Msg),
    Searches(search::Msg),
    Reveal,
    Examples,
}

impl Working {
    fn last_step(&self) -> Option<usize> {
        match self {
            Self::Searches(searches) => searches.last_step(),
            Self::Lines(lines) => Some(lines.last_step()),
        }
    }

    /// The steps that longer strides stop at.
    fn chapter_ends(&self) -> Vec<usize> {
        match self {
            Self::Searches(searches) => searches.chapter_ends(),
            Self::Lines(lines) => lines.chapter_ends(),
        }
    }

    /// The first step that gives the answer away.
    fn conclusion(&self) -> Option<usize> {
        match self {
            Self::Searches(searches) => searches.conclusion(),
            Self::Lines(lines) => Some(lines.last_step()),
        }
    }
}

impl Explain {
    pub fn new(puzzle: &Puzzle, view: View, cx: &mut Cx<Msg>) -> Self {
        let working = match puzzle {
            Puzzle::Runner(position) => Working::Searches(Searches::new(*position, view, &mut cx.map(Msg::Searches))),
            Puzzle::Chess2(position) => Working::Lines(Lines::new(position.clone())),
        };
        let mut explain = Self { working, player: Player::default() };
        explain.player.stop_at(view.step.min(explain.last_step()));
        explain
    }

    pub fn in_link(&self) -> View {
        let view = match &self.working {
            Working::Searches(searches) => searches.in_link(),
            Working::Lines(_) => View::default(),
        };
        View { mode: Mode::Explain, step: self.player.step(), ..view }
    }

    pub const fn is_running(&self) -> bool {
        self.player.is_running()
    }

    pub fn pause(&mut self) {
        self.player.stop_at(self.player.step());
    }

    pub fn conceal(&mut self) {
        self.pause();
        if self.working.conclusion().is_some_and(|conclusion| self.player.step() >= conclusion) {
            self.player.stop_at(0);
            self.follow_player();
        }
    }

    pub fn update(&mut self, message: Msg, puzzle: &Puzzle, cx: &mut Cx<Msg>) {
        match message {
            Msg::Player(message) => self.play(message, cx),
            Msg::Searches(message) => {
                let Working::Searches(searches) = &mut self.working else { return };
                let was_waiting = searches.last_step().is_none();
                searches.update(message, &mut self.player, &mut cx.map(Msg::Searches));
                if was_waiting {
                    self.settle(cx.secrets.is_withheld(puzzle));
                }
            }
            Msg::Reveal => cx.secrets.reveal(puzzle),
            Msg::Examples => cx.ask(Outgoing::Examples(puzzle.kind(), Mode::Explain)),
        }
    }

    pub fn key(&self, press: Press) -> Option<Msg> {
        let own = match &self.working {
            Working::Searches(searches) => searches.key(press.key).map(Msg::Searches),
            Working::Lines(_) => None,
        };
        own.or_else(|| self.player.key(press, &self.working.chapter_ends()).map(Msg::Player))
    }

    /// A clicker steps to the end, and then reveals the figures. Returns `false` past either end.
    pub fn click_through(&mut self, forwards: bool, puzzle: &Puzzle, cx: &mut Cx<Msg>) -> bool {
        let is_at_end = self.player.step() == self.last_step();
        if let Working::Searches(searches) = &self.working
            && let Some(message) = searches.clicker(forwards, is_at_end && !cx.secrets.is_withheld(puzzle))
        {
            self.update(Msg::Searches(message), puzzle, cx);
            return true;
        }
        if let Some(step) = strides::clicked(self.player.step(), self.last_step(), forwards) {
            self.player.stop_at(step);
            self.follow_player();
            return true;
        }
        let reveals = forwards && cx.secrets.is_withheld(puzzle);
        if reveals {
            cx.secrets.reveal(puzzle);
        }
        reveals
    }

    fn last_step(&self) -> usize {
        self.working.last_step().unwrap_or(FURTHEST)
    }

    fn play(&mut self, message: player::Msg, cx: &mut Cx<Msg>) {
        if matches!(message, player::Msg::Tick) && self.player.beat() < HURRIED {
            self.player.stop_at(strides::hurried(self.player.step(), self.last_step()));
        }
        self.player.update(message, self.last_step(), &mut cx.map(Msg::Player));
        self.follow_player();
    }

    /// Holds a step that was chosen before the search came to what the search has, and to what may be seen.
    fn settle(&mut self, is_withheld: bool) {
        if self.player.step() > self.last_step() {
            self.player.stop_at(self.last_step());
        }
        if is_withheld && !self.is_running() {
            self.conceal();
        }
    }

    fn follow_player(&mut self) {
        if let Working::Searches(searches) = &mut self.working {
            searches.follow_player();
        }
    }
}

/// For the tests that play the reader. Only a message that `steps` may lead towards the answer.
#[cfg(test)]
pub fn any_message(choice: usize, steps: bool) -> Msg {
    Msg::Searches(search::tests::any_message(choice, steps))
}

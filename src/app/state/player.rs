//! Stepping through a solution or an explanation, by hand or on a timer.

use crate::board::Square;
use crate::formats::Mode;

use super::{Answer, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub step: usize,
    pub running: bool,
    speed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Next,
    Previous,
    /// To the end of a whole move in Explain, or of a whole piece.
    NextChapter,
    PreviousChapter,
    To(usize),
}

/// Each speed's name and its pace in percent.
const SPEEDS: [(&str, u32); 5] = [("1×", 100), ("2×", 200), ("4×", 400), ("16×", 1600), ("½×", 50)];

impl Player {
    /// The change of speed that goes one down.
    pub const SLOWER: usize = SPEEDS.len() - 1;

    pub const fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].0
    }

    /// The milliseconds that one step takes.
    pub const fn beat(&self) -> u32 {
        100_000 / SPEEDS[self.speed].1
    }

    pub(super) const fn change_speed(&mut self, steps: usize) {
        self.speed = (self.speed + steps) % SPEEDS.len();
    }
}

impl State {
    /// The last step that the player can show.
    pub fn last_step(&self) -> usize {
        if self.mode() == Mode::Explain {
            return self.walkthrough().last_step();
        }
        match &*self.answer() {
            _ if !self.shows_answer() => 0,
            Answer::Wins(_, solutions) => solutions.moves().into(),
            Answer::Impossible(_) => 0,
            Answer::Threatened(squares) => squares.len(),
        }
    }

    /// The Chess 2 piece whose attacks are picked out: the one pointed at, or else the one stepped to.
    pub fn spotlight(&self) -> Option<Square> {
        let pointed = self.pointed.filter(|&square| self.puzzle().piece_at(square).is_some());
        pointed.or_else(|| self.answer().threat_at(self.player.step))
    }

    pub(super) fn step(&mut self, motion: Motion) {
        if self.presentation.is_some() && self.click_through(motion) {
            return;
        }
        let step = self.player.step;
        let chapters = if self.mode() == Mode::Explain { self.walkthrough().chapter_ends() } else { Vec::new() };
        self.player.running = false;
        self.go_to_step(match motion {
            Motion::Next => step + 1,
            Motion::Previous => step.saturating_sub(1),
            Motion::NextChapter => chapters.into_iter().find(|&end| end > step).unwrap_or(usize::MAX),
            Motion::PreviousChapter => chapters.into_iter().rfind(|&end| end < step).unwrap_or(0),
            Motion::To(step) => step,
        });
    }

    pub(super) fn go_to_step(&mut self, step: usize) {
        (self.player.step, self.inspected) = (step.min(self.last_step()), None);
    }

    pub(super) fn run(&mut self) {
        self.player.running = !self.player.running && self.last_step() > 0;
        match self.player {
            Player { running: false, .. } => {}
            Player { step, .. } if step == self.last_step() => self.go_to_step(0),
            _ => self.tick(),
        }
    }

    pub(super) fn tick(&mut self) {
        if self.player.running {
            self.go_to_step(self.player.step + 1);
            self.player.running = self.player.step < self.last_step();
        }
    }

    pub(super) const fn rewind_player(&mut self) {
        (self.player.step, self.player.running, self.inspected) = (0, false, None);
    }

    pub(super) fn page_solutions(&mut self, forwards: bool) {
        if let Answer::Wins(_, solutions) = &*self.answer() {
            self.solution = (self.solution + if forwards { 1 } else { solutions.count() - 1 }) % solutions.count();
            self.rewind_player();
        }
    }
}

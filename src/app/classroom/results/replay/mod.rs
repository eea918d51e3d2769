//! One pupil's attempt at one puzzle, step by step: beside the table, or before the class without the name.

mod chase;
mod marks;
mod view;

use std::rc::Rc;

use crate::Puzzle;
use crate::app::commons::{Cx, Effect, Focus, Key, Press, Task, serial_number};
use crate::app::reveal::Secrets;
use crate::picture::Scene;
use crate::words::Phrase;

use super::gradebook::Entry;
use super::say;

/// The milliseconds from one slide to the next.
const BEAT: u32 = 1100;

pub struct Replay {
    entry: Rc<Entry>,
    place: usize,
    /// From the board as it was set to the verdict on it.
    slides: Vec<Slide>,
    step: usize,
    /// Why an attempt failed gives the answer away, so it is left out while that is withheld.
    is_explained: bool,
    /// The next step's timer, while it is running.
    clock: Option<Task>,
    is_presenting: bool,
    opening: u32,
}

struct Slide {
    scene: Scene,
    sentences: Vec<Phrase>,
}

#[derive(Clone, Copy)]
pub enum Msg {
    /// Runs or pauses.
    Run,
    Tick,
    Next,
    Previous,
    Present(bool),
    Reveal,
    /// The board is only to look at.
    Touched,
}

/// What a key does while presenting.
pub fn key(press: Press) -> Option<Msg> {
    match (press.key, press.focus) {
        (Key::Escape, _) => Some(Msg::Present(false)),
        (Key::Space, Focus::Page) => Some(Msg::Next),
        (key, _) => key.on_clicker().map(|forwards| if forwards { Msg::Next } else { Msg::Previous }),
    }
}

impl Replay {
    /// At its verdict.
    pub fn new(entry: Rc<Entry>, place: usize, secrets: &Secrets) -> Self {
        let ((puzzle, attempt), ruling) = (&entry.hand_in.work()[place], entry.rulings[place]);
        let is_explained = !secrets.is_withheld(puzzle);
        let slides = match puzzle {
            Puzzle::Runner(start) => chase::slides(start, attempt, ruling, is_explained),
            Puzzle::Chess2(position) => marks::slides(position, attempt, ruling, is_explained),
        };
        let step = slides.len() - 1;
        Self { entry, place, slides, step, is_explained, clock: None, is_presenting: false, opening: serial_number() }
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Run if self.clock.is_some() => self.stop_at(self.step),
            Msg::Run if self.step == self.last() => self.run_from(0, cx),
            Msg::Run | Msg::Tick => self.run_from(self.step + 1, cx),
            Msg::Next => self.stop_at(self.step + 1),
            Msg::Previous => self.stop_at(self.step.saturating_sub(1)),
            Msg::Present(true) => {
                self.is_presenting = true;
                self.stop_at(0);
                cx.effect(Effect::Fullscreen(true));
            }
            Msg::Present(false) => self.stop_presenting(),
            Msg::Reveal => {
                cx.secrets.reveal(&self.entry.hand_in.work()[self.place].0);
                *self = Self::new(self.entry.clone(), self.place, &cx.secrets);
            }
            Msg::Touched => {}
        }
    }

    const fn last(&self) -> usize {
        self.slides.len() - 1
    }

    fn stop_at(&mut self, step: usize) {
        let step = step.min(self.last());
        // The verdict is drawn on the board as it was set, and pieces should not glide back there.
        if step.max(self.step) == self.last() && step != self.step {
            self.opening = serial_number();
        }
        self.step = step;
        self.clock = None;
    }

    fn run_from(&mut self, step: usize, cx: &mut Cx<Msg>) {
        self.stop_at(step);
        self.clock = (self.step < self.last()).then(|| cx.after(BEAT, Msg::Tick));
    }

    pub const fn entry(&self) -> &Rc<Entry> {
        &self.entry
    }

    /// Its entry's id, and its place in that.
    pub fn cell(&self) -> (u32, usize) {
        (self.entry.id, self.place)
    }

    pub const fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    pub fn stop_presenting(&mut self) {
        if std::mem::take(&mut self.is_presenting) {
            self.stop_at(self.last());
        }
    }
}

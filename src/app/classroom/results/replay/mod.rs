//! One pupil's attempt at one puzzle, step by step: beside the table, or before the class without the name.

mod chase;
mod marks;
mod view;

use std::rc::Rc;

use crate::Puzzle;
use crate::app::commons::{Cx, Effect, Focus, Key, Press, serial_number};
use crate::app::player::{self, Player};
use crate::app::reveal::Secrets;
use crate::picture::Scene;
use crate::words::Phrase;

use super::gradebook::Entry;
use super::say;

pub struct Replay {
    entry: Rc<Entry>,
    place: usize,
    /// From the board as it was set to the verdict on it.
    slides: Vec<Slide>,
    player: Player,
    /// Why an attempt failed gives the answer away, so it is left out while that is withheld.
    is_explained: bool,
    is_presenting: bool,
    opening: u32,
}

struct Slide {
    scene: Scene,
    sentences: Vec<Phrase>,
}

#[derive(Clone, Copy)]
pub enum Msg {
    Player(player::Msg),
    Present(bool),
    Reveal,
    /// The board is only to look at.
    Touched,
}

/// What a key does while presenting.
pub fn key(press: Press) -> Option<Msg> {
    let step = |forwards| Msg::Player(if forwards { player::Msg::Next } else { player::Msg::Previous });
    match (press.key, press.focus) {
        (Key::Escape, _) => Some(Msg::Present(false)),
        (Key::Space, Focus::Page) => Some(step(true)),
        (key, _) => key.on_clicker().map(step),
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
        let mut player = Player::default();
        player.stop_at(slides.len() - 1);
        Self { entry, place, slides, player, is_explained, is_presenting: false, opening: serial_number() }
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Player(message) => self.steer(|player, last| player.update(message, last, &mut cx.map(Msg::Player))),
            Msg::Present(true) => {
                self.is_presenting = true;
                self.steer(|player, _| player.stop_at(0));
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

    /// The change is given the last step.
    fn steer(&mut self, change: impl FnOnce(&mut Player, usize)) {
        let (before, last) = (self.player.step(), self.last());
        change(&mut self.player, last);
        // The verdict is drawn on the board as it was set, and pieces should not glide back there.
        if (before == last) != (self.player.step() == last) {
            self.opening = serial_number();
        }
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
            self.steer(Player::stop_at);
        }
    }
}

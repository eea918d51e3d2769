//! Presenting to a room.

use crate::board::Square;
use crate::formats::Mode;

use super::history::History;
use super::{Attempt, Effect, Hint, Motion, Standing, State};

pub struct Presentation {
    pub revealed: bool,
    /// Whether a plain press draws, for screens that have no right button.
    pub pen: bool,
    /// Arrows, and circles where both squares are the same.
    pub drawings: History<Vec<(Square, Square)>>,
}

impl Presentation {
    pub const fn new() -> Self {
        Self { revealed: false, pen: false, drawings: History::new(Vec::new()) }
    }

    /// Drawing the same thing again rubs it out.
    pub(super) fn draw(&mut self, from: Square, to: Square) {
        let mut drawings = self.drawings.now().clone();
        drawings.retain(|&drawing| drawing != (from, to));
        if drawings.len() == self.drawings.now().len() {
            drawings.push((from, to));
        }
        self.drawings.push(drawings);
    }

    pub(super) fn wipe(&mut self) {
        self.drawings.push(Vec::new());
    }

    /// Returns whether there was a drawing to undo.
    pub(super) fn undo(&mut self) -> bool {
        let possible = self.drawings.can_undo();
        self.drawings.undo();
        possible
    }
}

impl State {
    /// Whether the answer is kept from the room for now.
    pub fn is_concealed(&self) -> bool {
        self.presentation.as_ref().is_some_and(|presentation| !presentation.revealed)
    }

    pub fn draws(&self) -> bool {
        self.presentation.as_ref().is_some_and(|presentation| presentation.pen)
    }

    pub(super) fn with_presentation(&mut self, change: impl FnOnce(&mut Presentation)) {
        self.presentation.as_mut().map(change);
    }

    /// Hides the answer and wipes the drawings, which belonged to what was on screen before.
    pub(super) fn restart_presentation(&mut self) {
        self.with_presentation(|presentation| {
            *presentation = Presentation { pen: presentation.pen, ..Presentation::new() }
        });
    }

    pub(super) fn present(&mut self, on: bool) {
        if on != self.presentation.is_some() {
            (self.presentation, self.zoomed) = (on.then(Presentation::new), false);
            if self.mode() == Mode::Build {
                self.rewind_player();
            }
            self.effects.push(Effect::Fullscreen(on));
        }
    }

    pub(super) fn reveal(&mut self) {
        match self.mode() {
            Mode::Play if self.attempt.gave_up => self.take_back(),
            Mode::Play => self.give_up(),
            mode => {
                self.with_presentation(|presentation| presentation.revealed ^= true);
                if mode == Mode::Build {
                    self.rewind_player();
                }
            }
        }
    }

    /// Gives a clicker's two keys a use where there is no step to take, so that they carry a whole lesson.
    /// Returns whether it did.
    pub(super) fn click_through(&mut self, motion: Motion) -> bool {
        let playing = self.mode() == Mode::Play && !self.attempt.gave_up;
        match motion {
            Motion::Next if playing && self.standing() == Standing::Playing => self.play_along(),
            Motion::Next if self.mode() == Mode::Build && self.is_concealed() => self.reveal(),
            Motion::Next if self.player.step == self.last_step() => self.turn_lesson(true),
            Motion::Previous if self.player.step > 0 => return false,
            Motion::Previous if self.mode() == Mode::Play && self.attempt != Attempt::default() => self.take_back(),
            Motion::Previous if self.mode() == Mode::Build && !self.is_concealed() => self.reveal(),
            Motion::Previous => self.turn_lesson(false),
            _ => return false,
        }
        true
    }

    /// Gives the next hint, and after the last one does what it says.
    fn play_along(&mut self) {
        match self.hint().filter(|_| self.attempt.hints == Attempt::ALL_HINTS) {
            None => self.hint_further(),
            Some(Hint::Route { first_move: square, .. } | Hint::Marks { mistake: Some(square), .. }) => {
                self.play_on(square)
            }
            Some(Hint::Hopeless(_)) if !self.attempt.squares.is_empty() => self.rewind_to_winnable(),
            Some(_) => self.attempt.submitted = true,
        }
    }
}

//! A game of Chess 2: marking the threatened pieces.

use crate::app::board::parts::{Parts, Story};
use crate::app::marking::{self, why};
use crate::app::puzzles::{self, chess2};
use crate::board::{Bitboard, Square};
use crate::chess2::Position;
use crate::picture::{Mark, Scene, Sign};
use crate::words::Phrase;
use crate::{Analysis, Attempt};

use super::game::GameState;
use super::hints::{Advice, Hints};
use super::say;

pub struct Marking {
    position: Position,
    taps: Vec<Square>,
    is_checked: bool,
}

impl Marking {
    pub const fn new(position: Position) -> Self {
        Self { position, taps: Vec::new(), is_checked: false }
    }

    fn marks(&self) -> Bitboard {
        self.taps.iter().fold(Bitboard::EMPTY, |marks, &square| marks.toggled(square))
    }

    pub fn count(&self) -> Phrase {
        say::marked(self.marks().len())
    }

    fn mistakes(&self) -> Bitboard {
        marking::mistakes(&self.position, self.marks())
    }

    pub fn attempt(&self) -> Attempt {
        Attempt { squares: self.marks().collect(), submitted: self.is_checked, ..Attempt::default() }
    }

    pub fn state(&self) -> GameState {
        match self.is_checked {
            _ if self.position.occupied().is_empty() => GameState::Blank,
            false => GameState::Playing,
            true if self.mistakes().is_empty() => GameState::Won,
            true => GameState::Lost,
        }
    }

    /// Returns whether it did. A win stays; after mistakes, a tap starts to mend them.
    pub fn toggle(&mut self, square: Square) -> bool {
        let counts = self.state() != GameState::Won && self.position.piece_at(square).is_some();
        if counts {
            self.taps.push(square);
            self.is_checked = false;
        }
        counts
    }

    pub const fn check(&mut self) {
        self.is_checked = true;
    }

    pub fn restart(&mut self) {
        self.taps.clear();
        self.is_checked = false;
    }

    pub fn take_back(&mut self) {
        if !std::mem::take(&mut self.is_checked) {
            self.taps.pop();
        }
    }

    pub fn hints(&self) -> Hints {
        let count = (say::hint_count(self.position.threatened().len()), Vec::new());
        let Some(square) = self.mistakes().next() else {
            return Hints::new([count, (say::hint_check(), Vec::new())], Advice::Submit);
        };
        let look = (say::hint_look(chess2::piece_at(&self.position, square)), vec![Mark::Badge(square, Sign::Hint)]);
        Hints::new([count, look, why(&self.position, square)], Advice::Tap(square))
    }

    pub fn parts(&self, answer: Option<&Analysis>) -> Parts {
        let scene = marking::scene(&self.position, self.marks());
        match (self.state(), answer) {
            (GameState::Won, Some(answer)) => {
                Parts::new(puzzles::solved(answer, 0, 0), Story::new(say::all_right(), vec![puzzles::verdict(answer)]))
            }
            (GameState::Lost, _) => self.corrections(scene),
            (GameState::Blank, _) => Parts::new(scene, Story::new(say::no_pieces(), vec![say::nothing_to_play()])),
            _ => {
                let spoken = (!self.taps.is_empty()).then(|| vec![self.count()]);
                Parts::new(scene, Story { spoken, ..Story::new(say::which_threatened(), vec![say::chess2_task()]) })
            }
        }
    }

    /// Every mistake in words, once the marks are checked.
    pub fn mistakes_in_words(&self) -> Vec<Phrase> {
        self.mistakes().filter(|_| self.is_checked).map(|square| why(&self.position, square).0).collect()
    }

    fn corrections(&self, mut scene: Scene) -> Parts {
        let (mistakes, marks) = (self.mistakes(), self.marks());
        scene.marks.extend(mistakes.map(|square| marking::flag(square, marks)));
        scene.marks.extend(mistakes.take(chess2::MOST_ARROWS).flat_map(|square| why(&self.position, square).1));
        let headline = say::mistakes(mistakes.len());
        let spoken = Some([headline.clone().sentence()].into_iter().chain(self.mistakes_in_words()).collect());
        Parts::new(scene, Story { spoken, ..Story::new(headline, vec![say::mend_marks()]) })
    }
}

//! A game of Chess 2: marking the threatened pieces.

use crate::Analysis;
use crate::app::board::parts::{Parts, Story};
use crate::app::puzzles::{self, chess2};
use crate::board::{Bitboard, Square};
use crate::chess2::Position;
use crate::picture::{Ink, Look, Mark, Scene, Sign, Stroke};
use crate::words::Phrase;

use super::attempt::{Attempt, Standing};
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

    /// The pieces that are marked and safe, or unmarked and threatened.
    fn mistakes(&self) -> Bitboard {
        let (threatened, marks) = (self.position.threatened(), self.marks());
        (threatened - marks) | (marks - threatened)
    }

    pub fn attempt(&self) -> Attempt {
        Attempt { squares: self.taps.clone(), submitted: self.is_checked, hints: 0 }
    }

    pub fn standing(&self) -> Standing {
        match self.is_checked {
            false => Standing::Playing,
            true if self.mistakes().is_empty() => Standing::Won,
            true => Standing::Lost,
        }
    }

    /// Returns whether it did. A win stays; after mistakes, a tap starts to mend them.
    pub fn toggle(&mut self, square: Square) -> bool {
        let counts = self.standing() != Standing::Won && self.position.piece_at(square).is_some();
        if counts {
            self.taps.push(square);
            self.is_checked = false;
        }
        counts
    }

    pub const fn check(&mut self) {
        self.is_checked = true;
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
        Hints::new([count, look, self.why(square)], Advice::Tap(square))
    }

    /// Why a piece is threatened, or why it is not, in words and on the board.
    fn why(&self, square: Square) -> (Phrase, Vec<Mark>) {
        let (position, mut scene) = (&self.position, Scene::empty(self.position.size()));
        let piece = |square| chess2::piece_at(position, square);
        if let Some(&attack) = position.attacks_on(square).first() {
            chess2::mark_attacks(&mut scene, &[attack], Ink::Red, Stroke::Bold);
            return (say::attacked_by(piece(square), piece(attack.from)), scene.marks);
        }
        let blocks = position.blocks(square);
        for block in &blocks {
            chess2::mark_attacks(&mut scene, &[block.attack], Ink::Grey, Stroke::Dashed);
            scene.marks.push(Mark::Ring(block.blocker, Ink::Grey));
        }
        let shielded =
            blocks.first().map(|block| say::shielded(piece(square), piece(block.blocker), piece(block.attack.from)));
        (shielded.unwrap_or_else(|| say::unattacked(piece(square))), scene.marks)
    }

    pub fn parts(&self, answer: Option<&Analysis>) -> Parts {
        let marks = self.marks();
        let scene =
            chess2::pieces(&self.position, |square| if marks.contains(square) { Look::Chosen } else { Look::Plain });
        match (self.standing(), answer) {
            (Standing::Won, Some(answer)) => {
                Parts::new(puzzles::solved(answer, 0, 0), Story::new(say::all_right(), vec![puzzles::verdict(answer)]))
            }
            (Standing::Lost, _) => self.corrections(scene),
            _ => Parts::new(
                scene,
                Story::new(say::which_threatened(), vec![say::chess2_task(), say::marked(marks.len())]),
            ),
        }
    }

    fn corrections(&self, mut scene: Scene) -> Parts {
        const MOST_LISTED: usize = 5;
        let (mistakes, marks, mut details) = (self.mistakes(), self.marks(), Vec::new());
        for square in mistakes {
            scene.badge(square, if marks.contains(square) { Sign::Wrong } else { Sign::Alert });
        }
        for (text, marks) in mistakes.take(chess2::MOST_ARROWS).map(|square| self.why(square)) {
            details.push(text);
            scene.marks.extend(marks);
        }
        if details.len() > MOST_LISTED {
            details.splice(MOST_LISTED.., [say::rest_on_board()]);
        }
        Parts::new(scene, Story::new(say::mistakes(mistakes.len()), details))
    }
}

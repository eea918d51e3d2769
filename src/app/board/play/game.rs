use crate::app::board::parts::Parts;
use crate::board::Square;
use crate::words::Phrase;
use crate::{Analysis, Attempt, Puzzle};

use super::chase::Chase;
use super::hints::Hints;
use super::marking::Marking;

/// A game of either puzzle.
#[allow(clippy::large_enum_variant)]
pub enum Game {
    Chase(Chase),
    Marking(Marking),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameState {
    /// The board has nothing to catch or to mark.
    Blank,
    Playing,
    Won,
    Lost,
}

impl Game {
    /// Replays an attempt, so that only what the rules allow is taken from it.
    pub fn new(puzzle: &Puzzle, attempt: &Attempt, coaches: bool) -> Self {
        let mut game = match puzzle {
            Puzzle::Runner(position) => Self::Chase(Chase::new(*position, coaches)),
            Puzzle::Chess2(position) => Self::Marking(Marking::new(position.clone())),
        };
        attempt.squares.iter().for_each(|&square| drop(game.tap(square)));
        if attempt.submitted {
            game.submit();
        }
        game
    }

    /// Without the help that it took, which the puzzle's record has.
    pub fn attempt(&self) -> Attempt {
        match self {
            Self::Chase(chase) => chase.attempt(),
            Self::Marking(marking) => marking.attempt(),
        }
    }

    pub fn state(&self) -> GameState {
        match self {
            Self::Chase(chase) => chase.state(),
            Self::Marking(marking) => marking.state(),
        }
    }

    /// Whether the tap changed anything, or why it is against the rules.
    pub fn tap(&mut self, square: Square) -> Result<bool, Phrase> {
        match self {
            Self::Chase(chase) => chase.move_to(square),
            Self::Marking(marking) => Ok(marking.toggle(square)),
        }
    }

    pub fn submit(&mut self) {
        match self {
            Self::Chase(chase) => chase.call_impossible(),
            Self::Marking(marking) => marking.check(),
        }
    }

    pub fn take_back(&mut self) {
        match self {
            Self::Chase(chase) => chase.take_back(),
            Self::Marking(marking) => marking.take_back(),
        }
    }

    pub fn restart(&mut self) {
        match self {
            Self::Chase(chase) => chase.restart(),
            Self::Marking(marking) => marking.restart(),
        }
    }

    pub fn rewind(&mut self) {
        match self {
            Self::Chase(chase) => chase.rewind(),
            Self::Marking(marking) => marking.take_back(),
        }
    }

    pub fn hints(&self, par: bool) -> Hints {
        match self {
            Self::Chase(chase) => chase.hints(par),
            Self::Marking(marking) => marking.hints(),
        }
    }

    /// The board and the card's words. The answer is there once it has been earned.
    pub fn parts(&self, answer: Option<&Analysis>, par: bool) -> Parts {
        match self {
            Self::Chase(chase) => chase.parts(answer, par),
            Self::Marking(marking) => marking.parts(answer),
        }
    }
}

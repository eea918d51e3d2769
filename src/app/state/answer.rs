//! What follows from the board. It is worked out when first asked for, and remembered until the board changes.

use std::cell::RefCell;
use std::rc::Rc;

use crate::Puzzle;
use crate::board::{Bitboard, Square};
use crate::runner::explain::Strategy;
use crate::runner::{self, Conflict, Round, Solutions};

use super::{State, Walkthrough};

pub enum Answer {
    Wins(runner::Position, Solutions),
    Impossible(Conflict),
    Threatened(Bitboard),
}

impl Answer {
    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Runner(position) => match position.solve() {
                Some(solutions) => Self::Wins(*position, solutions),
                None => Self::Impossible(position.conflict().expect("a lost position has a conflict")),
            },
            Puzzle::Chess2(position) => Self::Threatened(position.threatened()),
        }
    }

    /// The rounds of one shortest solution. Other answers have none.
    pub fn rounds(&self, index: u64) -> Vec<Round> {
        match self {
            Self::Wins(position, solutions) => position.replay(&solutions.path(index).unwrap_or_default()),
            _ => Vec::new(),
        }
    }

    /// The threatened piece that a step is about.
    pub fn threat_at(&self, step: usize) -> Option<Square> {
        let Self::Threatened(mut squares) = *self else { return None };
        squares.nth(step.checked_sub(1)?)
    }

    /// The answer as a contest would have it.
    pub fn plain(&self) -> String {
        match self {
            Self::Wins(_, solutions) => solutions.moves().to_string(),
            Self::Impossible(_) => "impossible".into(),
            Self::Threatened(squares) => squares.len().to_string(),
        }
    }
}

/// The last value computed, with what it was computed from.
struct Memo<K, V>(RefCell<Option<(K, Rc<V>)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<K: PartialEq + Clone, V> Memo<K, V> {
    fn get(&self, key: &K, compute: fn(&K) -> V) -> Rc<V> {
        let mut slot = self.0.borrow_mut();
        slot.take_if(|(known, _)| known != key);
        slot.get_or_insert_with(|| (key.clone(), Rc::new(compute(key)))).1.clone()
    }
}

#[derive(Default)]
pub(super) struct Derived {
    answer: Memo<Puzzle, Answer>,
    /// For the position that a player has reached.
    outlook: Memo<Puzzle, Answer>,
    walkthrough: Memo<(Puzzle, Strategy), Walkthrough>,
}

impl State {
    pub fn answer(&self) -> Rc<Answer> {
        self.derived.answer.get(self.puzzle(), Answer::of)
    }

    pub(super) fn outlook(&self, position: runner::Position) -> Rc<Answer> {
        self.derived.outlook.get(&Puzzle::Runner(position), Answer::of)
    }

    pub fn walkthrough(&self) -> Rc<Walkthrough> {
        let key = (self.puzzle().clone(), self.strategy);
        self.derived.walkthrough.get(&key, |(puzzle, strategy)| Walkthrough::of(puzzle, *strategy))
    }
}

//! What an attempt is worth, and where it went wrong.

use rustc_hash::FxHashMap;

use crate::board::Square;
use crate::runner::{Outcome, Position, Round, Solver};
use crate::{Attempt, Grade, Puzzle};

/// Replays attempts, and solves each board once however many pupils had it.
#[derive(Default)]
pub struct Referee {
    solver: Solver,
    fewest: FxHashMap<Position, Option<u8>>,
}

/// What a [`Referee`] makes of an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// It keeps to the rules.
    Fair(Grade),
    /// It has a move to this square that cannot be made, or a mark where no piece is. The app never writes one.
    Illegal(Square),
}

/// The round, from 0, in which a chase that could be won went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misstep {
    /// No win was left after it.
    Loses(usize),
    /// It is the first that no shortest solution has, and none of the later ones loses.
    Slows(usize),
}

impl Ruling {
    /// None but for a fair win.
    pub const fn stars(self) -> u8 {
        if let Self::Fair(grade) = self { grade.stars() } else { 0 }
    }
}

impl Referee {
    /// Replays an attempt.
    pub fn rule(&mut self, puzzle: &Puzzle, attempt: &Attempt) -> Ruling {
        let illegal = match puzzle {
            Puzzle::Runner(start) => attempt.squares.get(start.replay(&attempt.squares).len()).copied(),
            Puzzle::Chess2(position) => (attempt.marks() - position.occupied()).next(),
        };
        illegal.map_or_else(|| Ruling::Fair(attempt.grade_with(puzzle, |start| self.fewest(start))), Ruling::Illegal)
    }

    /// `None` if every round was a best one, or if the board could never be won.
    pub fn misstep(&mut self, start: &Position, rounds: &[Round]) -> Option<Misstep> {
        let (fewest, mut slow) = (usize::from(self.fewest(start)?), None);
        for (index, round) in rounds.iter().enumerate() {
            let to_go = match round.outcome {
                Outcome::Won => Some(0),
                Outcome::Playing => self.fewest(&round.after),
                Outcome::Escaped(_) | Outcome::Trampled(_) => None,
            };
            match to_go {
                None => return Some(Misstep::Loses(index)),
                Some(to_go) if index + 1 + usize::from(to_go) > fewest => slow = slow.or(Some(index)),
                Some(_) => {}
            }
        }
        slow.map(Misstep::Slows)
    }

    fn fewest(&mut self, position: &Position) -> Option<u8> {
        *self.fewest.entry(*position).or_insert_with(|| self.solver.fewest_moves(position))
    }
}

//! What a player did with a puzzle, and what that is worth.

use serde::{Deserialize, Serialize};

use crate::Puzzle;
use crate::board::{Bitboard, Square};
use crate::runner::{Outcome, Position};

/// A player's go at either puzzle. It holds no score: [`Attempt::grade`] replays it.
///
/// ```
/// use horseplay::board::Square;
/// use horseplay::formats::puzzle_of_link;
/// use horseplay::{Attempt, Grade};
///
/// let puzzle = puzzle_of_link("#board=8/8/8/8/p7/8/5N2/3p4")?;
/// let squares = ["d1", "c3", "a2"].into_iter().filter_map(Square::named).collect();
/// assert_eq!(Attempt { squares, ..Attempt::default() }.grade(&puzzle), Grade::Won { stars: 3 });
/// # Ok::<(), horseplay::formats::SolveError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The hunter's moves, or the marked pieces.
    pub squares: Vec<Square>,
    /// Whether the marks were checked, or the player said that it can't be done.
    pub submitted: bool,
    /// What it took to get there.
    pub help: Help,
}

/// The help that a player has had with a puzzle, over all their tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    /// The hints read.
    pub hints: u8,
    /// How often they took moves back, started again, or went on after a wrong answer.
    pub retries: u8,
    /// Whether they asked for the answer.
    pub saw_answer: bool,
}

/// How an [`Attempt`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    /// Nothing has been done.
    Untried,
    /// Begun, and neither won nor lost.
    Unfinished,
    /// The pawns won, or the answer given was wrong.
    Lost,
    /// Solved.
    Won {
        /// Three for the best answer without help, two with help, and one for any other win: a longer chase, or marks
        /// that took more than two checks.
        stars: u8,
    },
}

impl Grade {
    /// The most stars that a puzzle gives.
    pub const MOST_STARS: u8 = 3;

    /// None but for a win.
    pub const fn stars(self) -> u8 {
        if let Self::Won { stars } = self { stars } else { 0 }
    }
}

impl Attempt {
    /// Its squares as a set of marked pieces.
    pub fn marks(&self) -> Bitboard {
        self.squares.iter().copied().collect()
    }

    /// Replays it on a puzzle.
    pub fn grade(&self, puzzle: &Puzzle) -> Grade {
        self.grade_with(puzzle, Position::fewest_moves)
    }

    /// The same, for a caller that grades many attempts at one board and has its fewest moves already.
    pub fn grade_with(&self, puzzle: &Puzzle, fewest_moves: impl FnOnce(&Position) -> Option<u8>) -> Grade {
        match puzzle {
            _ if *self == Self::default() => Grade::Untried,
            Puzzle::Runner(start) => {
                let rounds = start.replay(&self.squares);
                match rounds.last().map_or(Outcome::Playing, |round| round.outcome) {
                    Outcome::Won => self.won(fewest_moves(start).map(usize::from) == Some(rounds.len())),
                    Outcome::Playing if !self.submitted => Grade::Unfinished,
                    Outcome::Playing if fewest_moves(start).is_none() => self.won(true),
                    Outcome::Playing | Outcome::Escaped(_) | Outcome::Trampled(_) => Grade::Lost,
                }
            }
            Puzzle::Chess2(_) if !self.submitted => Grade::Unfinished,
            Puzzle::Chess2(position) if self.marks() == position.threatened() => self.won(self.help.retries < 2),
            Puzzle::Chess2(_) => Grade::Lost,
        }
    }

    fn won(&self, is_best: bool) -> Grade {
        Grade::Won { stars: if is_best { 2 + u8::from(self.help == Help::default()) } else { 1 } }
    }
}

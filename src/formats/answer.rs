//! A link's answer as plain data: what `horseplay solve --json` prints and the npm package returns.

use serde::Serialize;

use crate::board::Square;
use crate::{Analysis, Puzzle};

use super::{Link, LinkError};

/// A puzzle with its answer. Squares have their chess names.
///
/// ```
/// use horseplay::formats::{Solved, puzzle_of_link};
///
/// let puzzle = puzzle_of_link("#puzzle=chess2&board=8/8/8/8/8/8/8/R2K4")?;
/// let Solved::Chess2 { threatened, .. } = Solved::from(&puzzle) else { unreachable!() };
/// assert_eq!(threatened, ["d1"]);
/// # Ok::<(), horseplay::formats::SolveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "puzzle", rename_all = "lowercase")]
pub enum Solved {
    /// Runner Pawns.
    Runner {
        /// Board text.
        board: String,
        /// The fewest moves, if the hunter can win.
        moves: Option<u8>,
        /// The squares that the hunter lands on in one shortest solution.
        path: Vec<String>,
        /// The exact number of shortest solutions.
        solutions: u64,
        /// If the pawns win: some that cannot all be caught, though without any one of them the others can.
        #[serde(skip_serializing_if = "Option::is_none")]
        conflict: Option<Vec<String>>,
    },
    /// Chess 2.
    Chess2 {
        /// Board text.
        board: String,
        /// The threatened pieces, in reading order.
        threatened: Vec<String>,
    },
}

/// A link that gives nothing to solve.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum SolveError {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("the link does not open a board")]
    OtherPage,
}

/// The puzzle that a URL or a bare fragment opens.
pub fn puzzle_of_link(link: &str) -> Result<Puzzle, SolveError> {
    link.parse::<Link>()?.puzzle().cloned().ok_or(SolveError::OtherPage)
}

impl From<&Puzzle> for Solved {
    fn from(puzzle: &Puzzle) -> Self {
        let board = puzzle.board().to_string();
        match Analysis::of(puzzle) {
            Analysis::Wins(_, solutions) => Self::Runner {
                board,
                moves: Some(solutions.moves()),
                path: names(solutions.path(0).unwrap_or_default()),
                solutions: solutions.count(),
                conflict: None,
            },
            Analysis::Impossible(_, conflict) => Self::Runner {
                board,
                moves: None,
                path: Vec::new(),
                solutions: 0,
                conflict: Some(names(conflict.pawns)),
            },
            Analysis::Threats(_, threatened) => Self::Chess2 { board, threatened: names(threatened) },
        }
    }
}

fn names(squares: impl IntoIterator<Item = Square>) -> Vec<String> {
    squares.into_iter().map(|square| square.to_string()).collect()
}

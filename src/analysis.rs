use crate::board::Bitboard;
use crate::puzzle::Puzzle;
use crate::runner::{Conflict, Round, Solutions};
use crate::{Level, chess2, runner};

/// A puzzle with its answer worked out.
///
/// ```
/// use horseplay::Analysis;
/// use horseplay::formats::puzzle_of_link;
///
/// let analysis = Analysis::of(&puzzle_of_link("#board=8/8/8/8/p7/8/5N2/3p4")?);
/// assert_eq!(analysis.rounds(0).len(), 3);
/// # Ok::<(), horseplay::formats::SolveError>(())
/// ```
#[allow(clippy::large_enum_variant)]
pub enum Analysis {
    /// The hunter wins, in any of these shortest ways.
    Wins(runner::Position, Solutions),
    /// The pawns win, for this reason.
    Impossible(runner::Position, Conflict),
    /// These pieces are threatened.
    Threats(chess2::Position, Bitboard),
}

impl Analysis {
    /// Solves a puzzle.
    pub fn of(puzzle: &Puzzle) -> Self {
        match puzzle {
            Puzzle::Runner(position) => match position.solve() {
                Some(solutions) => Self::Wins(*position, solutions),
                None => Self::Impossible(*position, position.conflict().expect("a lost position has a conflict")),
            },
            Puzzle::Chess2(position) => Self::Threats(position.clone(), position.threatened()),
        }
    }

    /// How hard the puzzle is, on the scale of a [`Recipe`](crate::Recipe), whose puzzles all rate as its level.
    ///
    /// There is nothing to rate on a board that is impossible, has no pawns, or has fewer than two pieces.
    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Wins(position, solutions) => position.level(solutions),
            Self::Impossible(..) => None,
            Self::Threats(position, _) => position.level(),
        }
    }

    /// The rounds of one shortest solution, by its index. Other answers have none.
    pub fn rounds(&self, index: u64) -> Vec<Round> {
        match self {
            Self::Wins(position, solutions) => position.replay(&solutions.path(index).unwrap_or_default()),
            Self::Impossible(..) | Self::Threats(..) => Vec::new(),
        }
    }
}

//! What tells one search from another.

use serde::{Deserialize, Serialize};

/// Which position the frontier gives next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Algorithm {
    /// The oldest.
    #[default]
    BreadthFirst,
    /// The deepest, then the oldest.
    DepthFirst,
    /// As depth-first, in fresh passes with a limit of 1, 2, 3… moves.
    Deepening,
    /// The lowest estimate, then the deepest, then the oldest.
    Greedy,
    /// The lowest moves + estimate, then the deepest, then the oldest.
    AStar,
}

/// How much the search leaves out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strategy {
    /// Add every position that is not lost.
    Everything,
    /// Skip a position that was added before.
    #[default]
    SkipRepeats,
    /// Also skip one that [is too late](crate::runner::Position::is_too_late).
    Deadlines,
}

/// A guess at the moves still needed. Neither is ever too high.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Estimate {
    /// The fewest moves that catch each pawn if it were alone, sorted from the largest, plus 0, 1, 2…: the largest sum.
    #[default]
    Reach,
    /// The number of pawns left.
    Pawns,
}

/// One of the searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Search {
    pub algorithm: Algorithm,
    pub strategy: Strategy,
    /// It makes a difference only where [`Algorithm::is_informed`].
    pub estimate: Estimate,
}

impl Algorithm {
    /// In the order of a course.
    pub const ALL: [Self; 5] = [Self::BreadthFirst, Self::DepthFirst, Self::Deepening, Self::Greedy, Self::AStar];

    /// Whether it goes by an [`Estimate`].
    pub const fn is_informed(self) -> bool {
        matches!(self, Self::Greedy | Self::AStar)
    }

    /// Of two positions in the frontier, the one with the lower rank is taken first, and at equal ranks the older.
    pub fn rank(self, moves: u8, estimate: u16) -> u32 {
        let (estimate, shallowness) = (u32::from(estimate), u32::from(u8::MAX - moves));
        match self {
            Self::BreadthFirst => 0,
            Self::DepthFirst | Self::Deepening => shallowness,
            Self::Greedy => estimate << 8 | shallowness,
            Self::AStar => (u32::from(moves) + estimate) << 8 | shallowness,
        }
    }
}

impl Strategy {
    /// Every strategy, the plainest first.
    pub const ALL: [Self; 3] = [Self::Everything, Self::SkipRepeats, Self::Deadlines];
}

impl Estimate {
    /// Both, the better first.
    pub const ALL: [Self; 2] = [Self::Reach, Self::Pawns];
}

impl Search {
    /// A search that has taken so many steps stops unfinished.
    pub const MOST_STEPS: usize = 100_000;
}

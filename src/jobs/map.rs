use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::runner::{Position, WhatIf};

use super::job::{Caller, Job};

/// The fewest moves after a change to a board, square by square.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum WhatIfMap {
    /// For every square where the change can be made.
    Everywhere(Position, WhatIf),
    /// For the squares where one more pawn leaves exactly one shortest solution.
    PinningPawns(Position),
}

impl WhatIfMap {
    pub fn values(self) -> Vec<(Square, Option<u8>)> {
        match self {
            Self::Everywhere(position, change) => position.what_if(change).collect(),
            Self::PinningPawns(position) => position.pinning_pawns().map(|(pawn, moves)| (pawn, Some(moves))).collect(),
        }
    }
}

impl Job for WhatIfMap {
    type Reply = Vec<(Square, Option<u8>)>;

    fn run(self, _: &dyn Caller) -> Self::Reply {
        self.values()
    }
}

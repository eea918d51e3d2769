use serde::{Deserialize, Serialize};

use crate::board::Square;

use super::{Position, Solver};

/// A change to try on every square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WhatIf {
    /// The hunter starts there instead.
    HunterStarts,
    /// One more pawn stands there.
    PawnAdded,
}

impl Position {
    /// The fewest moves after the change, for each square where it can be made. Solves as it is iterated.
    pub fn what_if(self, change: WhatIf) -> impl Iterator<Item = (Square, Option<u8>)> {
        let mut solver = Solver::default();
        let free = self.size.squares().filter(move |&square| !self.pawns.contains(square));
        free.filter_map(move |square| {
            let changed = match change {
                WhatIf::HunterStarts => Self { hunter: square, ..self },
                WhatIf::PawnAdded if square == self.hunter => return None,
                WhatIf::PawnAdded => self.with_pawns(self.pawns | square.into()),
            };
            Some((square, solver.fewest_moves(&changed)))
        })
    }
}

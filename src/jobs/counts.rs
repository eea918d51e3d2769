use serde::{Deserialize, Serialize};

use crate::runner::Position;
use crate::runner::explain::Strategy;

use super::job::{Caller, Job};

/// The positions that each strategy needs, or `None` past [`Self::MOST`].
#[derive(Serialize, Deserialize)]
pub struct CountPositions(pub Position);

impl CountPositions {
    pub const MOST: u64 = 100_000;
}

impl Job for CountPositions {
    type Reply = [Option<u64>; Strategy::ALL.len()];

    fn run(self, _: &dyn Caller) -> Self::Reply {
        Strategy::ALL.map(|strategy| strategy.count_positions(&self.0, Self::MOST))
    }
}

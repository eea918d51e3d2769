use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::runner::{Position, WhatIf};

use super::job::{Caller, Job};

/// The fewest moves after a change, for every square where it can be made.
#[derive(Serialize, Deserialize)]
pub struct WhatIfMap(pub Position, pub WhatIf);

impl Job for WhatIfMap {
    type Reply = Vec<(Square, Option<u8>)>;

    fn run(self, _: &dyn Caller) -> Self::Reply {
        self.0.what_if(self.1).collect()
    }
}

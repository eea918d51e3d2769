use serde::{Deserialize, Serialize};

use crate::runner::{Appraisal, Position};

use super::job::{Caller, Job};

/// What a composer wants to know of a board.
#[derive(Serialize, Deserialize)]
pub struct Appraise(pub Position);

impl Job for Appraise {
    type Reply = Appraisal;

    fn run(self, _: &dyn Caller) -> Appraisal {
        self.0.appraise()
    }
}

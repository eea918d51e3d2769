use serde::{Deserialize, Serialize};

use super::job::{Caller, Job};

/// What a composer wants to know of a board.
#[derive(Serialize, Deserialize)]
pub struct Appraise;

impl Job for Appraise {
    type Reply = ();

    fn run(self, _: &dyn Caller) {}
}

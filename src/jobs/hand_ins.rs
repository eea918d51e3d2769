use serde::{Deserialize, Serialize};

use super::job::{Caller, Job};

/// Reads and grades hand-ins.
#[derive(Serialize, Deserialize)]
pub struct ReadHandIns;

impl Job for ReadHandIns {
    type Reply = ();

    fn run(self, _: &dyn Caller) {}
}

use serde::{Deserialize, Serialize};

use crate::formats::hand_in::{Sighting, find};

use super::job::{Caller, Job};

/// Finds the hand-ins in so many attachments.
#[derive(Serialize, Deserialize)]
pub struct ReadHandIns(pub usize);

impl Job for ReadHandIns {
    /// For each attachment, unless it is a file that cannot be read.
    type Reply = Vec<Option<Vec<Sighting>>>;

    fn run(self, caller: &dyn Caller) -> Self::Reply {
        let read = |attachment| {
            caller.progress(attachment, self.0);
            caller.text(attachment).map(|text| find(&text))
        };
        (0..self.0).map(read).collect()
    }
}

use serde::{Deserialize, Serialize};

use super::job::{Caller, Job};

/// Fills the gaps of a worksheet.
#[derive(Serialize, Deserialize)]
pub struct FillSheet;

impl Job for FillSheet {
    type Reply = ();

    fn run(self, _: &dyn Caller) {}
}

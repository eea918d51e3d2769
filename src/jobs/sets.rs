use serde::{Deserialize, Serialize};

use super::job::{Caller, Job};

/// Fills the gaps of a worksheet.
#[derive(Serialize, Deserialize)]
pub struct FillSheet;

impl Job for FillSheet {
    type Reply = ();

    fn run(self, _: &dyn Caller) {}
}

/// The text of the attached file, or `None` if it cannot be read.
#[derive(Serialize, Deserialize)]
pub struct ReadSetFile;

impl Job for ReadSetFile {
    type Reply = Option<String>;

    fn run(self, caller: &dyn Caller) -> Option<String> {
        caller.text(0)
    }
}

use serde::{Deserialize, Serialize};

use crate::runner::Position;
use crate::runner::explain::{Layers, Search, Summary, Trace};

use super::job::{Caller, Job};

/// Every step of each search.
#[derive(Serialize, Deserialize)]
pub struct RecordSearches(pub Position, pub Vec<Search>);

/// Only each search's result and counts.
#[derive(Serialize, Deserialize)]
pub struct CountSearches(pub Position, pub Vec<Search>);

/// The solver's own stages.
#[derive(Serialize, Deserialize)]
pub struct RecordLayers(pub Position);

impl Job for RecordSearches {
    type Reply = Vec<Trace>;

    fn run(self, _: &dyn Caller) -> Self::Reply {
        self.1.iter().map(|search| search.record(&self.0)).collect()
    }
}

impl Job for CountSearches {
    type Reply = Vec<Summary>;

    fn run(self, _: &dyn Caller) -> Self::Reply {
        self.1.iter().map(|search| search.record(&self.0).summary()).collect()
    }
}

impl Job for RecordLayers {
    type Reply = Layers;

    fn run(self, _: &dyn Caller) -> Self::Reply {
        Layers::of(&self.0)
    }
}

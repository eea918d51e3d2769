use serde::{Deserialize, Serialize};

use crate::{Puzzle, Recipe};

use super::job::{Caller, Job};

#[derive(Serialize, Deserialize)]
pub struct MakePuzzle {
    pub recipe: Recipe,
    pub seed: u64,
}

impl Job for MakePuzzle {
    type Reply = Puzzle;

    fn run(self, _: &dyn Caller) -> Puzzle {
        self.recipe.puzzle(self.seed)
    }
}

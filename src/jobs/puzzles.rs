use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::{Puzzle, Recipe};

use super::job::{Caller, Job};

/// So many different puzzles.
#[derive(Serialize, Deserialize)]
pub struct MakePuzzles {
    pub recipe: Recipe,
    pub seed: u64,
    pub count: usize,
}

impl Job for MakePuzzles {
    type Reply = Vec<Puzzle>;

    fn run(self, caller: &dyn Caller) -> Vec<Puzzle> {
        let (mut seen, mut made) = (HashSet::new(), Vec::new());
        for puzzle in self.recipe.puzzles(self.seed).filter(|puzzle| seen.insert(puzzle.board())).take(self.count) {
            made.push(puzzle);
            if made.len() % 8 == 0 {
                caller.progress(made.len(), self.count);
            }
        }
        made
    }
}

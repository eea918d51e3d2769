//! Asking the worker for a fresh challenge.

use crate::app::commons::{Cx, Outgoing, Task};
use crate::app::puzzles;
use crate::jobs::MakePuzzle;
use crate::{Puzzle, Recipe};

use super::say;

/// Dropping it gives up on the puzzle, so that none arrives after the reader has turned to something else.
#[derive(Default)]
pub struct NewPuzzle(Option<Task>);

#[derive(Clone)]
pub enum Msg {
    Make(Recipe),
    Made(Option<Box<Puzzle>>),
}

impl NewPuzzle {
    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        self.0 = match message {
            Msg::Make(recipe) => {
                let job = MakePuzzle { recipe, seed: cx.next_seed() };
                Some(cx.work(job, say::making_a_puzzle(), |puzzle| Msg::Made(puzzle.map(Box::new))))
            }
            Msg::Made(puzzle) => {
                puzzle.into_iter().for_each(|puzzle| cx.ask(Outgoing::Visit(puzzles::with_par(*puzzle))));
                None
            }
        };
    }
}

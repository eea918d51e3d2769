//! Asking the worker for a fresh challenge.

use crate::app::commons::{Cx, Outgoing, Task};
use crate::formats::{Link, Mode, View};
use crate::jobs::MakePuzzles;
use crate::{Puzzle, Recipe};

use super::say;

/// Dropping it gives up on the puzzle, so that none arrives after the reader has turned to something else.
#[derive(Default)]
pub struct NewPuzzle(Option<Task>);

#[derive(Clone)]
pub enum Msg {
    Make(Recipe),
    Made(Option<Vec<Puzzle>>),
}

impl NewPuzzle {
    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        self.0 = match message {
            Msg::Make(recipe) => {
                let job = MakePuzzles { recipe, seed: cx.next_seed(), count: 1 };
                Some(cx.work(job, say::making_a_puzzle(), Msg::Made))
            }
            Msg::Made(puzzles) => {
                for puzzle in puzzles.into_iter().flatten() {
                    let view = View { mode: Mode::Play, par: true, ..View::default() };
                    cx.ask(Outgoing::Visit(Link { view, ..Link::to(puzzle, Mode::Play) }));
                }
                None
            }
        };
    }
}

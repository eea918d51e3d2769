//! The Learn page: the course, and today's puzzle.
//!
//! It keeps no progress of its own. Each drawing reads the memory and the clock, so it follows other tabs and midnight.

mod chapters;
mod say;
mod standing;
mod today;
mod view;

use crate::app::commons::{Cx, Outgoing, Task};
use crate::app::course::Chapter;
use crate::app::{daily, progress, puzzles};
use crate::formats::{Link, Page};
use crate::{Level, Recipe};

pub struct Learn {
    is_asking_to_reset: bool,
    next_look_at_clock: Task,
}

#[derive(Clone)]
pub enum Msg {
    /// A chapter, at a place in it.
    Open(Chapter, usize),
    OpenDaily,
    OpenHardPuzzle,
    AskToReset(bool),
    Reset,
    LookAtClock,
}

/// A timer stands still while the computer sleeps, and knows nothing of a clock that is set, so none waits long.
fn watch_clock(cx: &mut Cx<Msg>) -> Task {
    const LONGEST_WAIT: u32 = 30_000;
    let wait = cx.site.clock.milliseconds_to_midnight().min(LONGEST_WAIT);
    cx.after(wait, Msg::LookAtClock)
}

impl Learn {
    pub fn open(cx: &mut Cx<Msg>) -> Self {
        Self { is_asking_to_reset: false, next_look_at_clock: watch_clock(cx) }
    }

    pub fn link(&self) -> Link {
        Link::from(Page::Learn)
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Open(chapter, place) => cx.ask(Outgoing::Follow(chapter.link(place))),
            Msg::OpenDaily => cx.ask(Outgoing::Visit(Link::from(Page::Daily))),
            Msg::OpenHardPuzzle => {
                let puzzle = Recipe::classic(Level::Hard).puzzle(cx.next_seed());
                cx.ask(Outgoing::Visit(puzzles::with_par(puzzle)));
            }
            Msg::AskToReset(is_asking) => self.is_asking_to_reset = is_asking,
            Msg::Reset => {
                self.is_asking_to_reset = false;
                progress::forget(&mut cx.memory);
                daily::forget(&mut cx.memory);
                cx.tell(say::progress_erased());
            }
            Msg::LookAtClock => self.next_look_at_clock = watch_clock(cx),
        }
    }
}

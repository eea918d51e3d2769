//! Waiting for the whole program, and giving it the page. `later.rs` says why.

use crate::app::commons::{Effect, WorkStatus};
use crate::app::route::Screen;
use crate::formats::Link;

use super::{App, Input, Msg, say};

/// A link that this program cannot open. The screen before it stays until the whole program has come.
pub struct Awaited {
    link: Link,
    is_new_entry: bool,
    has_failed: bool,
}

impl Awaited {
    pub const fn new(link: Link, is_new_entry: bool) -> Self {
        Self { link, is_new_entry, has_failed: false }
    }

    pub fn status(&self) -> WorkStatus {
        if self.has_failed { WorkStatus::Failed } else { WorkStatus::Waiting { doing: say::loading(), percent: None } }
    }
}

impl App {
    pub(super) fn fetch_whole_program(&mut self) {
        if let Some(awaited) = &mut self.awaited {
            awaited.has_failed = false;
            let then = self.send.reform(|has_come| Input::Event(Msg::WholeProgram { has_come }));
            self.commons.effect(Effect::FetchWholeProgram { then });
        }
    }

    pub(super) fn hand_over(&mut self, has_come: bool) {
        let Some(Awaited { link, is_new_entry, .. }) = self.awaited.take_if(|_| has_come) else {
            return self.awaited.iter_mut().for_each(|awaited| awaited.has_failed = true);
        };
        self.remember();
        self.screen = Screen::Coming;
        // The whole program takes its address for a link that the reader brought, which would ask for the answer.
        let link = self.commons.secrets.marked_if_hidden(link);
        let fragment = self.commons.in_address(link).to_string();
        self.commons.effect(Effect::Address { fragment, is_new_entry });
        self.commons.effect(Effect::HandOver(self.commons.memory.everything()));
    }
}

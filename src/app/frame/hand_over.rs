//! Waiting for the whole program, and giving it the page. `later.rs` says why.

use crate::app::commons::{Effect, WorkStatus};
use crate::app::route::Screen;
use crate::formats::Link;

use super::{App, Input, Msg, say};

/// The address has a link that this program cannot open. The screen before it stays until the whole program has come.
#[derive(Clone, Copy, PartialEq)]
pub enum WholeProgram {
    Coming,
    Failed,
}

impl WholeProgram {
    pub fn status(self) -> WorkStatus {
        match self {
            Self::Coming => WorkStatus::Waiting { doing: say::loading(), percent: None },
            Self::Failed => WorkStatus::Failed,
        }
    }
}

impl App {
    pub(super) fn leave_for(&mut self, link: &Link) {
        // The whole program takes its address for a link that the reader brought, which would ask for the answer.
        let link = self.commons.secrets.marked_if_hidden(link.clone());
        let is_new_entry = std::mem::take(&mut self.navigator).wants_new_entry;
        self.commons.effect(Effect::Address { fragment: self.commons.in_address(link).to_string(), is_new_entry });
        self.fetch_whole_program();
    }

    /// What the reader does now is meant for the next screen, so this one takes none of it.
    pub(super) fn is_leaving(&self) -> bool {
        self.awaited == Some(WholeProgram::Coming)
    }

    pub(super) fn fetch_whole_program(&mut self) {
        self.awaited = Some(WholeProgram::Coming);
        let then = self.send.reform(|has_come| Input::Event(Msg::WholeProgram { has_come }));
        self.commons.effect(Effect::FetchWholeProgram { then });
    }

    pub(super) fn hand_over(&mut self, has_come: bool) {
        self.awaited = match self.awaited {
            None => None,
            Some(_) if !has_come => Some(WholeProgram::Failed),
            Some(_) => {
                self.screen = Screen::Coming;
                self.commons.effect(Effect::HandOver(self.commons.memory.everything()));
                None
            }
        };
    }
}

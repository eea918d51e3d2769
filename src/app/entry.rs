//! Taking in a board that was typed or pasted: a link, board text, a chess site's position or a contest case.

use yew::prelude::*;

use crate::Kind;
use crate::formats::{Link, read_pasted};

use super::commons::Commons;
use super::problems;
use super::widgets::{BoardField, Typing, Ui};

/// Says what is wrong with a text that holds no board. Bare board text is taken for this kind of puzzle.
pub fn read(text: &str, kind: Kind, commons: &mut Commons) -> Option<Link> {
    read_pasted(text, kind).inspect_err(|error| commons.fail(problems::with_pasted(error))).ok()
}

/// The board field, with whatever has been typed in it and not yet entered.
#[derive(Default)]
pub struct Entry {
    draft: Option<String>,
}

impl Entry {
    pub const fn showing(draft: String) -> Self {
        Self { draft: Some(draft) }
    }

    pub const fn has_draft(&self) -> bool {
        self.draft.is_some()
    }

    /// Returns the link that was entered. Bad text stays, to be mended.
    pub fn update(&mut self, typing: Typing, kind: Kind, commons: &mut Commons) -> Option<Link> {
        match typing {
            Typing::Changed(text) => self.draft = Some(text),
            Typing::Escape => self.draft = None,
            Typing::Enter => return read(self.draft.as_ref()?, kind, commons).inspect(|_| self.draft = None),
        }
        None
    }

    /// It shows `resting` until something is typed.
    pub fn view(&self, ui: Ui<Typing>, resting: String) -> Html {
        html! { <BoardField {ui} value={self.draft.clone().unwrap_or(resting)} /> }
    }
}

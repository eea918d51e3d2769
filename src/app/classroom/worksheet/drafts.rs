//! The set in hand, with the steps that Undo and Redo lead through. They may pass through other sets.

use crate::app::commons::{Area, History, Memory};
use crate::formats::{Link, Page, Sheet, View};

/// The steps of undo that outlast the screen. Each may be as long as a link can be.
const STEPS_KEPT: usize = 10;
const HISTORY: &str = "worksheet";
/// It is there only if the history is the reader's own, and not a suggestion.
const VERSION: &str = "worksheet-version";

#[derive(Clone, Default, PartialEq)]
pub struct Draft {
    /// The same for the drafts of one set, which share their title.
    set: u32,
    pub title: String,
    pub sheet: Sheet,
}

pub struct Drafts {
    pub history: History<Draft>,
    /// The version in the preview.
    pub version: usize,
    pub prints_key: bool,
}

impl Draft {
    /// A link's set, as one to work on.
    pub fn of(link: &Link) -> Option<Self> {
        let Page::Worksheet(sheet) = &link.page else { return None };
        Some(Self { set: 0, title: link.title.clone(), sheet: Sheet { open: None, chapter: None, ..sheet.clone() } })
    }

    pub fn untitled(sheet: Sheet) -> Self {
        Self { sheet, ..Self::default() }
    }

    pub fn retitled(&self, title: &str) -> Self {
        Self { title: title.into(), ..self.clone() }
    }

    pub fn link(&self) -> Link {
        Link { page: Page::Worksheet(self.sheet.clone()), title: self.title.clone(), view: View::default() }
    }
}

impl Default for Drafts {
    fn default() -> Self {
        Self { history: History::new(Draft::default()), version: 0, prints_key: true }
    }
}

impl Drafts {
    pub fn recall(memory: &Memory) -> Self {
        let mut prints_key = true;
        let history = History::from_text(memory.get(Area::Tab, HISTORY), |word| {
            let (set, fragment) = word.split_at(word.find('#')?);
            let link: Link = fragment.parse().ok()?;
            prints_key = !link.view.hidden;
            Some(Draft { set: set.parse().unwrap_or(0), ..Draft::of(&link)? })
        });
        let version = memory.get(Area::Tab, VERSION).parse().unwrap_or(0);
        history.map_or_else(Self::default, |history| Self { history, version, prints_key })
    }

    /// Without a lesson that is there only as a suggestion.
    pub fn recall_own(memory: &Memory) -> Self {
        if has_own(memory) { Self::recall(memory) } else { Self::default() }
    }

    pub fn remember(&self, memory: &mut Memory) {
        // Looking at a suggestion does not make it the reader's own.
        let is_suggestion = !has_own(memory) && memory.get(Area::Tab, HISTORY) == self.now().link().to_string();
        if !self.is_unused() && !is_suggestion {
            let word = |draft: &Draft| format!("{}{}", draft.set, self.link_to(draft));
            memory.set(Area::Tab, HISTORY, &self.history.to_text(STEPS_KEPT, word));
            memory.set(Area::Tab, VERSION, &self.version.to_string());
        }
    }

    pub fn now(&self) -> &Draft {
        self.history.now()
    }

    pub fn link_to(&self, draft: &Draft) -> Link {
        Link { view: View { hidden: !self.prints_key, ..View::default() }, ..draft.link() }
    }

    /// The blank sheet that a visit starts with is nothing to keep or go back to.
    pub fn is_unused(&self) -> bool {
        self.now().set == 0 && self.now().sheet.puzzles.is_empty() && !self.history.can_undo()
    }

    pub fn is_at(&self, draft: &Draft) -> bool {
        self.now().title == draft.title && self.now().sheet == draft.sheet
    }

    /// A step within the set in hand.
    pub fn change(&mut self, sheet: Sheet) {
        self.record(Draft { sheet, set: self.now().set, title: self.now().title.clone() });
    }

    /// A step to another set, unless it is the one in hand.
    pub fn open(&mut self, draft: Draft) {
        if !self.is_at(&draft) || self.is_unused() {
            let unused = self.history.all_mut().map(|other| other.set.wrapping_add(1)).max().unwrap_or(1);
            self.record(Draft { set: unused, ..draft });
            self.version = 0;
        }
    }

    fn record(&mut self, draft: Draft) {
        if self.is_unused() { self.history.replace(draft) } else { self.history.push(draft) }
    }

    /// Typing is no step, so Undo leaves it.
    pub fn set_title(&mut self, title: &str) {
        let set = self.now().set;
        self.history.all_mut().filter(|draft| draft.set == set).for_each(|draft| title.clone_into(&mut draft.title));
    }
}

fn has_own(memory: &Memory) -> bool {
    !memory.get(Area::Tab, VERSION).is_empty()
}

/// Makes a link's set the one that the page opens on, unless the reader has their own.
pub fn suggest(link: &Link, is_their_own: bool, memory: &mut Memory) {
    if let Some(draft) = Draft::of(link).filter(|draft| !draft.sheet.puzzles.is_empty() && !has_own(memory)) {
        memory.set(Area::Tab, HISTORY, &draft.link().to_string());
        memory.set(Area::Tab, VERSION, if is_their_own { "0" } else { "" });
    }
}

//! A worksheet from and to links: in the address, in the memory, and for pupils.

use crate::app::classroom::kept::KeptSets;
use crate::app::commons::{Commons, Cx, Memory, Outgoing};
use crate::app::entry::Entry;
use crate::app::offer::Offer;
use crate::app::{progress, set_inbox};
use crate::formats::{Link, Mode, Page, Sheet, View};
use crate::{Puzzle, Recipe};

use super::drafts::{self, Draft, Drafts};
use super::layout::Layout;
use super::{Msg, USUAL_COUNT, Worksheet, adding, say};

/// A link with no boards only asks for the page, and gets the sheet that was last in hand.
fn drafts_for(link: &Link, commons: &mut Commons) -> Drafts {
    let added = set_inbox::take(&mut commons.memory);
    let mut drafts = if added.is_empty() { Drafts::recall } else { Drafts::recall_own }(&commons.memory);
    let mut wanted = Draft::of(link).filter(|draft| !draft.sheet.puzzles.is_empty());
    if wanted.is_some() {
        drafts.prints_key = !link.view.hidden;
    } else if drafts.is_unused() {
        drafts.set_title(&link.title);
    } else if !link.title.is_empty() {
        wanted = Some(drafts.now().retitled(&link.title));
    }
    // Back leads to the set as it was before the boards were added, and must not take them out again.
    let other = wanted.filter(|draft| !drafts.is_at(draft));
    if !added.is_empty() {
        adding::take_in_waiting(&added, &mut drafts, commons);
    }
    other.into_iter().for_each(|draft| drafts.open(draft));
    drafts
}

impl Worksheet {
    pub fn open(link: &Link, desk_board: Option<Puzzle>, cx: &mut Cx<Msg>) -> Self {
        let drafts = drafts_for(link, cx);
        let mut worksheet = Self {
            drafts,
            recipe: Recipe::classic(progress::chosen_level(&cx.memory).unwrap_or_default()),
            making: None,
            layout: Layout::default(),
            editor: None,
            dragged: None,
            kept: KeptSets::default(),
            shows_homework: false,
            entry: Entry::default(),
            desk_board,
        };
        if worksheet.drafts.is_unused() {
            worksheet.replan(|plan| plan.set_count(USUAL_COUNT), cx);
        } else {
            worksheet.sheet_changed(cx);
        }
        worksheet
    }

    /// Makes a lesson's sheet the one that the page opens on, unless the reader has their own.
    pub fn suggest(link: &Link, memory: &mut Memory) {
        drafts::suggest(link, false, memory);
    }

    /// Takes a link's sheet as the reader's own, unless they have one.
    pub fn adopt(link: &Link, memory: &mut Memory) {
        drafts::suggest(link, true, memory);
    }

    /// The reader's own set. A homework that they have only tried may be one version of many.
    pub fn in_hand(memory: &Memory) -> Link {
        Drafts::recall_own(memory).now().link()
    }

    pub fn remember(&self, memory: &mut Memory) {
        self.drafts.remember(memory);
    }

    pub fn link(&self, commons: &Commons) -> Link {
        commons.secrets.marked_if_hidden(self.drafts.link_to(self.drafts.now()))
    }

    /// One version alone, open at its first puzzle.
    fn lesson(&self, version: usize, view: View) -> Option<Link> {
        let sheet = Sheet { open: Some(0), ..self.sheet().version_alone(version) };
        (!sheet.puzzles.is_empty()).then(|| Link { page: Page::Worksheet(sheet), title: self.title().into(), view })
    }

    pub(super) fn homework(&self, version: usize) -> Option<Link> {
        self.lesson(version, View { mode: Mode::Play, ..View::default() })
    }

    /// The pupil's link comes first, since the other has the answers.
    pub fn offer(&self) -> Offer {
        let version = self.drafts.version;
        let name = if self.sheet().versions > 1 { say::version_as_homework(version + 1) } else { say::as_homework() };
        let homework = self.homework(version).map(|link| (name, link));
        let with_key = (say::as_worksheet(), self.drafts.now().link());
        Offer { forms: homework.into_iter().chain([with_key]).collect(), usual: 0, picture: None }
    }

    pub(super) fn go_through(&self, view: View, commons: &mut Commons) {
        if let Some(link) = self.lesson(self.drafts.version, view) {
            commons.ask(Outgoing::Follow(link));
        }
    }

    /// The first puzzle is shown as its note asks. The board screen sees to the others.
    pub(super) fn presenting(&self) -> View {
        View { present: true, ..self.sheet().note(0).shown_as.unwrap_or_default().into() }
    }
}

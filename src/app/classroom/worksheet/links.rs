//! A worksheet from and to links: in the address, in the memory, and for pupils.

use crate::app::commons::{Area, Commons, Cx, History, Memory, Outgoing};
use crate::app::entry::Entry;
use crate::app::offer::Offer;
use crate::board::{Piece, Size};
use crate::formats::{Link, Mode, Page, Sheet, View};
use crate::{Kind, Puzzle, Recipe};

use super::layout::Layout;
use super::{Msg, USUAL_COUNT, Worksheet, say};

/// The steps of undo that outlast the screen. Each may be as long as a link can be.
const STEPS_KEPT: usize = 10;
const HISTORY: &str = "worksheet";
const VERSION: &str = "worksheet-version";

fn sheet_of(link: &Link) -> Option<Sheet> {
    if let Page::Worksheet(sheet) = &link.page { Some(Sheet { open: None, ..sheet.clone() }) } else { None }
}

impl Worksheet {
    /// A link with no boards only asks for the page, and gets the sheet that was last in hand.
    pub fn open(link: &Link, editors_board: Option<Puzzle>, cx: &mut Cx<Msg>) -> Self {
        let mut latest = Link::default();
        let kept = History::from_text(cx.memory.get(Area::Tab, HISTORY), |word| {
            latest = word.parse().ok()?;
            sheet_of(&latest)
        });
        let sheet = sheet_of(link).filter(|sheet| !sheet.puzzles.is_empty());
        let title = if sheet.is_some() || !link.title.is_empty() { link.title.clone() } else { latest.title };
        let mut worksheet = Self {
            history: kept.unwrap_or_else(|| History::new(Sheet::default())),
            title,
            recipe: Recipe {
                kind: Kind::default(),
                size: Size::Small,
                level: cx.settings().level,
                hunter: Piece::Knight,
            },
            version: cx.memory.get(Area::Tab, VERSION).parse().unwrap_or(0),
            prints_key: !if sheet.is_some() { link.view.hidden } else { latest.view.hidden },
            making: None,
            layout: Layout::default(),
            entry: Entry::default(),
            editors_board,
        };
        match sheet {
            Some(sheet) => worksheet.record(sheet, cx),
            None if worksheet.is_unused() => worksheet.replan(|plan| plan.set_count(USUAL_COUNT), cx),
            None => worksheet.sheet_changed(cx),
        }
        worksheet
    }

    /// Makes a lesson's sheet the one that the page opens on, unless the reader has their own. Returns whether it did.
    pub fn suggest(link: &Link, memory: &mut Memory) -> bool {
        let has_own = !memory.get(Area::Tab, VERSION).is_empty();
        let Some(sheet) = sheet_of(link).filter(|sheet| !sheet.puzzles.is_empty() && !has_own) else { return false };
        let link = Link { page: Page::Worksheet(sheet), title: link.title.clone(), view: View::default() };
        memory.set(Area::Tab, HISTORY, &link.to_string());
        true
    }

    /// Takes a link's sheet as the reader's own, unless they have one.
    pub fn adopt(link: &Link, memory: &mut Memory) {
        if Self::suggest(link, memory) {
            memory.set(Area::Tab, VERSION, "0");
        }
    }

    pub fn in_hand(memory: &Memory) -> Option<(String, Sheet)> {
        let link: Link = memory.get(Area::Tab, HISTORY).split(" | ").next()?.rsplit(' ').next()?.parse().ok()?;
        Some((link.title.clone(), sheet_of(&link)?))
    }

    pub fn remember(&self, memory: &mut Memory) {
        if !self.is_unused() {
            memory.set(
                Area::Tab,
                HISTORY,
                &self.history.to_text(STEPS_KEPT, |sheet| self.link_to(sheet.clone()).to_string()),
            );
            memory.set(Area::Tab, VERSION, &self.version.to_string());
        }
    }

    fn link_to(&self, sheet: Sheet) -> Link {
        Link {
            page: Page::Worksheet(sheet),
            title: self.title.clone(),
            view: View { hidden: !self.prints_key, ..View::default() },
        }
    }

    pub fn link(&self, commons: &Commons) -> Link {
        commons.secrets.marked_if_hidden(self.link_to(self.sheet().clone()))
    }

    /// The previewed version alone, open at its first puzzle.
    fn lesson(&self, view: View) -> Option<Link> {
        let puzzles = self.sheet().version(self.version).to_vec();
        let sheet = (!puzzles.is_empty()).then(|| Sheet {
            own: vec![false; puzzles.len()],
            puzzles,
            open: Some(0),
            ..Sheet::default()
        })?;
        Some(Link { view, ..self.link_to(sheet) })
    }

    /// The pupil's link comes first, since the other has the answers.
    pub fn offer(&self) -> Offer {
        let homework = self.lesson(View { mode: Mode::Play, ..View::default() }).map(|link| (say::as_homework(), link));
        let with_key = (say::as_worksheet(), Link { view: View::default(), ..self.link_to(self.sheet().clone()) });
        Offer { forms: homework.into_iter().chain([with_key]).collect(), usual: 0, picture: None }
    }

    pub(super) fn go_through(&self, view: View, commons: &mut Commons) {
        if let Some(link) = self.lesson(view) {
            commons.ask(Outgoing::Follow(link));
        }
    }
}

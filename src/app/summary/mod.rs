//! The end of a set: what is done, and handing it in.

mod handing_in;
mod say;
mod tile;
mod view;

use crate::app::commons::{Cx, Memory, Outgoing};
use crate::app::course::Chapter;
use crate::app::progress;
use crate::formats::hand_in::{HandIn, PupilName};
use crate::formats::{Link, Mode, Page, Sheet, View};
use crate::words::Words;

use handing_in::HandingIn;

pub struct Summary {
    /// One version.
    sheet: Sheet,
    title: String,
    /// Whether its puzzles name their fewest moves.
    par: bool,
    handing_in: HandingIn,
}

#[derive(Clone)]
pub enum Msg {
    /// Opens the puzzle in this place.
    Play(usize),
    Visit(Box<Link>),
    HandingIn(handing_in::Msg),
}

impl Summary {
    pub fn open(link: &Link, cx: &mut Cx<Msg>) -> Self {
        let Page::Summary(sheet) = &link.page else { unreachable!("only a summary's link leads here") };
        Self {
            sheet: sheet.version_alone(sheet.open_version()),
            title: link.title.clone(),
            par: link.view.par,
            handing_in: HandingIn::recall(&cx.memory),
        }
    }

    pub fn link(&self) -> Link {
        self.link_to(Page::Summary(self.sheet.clone()), Mode::default())
    }

    fn link_to(&self, page: Page, mode: Mode) -> Link {
        Link { page, title: self.title.clone(), view: View { mode, par: self.par, ..View::default() } }
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Play(place) => {
                let page = Page::Worksheet(Sheet { open: Some(place), ..self.sheet.clone() });
                cx.secrets.set_begun(&self.sheet.puzzles);
                cx.ask(Outgoing::Visit(self.link_to(page, Mode::Play)));
            }
            Msg::Visit(link) => cx.ask(Outgoing::Follow(*link)),
            Msg::HandingIn(message) => {
                let set = Homework { sheet: &self.sheet, title: &self.title };
                self.handing_in.update(message, set, &mut cx.map(Msg::HandingIn));
            }
        }
    }

    fn chapter(&self) -> Option<Chapter> {
        Chapter::at(self.sheet.chapter?)
    }
}

/// The set that is to be handed in.
#[derive(Clone, Copy)]
struct Homework<'a> {
    sheet: &'a Sheet,
    title: &'a str,
}

impl Homework<'_> {
    /// With the work as it stands now.
    fn hand_in(self, name: PupilName, memory: &Memory) -> Option<HandIn> {
        let work = self.sheet.puzzles.iter().map(|puzzle| (puzzle.clone(), progress::best(puzzle, memory)));
        // A chapter goes by its English title, so that a class makes one table whatever languages it reads in.
        let chapter = self.sheet.chapter.and_then(Chapter::at).filter(|_| self.title.is_empty());
        let title = chapter.map_or(self.title.into(), |chapter| Words::default().say(&chapter.title()));
        HandIn::new(name, &title, work.collect())
    }
}

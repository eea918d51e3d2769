//! The screens as one type, and the way from a link to a screen and back. A new page is added here.

mod tab;

pub use tab::Tab;

use yew::Html;

use crate::Kind;
use crate::formats::{Link, Mode, Numbering, Page, Sheet};

use super::board::{self, Desk, Session};
use super::broken_link::{self, BrokenLink};
use super::classroom::results::{self, Results};
use super::classroom::worksheet::{self, Worksheet};
use super::commons::{Commons, Cx, Press};
use super::contest::{self, Contest};
use super::examples;
use super::later::Later;
use super::learn::{self, Learn};
use super::offer::Offer;
use super::summary::{self, Summary};
use super::widgets::Ui;
use tab::latest_board;

/// Opening a link makes a new screen. What outlasts one is in the memory.
#[allow(clippy::large_enum_variant)]
pub enum Screen {
    Board(Session),
    Learn(Later<Learn>),
    Summary(Later<Summary>),
    Worksheet(Later<Worksheet>),
    Results(Later<Results>),
    Contest(Later<Contest>),
    BrokenLink(BrokenLink),
    /// Nothing yet: the first link needs the whole program.
    Coming,
}

#[derive(Clone)]
pub enum Msg {
    Board(board::Msg),
    Learn(Later<learn::Msg>),
    Summary(Later<summary::Msg>),
    Worksheet(Later<worksheet::Msg>),
    Results(Later<results::Msg>),
    Contest(Later<contest::Msg>),
    BrokenLink(broken_link::Msg),
}

impl Msg {
    pub fn learn(message: learn::Msg) -> Self {
        Self::Learn(Later::message(message))
    }

    pub fn summary(message: summary::Msg) -> Self {
        Self::Summary(Later::message(message))
    }

    pub fn worksheet(message: worksheet::Msg) -> Self {
        Self::Worksheet(Later::message(message))
    }

    pub fn results(message: results::Msg) -> Self {
        Self::Results(Later::message(message))
    }

    pub fn contest(message: contest::Msg) -> Self {
        Self::Contest(Later::message(message))
    }
}

const fn is_of_course(link: &Link) -> bool {
    matches!(&link.page, Page::Worksheet(sheet) | Page::Summary(sheet) if sheet.chapter.is_some())
}

impl Screen {
    /// `None` if this program cannot open it.
    pub fn open(link: &Link, cx: &mut Cx<Msg>) -> Option<Self> {
        Some(match &link.page {
            Page::Home => Self::open(&Link::to(examples::first(Kind::default()), Mode::Build), cx)?,
            Page::Learn => Self::Learn(Later::new(|| Learn::open(&mut cx.map(Msg::learn)))?),
            Page::Summary(_) => Self::Summary(Later::new(|| Summary::open(link, &mut cx.map(Msg::summary)))?),
            Page::Results | Page::HandIn(_) => {
                Self::Results(Later::new(|| Results::open(link, &mut cx.map(Msg::results)))?)
            }
            Page::Worksheet(Sheet { open: None, .. }) => Self::Worksheet(Later::new(|| {
                let desk_board = latest_board(Desk::latest_kind(&cx.memory), Mode::Build, cx).puzzle().cloned();
                Worksheet::open(link, desk_board, &mut cx.map(Msg::worksheet))
            })?),
            Page::Board(_) | Page::Worksheet(_) | Page::Daily => {
                if !cx.is_embedded && !is_of_course(link) {
                    Worksheet::suggest(link, &mut cx.memory);
                }
                Self::Board(Session::open(link, &mut cx.map(Msg::Board))?)
            }
            Page::Contest => Self::Contest(Later::new(|| Contest::open(&mut cx.map(Msg::contest)))?),
        })
    }

    pub const fn session(&self) -> Option<&Session> {
        if let Self::Board(session) = self { Some(session) } else { None }
    }

    /// The link for the address. Without one, the address is left as it is.
    pub fn link(&self, commons: &Commons) -> Option<Link> {
        match self {
            Self::Board(session) => (!session.is_changing_fast()).then(|| session.address(commons)),
            Self::Worksheet(worksheet) => Some(worksheet.link(commons)),
            Self::Learn(learn) => Some(learn.link()),
            Self::Summary(summary) => Some(summary.link()),
            Self::Results(results) => Some(results.link()),
            Self::Contest(_) => Some(Link::from(Page::Contest)),
            Self::BrokenLink(_) | Self::Coming => None,
        }
    }

    /// Puts in the memory what it needs to open again as it is.
    pub fn remember(&self, commons: &mut Commons) {
        match self {
            Self::Board(session) => session.remember(commons),
            Self::Worksheet(worksheet) => worksheet.remember(&mut commons.memory),
            Self::Contest(contest) => contest.remember(&mut commons.memory),
            Self::Learn(_) | Self::Summary(_) | Self::Results(_) | Self::BrokenLink(_) | Self::Coming => {}
        }
    }

    pub fn tab(&self) -> Option<Tab> {
        match self {
            Self::Board(session) if session.is_learning() => Some(Tab::Learn),
            Self::Summary(summary) if is_of_course(&summary.link()) => Some(Tab::Learn),
            Self::Board(session) => Some(session.desk_kind().map_or(Tab::Classroom, Tab::Puzzle)),
            Self::Learn(_) => Some(Tab::Learn),
            Self::Summary(_) | Self::Worksheet(_) | Self::Results(_) => Some(Tab::Classroom),
            Self::Contest(_) => Some(Tab::Contest),
            Self::BrokenLink(_) | Self::Coming => None,
        }
    }

    /// A message for another screen comes from a view that has yet to be redrawn, and is dropped.
    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match (self, message) {
            (Self::Board(session), Msg::Board(message)) => session.update(message, &mut cx.map(Msg::Board)),
            (Self::Worksheet(sheet), Msg::Worksheet(message)) => {
                sheet.update(message.into_inner(), &mut cx.map(Msg::worksheet))
            }
            (Self::Contest(contest), Msg::Contest(message)) => {
                contest.update(message.into_inner(), &mut cx.map(Msg::contest))
            }
            (Self::BrokenLink(broken), Msg::BrokenLink(message)) => broken.update(message, cx),
            (Self::Learn(learn), Msg::Learn(message)) => learn.update(message.into_inner(), &mut cx.map(Msg::learn)),
            (Self::Summary(summary), Msg::Summary(message)) => {
                summary.update(message.into_inner(), &mut cx.map(Msg::summary))
            }
            (Self::Results(results), Msg::Results(message)) => {
                results.update(message.into_inner(), &mut cx.map(Msg::results))
            }
            _ => {}
        }
    }

    pub fn view(&self, ui: &Ui<Msg>, commons: &Commons) -> Html {
        match self {
            Self::Board(session) => session.view(&ui.map(Msg::Board), commons),
            Self::Worksheet(worksheet) => worksheet.view(&ui.map(Msg::worksheet), commons),
            Self::Learn(learn) => learn.view(&ui.map(Msg::learn), commons),
            Self::Summary(summary) => summary.view(&ui.map(Msg::summary), commons),
            Self::Results(results) => results.view(&ui.map(Msg::results), commons),
            Self::Contest(contest) => contest.view(&ui.map(Msg::contest), commons),
            Self::BrokenLink(broken) => broken.view(&ui.map(Msg::BrokenLink)),
            Self::Coming => Html::default(),
        }
    }

    // What follows is optional: a page that has no use for one of these needs no line in it.

    pub fn key(&self, press: Press, commons: &Commons) -> Option<Msg> {
        match self {
            Self::Board(session) => session.key(press, commons).map(Msg::Board),
            Self::Results(results) => results.key(press).map(Msg::results),
            Self::Worksheet(_) => Worksheet::key(press).map(Msg::worksheet),
            _ => None,
        }
    }

    pub fn paste(&self, text: String) -> Option<Msg> {
        match self {
            Self::Board(_) => Some(Msg::Board(board::Msg::Paste(text))),
            Self::Results(_) => Some(Msg::results(results::Msg::Paste(text))),
            Self::BrokenLink(_) => Some(Msg::BrokenLink(broken_link::Msg::Paste(text))),
            _ => None,
        }
    }

    pub fn is_presenting(&self) -> bool {
        match self {
            Self::Board(session) => session.is_presenting(),
            Self::Results(results) => results.is_presenting(),
            _ => false,
        }
    }

    pub fn stop_presenting(&mut self, cx: &mut Cx<Msg>) {
        match self {
            Self::Board(session) => session.update(board::Msg::Present(false), &mut cx.map(Msg::Board)),
            Self::Results(results) => results.stop_presenting(),
            _ => {}
        }
    }

    pub fn offer(&self, commons: &Commons) -> Option<Offer> {
        match self {
            Self::Board(session) => Some(session.offer(commons)),
            Self::Worksheet(worksheet) => Some(worksheet.offer()),
            _ => None,
        }
    }

    /// The reader's own caption, on the screens that can be shared.
    pub fn title(&self) -> Option<&str> {
        match self {
            Self::Board(session) => Some(session.title()),
            Self::Worksheet(worksheet) => Some(worksheet.title()),
            _ => None,
        }
    }

    pub fn set_title(&mut self, title: String) {
        match self {
            Self::Board(session) => session.set_title(title),
            Self::Worksheet(worksheet) => worksheet.set_title(title),
            _ => {}
        }
    }

    pub fn numbering(&self, commons: &Commons) -> Numbering {
        let puzzle = self.session().map(Session::puzzle).filter(|_| commons.settings().contest_numbering);
        puzzle.map_or(Numbering::Chess, |puzzle| Numbering::of_contest(puzzle.kind(), puzzle.size()))
    }
}

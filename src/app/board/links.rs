//! A session as links: for the address, the memory, Share, and the way through a set.

use crate::app::commons::{Commons, Outgoing};
use crate::app::offer::{Offer, Picture};
use crate::formats::{Keyword, Link, Mode, Page, Sheet, View};

use super::activity;
use super::session::Session;
use super::set::Turn;

impl Session {
    /// The link for the address. Today's puzzle has one that stays today's, for a bookmark.
    pub fn address(&self, commons: &Commons) -> Link {
        match self.source.day() {
            Some(_) => Link {
                page: Page::Daily,
                view: View { present: self.is_presenting(), ..View::default() },
                ..Link::default()
            },
            None => self.link(commons),
        }
    }

    pub(super) fn link(&self, commons: &Commons) -> Link {
        commons.secrets.marked_if_hidden(self.link_with(self.activity.in_link()))
    }

    pub(super) fn link_with(&self, view: View) -> Link {
        let view = View { present: self.is_presenting(), par: self.par, ..view };
        Link { page: self.source.page(), title: self.title().into(), view }
    }

    pub fn remember(&self, commons: &mut Commons) {
        if let Some(desk) = self.source.desk() {
            let view = self.link(commons).view;
            desk.remember(View { present: false, hidden: view.hidden || view.present, ..view }, &mut commons.memory);
        }
    }

    pub fn offer(&self, commons: &Commons) -> Offer {
        let own = self.activity.in_link();
        let (page, puzzles) = match self.source.set() {
            // A set is shared as one version, from its start.
            Some(set) => (Page::Worksheet(Sheet { open: Some(0), ..set.alone() }), set.version()),
            None => (self.source.page(), std::slice::from_ref(self.puzzle())),
        };
        let usual =
            if puzzles.iter().any(|puzzle| commons.secrets.is_withheld(puzzle)) { Mode::Play } else { own.mode };
        let form = |&(mode, _): &(Mode, _)| {
            let view =
                if mode == own.mode && self.source.set().is_none() { own } else { View { mode, ..View::default() } };
            let view = View { par: self.par && mode == Mode::Play, ..view };
            (activity::names(mode).1, Link { page: page.clone(), title: self.title().into(), view })
        };
        Offer {
            forms: Mode::KEYWORDS.iter().map(form).collect(),
            usual: Mode::KEYWORDS.iter().position(|&(mode, _)| mode == usual).unwrap_or(0),
            picture: Some(Picture { puzzle: self.puzzle().clone(), solution: own.solution }),
        }
    }

    pub(super) fn turn(&self, turn: Turn, commons: &mut Commons) {
        let Some(set) = self.source.set() else { return };
        let challenge = View { mode: Mode::Play, ..View::default() };
        let Some(place) = set.place_after(turn, &commons.memory) else {
            if turn != Turn::Back && !self.is_presenting() {
                commons.ask(Outgoing::Visit(Link { page: Page::Summary(set.alone()), ..self.link_with(challenge) }));
            }
            return;
        };
        let view = match set.note(place).shown_as {
            _ if commons.secrets.is_withheld(&set.version()[place]) && !self.is_presenting() => challenge,
            Some(showing) => showing.into(),
            // The way that one puzzle is shown is its own.
            None if set.note(set.place()).shown_as.is_some() => View::default(),
            None => View { step: 0, solution: 0, node: None, ..self.activity.in_link() },
        };
        commons.ask(Outgoing::Visit(Link { page: set.page_at(place), ..self.link_with(view) }));
    }
}

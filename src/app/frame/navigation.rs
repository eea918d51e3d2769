//! From screen to screen, with the address and the memory kept in step.

use crate::app::broken_link::BrokenLink;
use crate::app::commons::{Commons, Cx, Effect, Outgoing};
use crate::app::problems;
use crate::app::route::{Screen, Tab};
use crate::formats::{Link, LinkError};

use super::dialogs::Dialog;
use super::{App, Input, Msg};

/// How the reader came to an address.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Link,
    /// By Back or Forward, which asks for no answer.
    History,
}

#[derive(Default)]
pub struct Navigator {
    /// What the address was last set to, unless the reader has changed it since.
    written: Option<Link>,
    pub(super) wants_new_entry: bool,
}

impl Navigator {
    /// The change that the address needs, if any.
    pub fn address(&mut self, screen: &Screen, commons: &Commons) -> Option<Effect> {
        let link = commons.in_address(screen.link(commons)?);
        let is_new_entry = std::mem::take(&mut self.wants_new_entry);
        if self.written.as_ref() == Some(&link) {
            return None;
        }
        Some(Effect::Address { fragment: self.written.insert(link).to_string(), is_new_entry })
    }
}

/// Takes from the address's link what holds for every screen after it.
fn take_in(link: &Link, way: Way, commons: &mut Commons) {
    commons.is_embedded = link.view.embed;
    commons.link_language = link.view.language;
    if way == Way::Link {
        commons.secrets.link_followed(link);
    }
}

impl App {
    pub(super) fn arrive(&mut self, fragment: &str, way: Way) {
        self.navigator = Navigator::default();
        self.remember();
        self.open_address(fragment, fragment.parse(), way);
    }

    pub(super) fn open_address(&mut self, fragment: &str, link: Result<Link, LinkError>, way: Way) {
        match (link, way, &self.screen) {
            (Ok(link), ..) => {
                take_in(&link, way, &mut self.commons);
                self.open(&link);
            }
            (Err(error), Way::History, _) | (Err(error), _, Screen::BrokenLink(_) | Screen::Coming) => {
                self.screen = Screen::BrokenLink(BrokenLink::new(fragment, &error));
            }
            (Err(error), Way::Link, _) => self.commons.fail(problems::with_link(&error)),
        }
    }

    pub(super) fn go(&mut self, tab: Tab) {
        // A set's puzzles and its summary are under a tab, which also leads back out of them.
        let is_in_set = matches!(self.screen, Screen::Summary(_))
            || self.screen.session().is_some_and(|session| session.desk_kind().is_none());
        if self.screen.tab() != Some(tab) || is_in_set {
            self.visit(&tab.link(&self.screen, &self.commons));
        }
    }

    /// The tab is going out of sight or coming back, perhaps on another day.
    pub(super) fn visibility_changed(&mut self) {
        self.remember();
        if let Some(session) = self.screen.session().filter(|session| session.is_outdated(&self.commons)) {
            self.open(&session.address(&self.commons));
        }
    }

    pub(super) fn visit(&mut self, link: &Link) {
        // An embedded board leaves its host's Back button alone.
        self.navigator.wants_new_entry = !self.commons.is_embedded;
        self.commons.effect(Effect::ScrollTo("header"));
        self.remember();
        self.open(link);
    }

    fn open(&mut self, link: &Link) {
        self.dialog = None;
        match Screen::open(link, &mut Cx::new(&mut self.commons, self.send.reform(Input::Event)).map(Msg::Screen)) {
            Some(screen) => self.screen = screen,
            None => self.leave_for(link),
        }
    }

    /// Embedded boards share a tab's storage with each other and with the app, so they keep out of it.
    pub(super) fn remember(&mut self) {
        if !self.commons.is_embedded {
            self.screen.remember(&mut self.commons);
            self.commons.remember_secrets();
        }
    }

    /// Does what the features have asked of the rest of the page.
    pub(super) fn handle_outgoing(&mut self) {
        for wish in self.commons.take_outgoing() {
            match wish {
                Outgoing::Visit(link) => self.visit(&link),
                Outgoing::Follow(link) => {
                    self.commons.link_language = link.view.language.or(self.commons.link_language);
                    self.commons.secrets.link_followed(&link);
                    self.visit(&link);
                }
                Outgoing::Become(link) => {
                    self.remember();
                    self.open(&link);
                }
                Outgoing::Examples(kind, mode) => self.dialog = Some(Dialog::Examples(kind, mode)),
                Outgoing::QrCode(puzzle) => self.show_qr_code(puzzle),
                Outgoing::Confirm(question) => self.dialog = Some(Dialog::Question(question)),
            }
        }
    }
}

//! What a visit starts with when its link cannot be opened. The address stays as it came, so that it can be mended,
//! and the board is bare, since an example might be the very puzzle that the link was to pose.

mod say;

use yew::prelude::*;

use crate::Kind;
use crate::board::Size;
use crate::formats::{Link, LinkError};
use crate::picture::Scene;
use crate::words::Phrase;

use super::commons::{Commons, Outgoing};
use super::entry::{self, Entry};
use super::problems;
use super::widgets::board::BoardView;
use super::widgets::{Typing, Ui, row};

pub struct BrokenLink {
    cause: Phrase,
    entry: Entry,
}

#[derive(Clone)]
pub enum Msg {
    Typing(Typing),
    Paste(String),
    Example,
    /// The bare board takes no input.
    Ignore,
}

impl BrokenLink {
    pub fn new(fragment: &str, error: &LinkError) -> Self {
        Self {
            cause: problems::with_link(error),
            entry: Entry::showing(fragment.chars().take(Link::LONGEST).collect()),
        }
    }

    pub fn update(&mut self, message: Msg, commons: &mut Commons) {
        let link = match message {
            Msg::Typing(typing) => self.entry.update(typing, Kind::default(), commons),
            Msg::Paste(text) => entry::read(&text, Kind::default(), commons),
            Msg::Example => Some(Link::default()),
            Msg::Ignore => None,
        };
        if let Some(link) = link {
            commons.ask(Outgoing::Follow(link));
        }
        // The cause has its place in the card, and a new one takes that over.
        if let Some(cause) = commons.notices.problem().map(|problem| problem.text.clone()) {
            commons.notices.withdraw(&cause);
            self.cause = cause;
        }
    }

    pub fn view(&self, ui: &Ui<Msg>) -> Html {
        let choices = [
            ui.button(say::open_mended(), Msg::Typing(Typing::Enter)).hook("open-link").class("primary").view(),
            ui.button(say::start_from_example(), Msg::Example).hook("home").view(),
        ];
        html! {
            <main class="workspace broken-link">
                <BoardView ui={ui.map(|_| Msg::Ignore)} scene={Scene::empty(Size::Small)} />
                <div class="panel">
                    <section class="card">
                        <h1 id="headline" tabindex="-1">{ui.text(say::broken_link())}</h1>
                        <div class="problem"><p role="alert">{ui.text(self.cause.clone())}</p></div>
                        {ui.paragraph("", say::mend_link())}
                        {self.entry.view(ui.map(Msg::Typing), String::new())}
                        {row("row choices", choices)}
                    </section>
                </div>
            </main>
        }
    }
}

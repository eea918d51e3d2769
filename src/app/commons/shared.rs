use std::sync::atomic::{AtomicU32, Ordering};

use yew::Callback;

use crate::Puzzle;
use crate::app::reveal::Secrets;
use crate::formats::{Language, Link, Mode, View};
use crate::words::Phrase;

use super::clock::WallClock;
use super::effect::Effect;
use super::memory::{Area, Memory};
use super::notices::Notices;
use super::queue::Queue;
use super::settings::Settings;

/// Where the page is running.
#[derive(Clone, Default)]
pub struct Site {
    /// The page's address, without a query or a fragment.
    pub address: String,
    /// Whether that address means this machine, and so nothing to any other.
    pub is_local: bool,
    pub has_share_sheet: bool,
    /// The browser's.
    pub language: Language,
    pub seed: u64,
    /// As it was when the message in hand came.
    pub clock: WallClock,
}

/// What a feature asks of the rest of the page.
#[allow(clippy::large_enum_variant)]
pub enum Outgoing {
    /// Opens a link in a history entry of its own.
    Visit(Link),
    /// The same, for a link that the reader brought.
    Follow(Link),
    /// Opens a link in place of the screen, within its history entry.
    Become(Link),
    Examples(crate::Kind, Mode),
    QrCode(Puzzle),
    Confirm(Question),
}

/// Asks whether to show an answer.
pub struct Question {
    pub warning: Phrase,
    pub on_yes: Callback<()>,
}

/// Views get it to read, and updates through a [`Cx`](super::Cx).
pub struct Commons {
    pub site: Site,
    /// These two come from the link that the page arrived with, and stay in its address.
    pub is_embedded: bool,
    pub link_language: Option<Language>,
    pub memory: Memory,
    pub secrets: Secrets,
    pub notices: Notices,
    pub queue: Queue,
    pub(super) effects: Vec<Effect>,
    pub(super) outgoing: Vec<Outgoing>,
}

/// A number that nothing else in the page has had.
pub fn serial_number() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

const SECRETS: &str = "withheld";

impl Commons {
    pub fn new(site: Site, memory: Memory) -> Self {
        Self {
            site,
            is_embedded: false,
            link_language: None,
            secrets: Secrets::from_text(memory.get(Area::Tab, SECRETS)),
            memory,
            notices: Notices::default(),
            queue: Queue::default(),
            effects: Vec::new(),
            outgoing: Vec::new(),
        }
    }

    pub fn settings(&self) -> Settings {
        Settings::from(&self.memory)
    }

    pub fn url(&self, link: &Link) -> String {
        format!("{}{link}", self.site.address)
    }

    /// In the language that the reader's own link asked for, if it did.
    pub fn url_to_share(&self, link: Link) -> String {
        self.url(&Link { view: View { language: self.link_language, ..link.view }, ..link })
    }

    /// With what the address keeps from screen to screen.
    pub fn in_address(&self, link: Link) -> Link {
        Link { view: View { embed: self.is_embedded, language: self.link_language, ..link.view }, ..link }
    }

    pub fn remember_secrets(&mut self) {
        self.memory.set(Area::Tab, SECRETS, &self.secrets.to_text());
    }

    pub fn take_outgoing(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.outgoing)
    }

    /// What the browser has to do for everything since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let mut effects: Vec<_> = self.memory.take_changes().collect();
        effects.append(&mut self.effects);
        effects.extend(self.queue.next_effect());
        effects
    }
}

//! The address bar.

use gloo::utils::window;
use wasm_bindgen::JsValue;

use crate::app::commons::Area;

use super::storage;

/// The address's fragment and the one that it should have, while the browser refuses to change it.
const UNWRITTEN: &str = "unwritten";

/// Changes only the history entry that the page is showing.
#[derive(Default)]
pub struct AddressBar {
    /// The fragment that the page last read or wrote. Any other means that Back is on its way to the page.
    known: String,
    /// A fragment that has yet to be written, and whether it wants an entry of its own.
    pending: Option<(String, bool)>,
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address without its query, where trackers leave their marks, or its fragment.
pub fn base() -> String {
    window().location().href().unwrap_or_default().split(['?', '#']).next().unwrap_or_default().into()
}

pub fn is_local() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    // A file on disk has no host at all.
    matches!(host.rsplit('.').next(), Some("" | "localhost" | "[::1]")) || host.starts_with("127.") || host == "0.0.0.0"
}

impl AddressBar {
    /// The link that the address stands for.
    pub fn read(&mut self) -> String {
        *self = Self { known: fragment(), pending: None };
        let unwritten = storage::get(Area::Tab, UNWRITTEN);
        unwritten
            .split_once(' ')
            .filter(|(stale, _)| *stale == self.known)
            .map_or(&*self.known, |(_, link)| link)
            .into()
    }

    pub fn has_changed(&self) -> bool {
        fragment() != self.known
    }

    pub fn set(&mut self, wanted: String, is_new_entry: bool) {
        let is_new_entry = is_new_entry || matches!(self.pending, Some((_, true)));
        self.pending = Some((wanted, is_new_entry));
    }

    /// Returns whether to try again later. Browsers refuse a change that comes too soon after too many others:
    /// Safari by throwing, the rest silently.
    pub fn write(&mut self) -> bool {
        let Some((wanted, is_new_entry)) = self.pending.take().filter(|_| !self.has_changed()) else { return false };
        if wanted != self.known
            && let Ok(history) = window().history()
        {
            let change = if is_new_entry {
                web_sys::History::push_state_with_url
            } else {
                web_sys::History::replace_state_with_url
            };
            let _ = change(&history, &JsValue::NULL, "", Some(&wanted));
            self.known = fragment();
        }
        let is_refused = wanted != self.known;
        storage::set(
            Area::Tab,
            UNWRITTEN,
            &if is_refused { format!("{} {wanted}", self.known) } else { String::new() },
        );
        self.pending = is_refused.then_some((wanted, is_new_entry));
        is_refused
    }
}

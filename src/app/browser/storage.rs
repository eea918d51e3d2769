//! What outlasts a reload. `docs/links.md` gives the formats. Where storage is denied, nothing is kept.

use gloo::utils::window;
use web_sys::Storage;

use crate::app::state::{Attempt, Presentation, Settings, Source, State};
use crate::board::Square;
use crate::formats::{Keyword, Language};
use crate::jobs::Text;
use crate::{Level, Puzzle};

fn key(name: &str) -> String {
    format!("horseplay.1.{name}")
}

struct Store(Option<Storage>);

impl Store {
    fn lasting() -> Self {
        Self(window().local_storage().ok().flatten())
    }

    fn for_this_tab() -> Self {
        Self(window().session_storage().ok().flatten())
    }

    fn get(&self, name: &str) -> String {
        self.0.as_ref().and_then(|storage| storage.get_item(&key(name)).ok()?).unwrap_or_default()
    }

    fn set(&self, name: &str, value: &str) {
        if let Some(storage) = &self.0 {
            let _ =
                if value.is_empty() { storage.remove_item(&key(name)) } else { storage.set_item(&key(name), value) };
        }
    }
}

pub fn load_settings() -> Settings {
    let (store, default) = (Store::lasting(), Settings::default());
    Settings {
        language: Language::from_keyword(&store.get("language")),
        level: Level::from_keyword(&store.get("level")).unwrap_or(default.level),
        contest_numbering: store.get("numbering") == "contest",
        letter_keys: store.get("letter-keys") != "off",
    }
}

pub fn save_settings(settings: Settings) {
    let store = Store::lasting();
    store.set("language", settings.language.map_or("", Keyword::keyword));
    store.set("level", settings.level.keyword());
    store.set("numbering", if settings.contest_numbering { "contest" } else { "" });
    store.set("letter-keys", if settings.letter_keys { "" } else { "off" });
}

/// Keeps what the address does not hold: whatever is not on screen or not in a link, and the link that the
/// address should have if the browser has refused to change it.
pub fn save_visit(state: &State, fragment: &str) {
    // Embedded boards share a tab's storage with each other and with the app.
    if !state.embed {
        let (store, wanted) = (Store::for_this_tab(), state.link().to_string());
        let links: Vec<String> = state.belongings().iter().map(ToString::to_string).collect();
        store.set("belongings", &links.join(" "));
        store.set("input", &state.contest.text(Text::Input));
        store.set("output", &state.contest.text(Text::Theirs));
        store.set("presenting", if state.presentation.is_some() { fragment } else { "" });
        store.set("unwritten", &if fragment == wanted { String::new() } else { format!("{fragment} {wanted}") });
    }
}

/// Puts back what was kept, and returns the link that the fragment stands for.
pub fn load_visit(state: &mut State, fragment: String) -> String {
    let store = Store::for_this_tab();
    for link in store.get("belongings").split(' ').filter_map(|link| link.parse().ok()) {
        state.restore(link);
    }
    state.contest.sources = ["input", "output"].map(|name| Source::Text(store.get(name).into()));
    // A reload must not show a room the answer.
    state.presentation = (!fragment.is_empty() && store.get("presenting") == fragment).then(Presentation::new);
    let unwritten = store.get("unwritten");
    unwritten.split_once(' ').filter(|(stale, _)| *stale == fragment).map_or(fragment, |(_, wanted)| wanted.into())
}

fn attempt_name(puzzle: &Puzzle) -> String {
    format!("attempt.{}.{}", puzzle.kind().keyword(), puzzle.board())
}

pub fn load_attempt(puzzle: &Puzzle) -> Attempt {
    let mut attempt = Attempt::default();
    for word in Store::for_this_tab().get(&attempt_name(puzzle)).split(' ') {
        attempt.squares.extend(Square::named(word));
        attempt.hints += u8::from(word == "hint" && attempt.hints < Attempt::ALL_HINTS);
        attempt.submitted |= word == "submitted";
    }
    attempt
}

/// Giving up is not kept, so that a link to a challenge never opens on its answer.
pub fn save_attempt(puzzle: &Puzzle, attempt: &Attempt) {
    let mut words: String = attempt.squares.iter().map(|square| format!("{square} ")).collect();
    words += &"hint ".repeat(attempt.hints.into());
    words += if attempt.submitted { "submitted" } else { "" };
    Store::for_this_tab().set(&attempt_name(puzzle), words.trim_end());
}

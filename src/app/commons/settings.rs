//! The reader's own choices, which outlast a visit.

use crate::formats::{Keyword, Language};

use super::memory::{Area, Memory};

#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    pub language: Option<Language>,
    pub contest_numbering: bool,
    /// Whether single letters are shortcuts. Speech input can trigger them by accident.
    pub letter_keys: bool,
    /// Whether Play shows where the pawns go, once the player has chosen.
    pub next_squares: Option<bool>,
}

/// A change to one of them.
#[derive(Clone, Copy)]
pub enum Setting {
    Language(Language),
    ContestNumbering(bool),
    LetterKeys(bool),
    NextSquares(bool),
}

impl Settings {
    /// Whether a stored name is one of these. A tab keeps the ones it has, whatever another tab chooses.
    pub fn has(name: &str) -> bool {
        ["language", "numbering", "letter-keys", "next-squares"].contains(&name)
    }
}

impl From<&Memory> for Settings {
    fn from(memory: &Memory) -> Self {
        let get = |name| memory.get(Area::Lasting, name);
        Self {
            language: Language::from_keyword(get("language")),
            contest_numbering: [Area::Lasting, Area::Tab]
                .into_iter()
                .any(|area| memory.get(area, "numbering") == "contest"),
            letter_keys: get("letter-keys") != "off",
            next_squares: Some(get("next-squares")).filter(|value| !value.is_empty()).map(|value| value == "on"),
        }
    }
}

impl Memory {
    /// For this tab only, and until the reader chooses otherwise.
    pub fn number_as_in_contests(&mut self) {
        self.set(Area::Tab, "numbering", "contest");
    }

    pub fn choose(&mut self, setting: Setting) {
        let (name, value) = match setting {
            Setting::Language(language) => ("language", language.keyword()),
            Setting::ContestNumbering(on) => ("numbering", if on { "contest" } else { "" }),
            Setting::LetterKeys(on) => ("letter-keys", if on { "" } else { "off" }),
            Setting::NextSquares(on) => ("next-squares", if on { "on" } else { "off" }),
        };
        self.set(Area::Tab, name, "");
        self.set(Area::Lasting, name, value);
    }
}

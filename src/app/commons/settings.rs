//! The reader's own choices, which outlast a visit.

use crate::Level;
use crate::formats::{Keyword, Language};

use super::memory::{Area, Memory};

#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    pub language: Option<Language>,
    pub level: Level,
    pub contest_numbering: bool,
    /// Whether single letters are shortcuts. Speech input can trigger them by accident.
    pub letter_keys: bool,
}

/// A change to one of them.
#[derive(Clone, Copy)]
pub enum Setting {
    Language(Language),
    Level(Level),
    ContestNumbering(bool),
    LetterKeys(bool),
}

impl From<&Memory> for Settings {
    fn from(memory: &Memory) -> Self {
        let get = |name| memory.get(Area::Lasting, name);
        Self {
            language: Language::from_keyword(get("language")),
            level: Level::from_keyword(get("level")).unwrap_or_default(),
            contest_numbering: get("numbering") == "contest",
            letter_keys: get("letter-keys") != "off",
        }
    }
}

impl Memory {
    pub fn choose(&mut self, setting: Setting) {
        let (name, value) = match setting {
            Setting::Language(language) => ("language", language.keyword()),
            Setting::Level(level) => ("level", level.keyword()),
            Setting::ContestNumbering(on) => ("numbering", if on { "contest" } else { "" }),
            Setting::LetterKeys(on) => ("letter-keys", if on { "" } else { "off" }),
        };
        self.set(Area::Lasting, name, value);
    }
}

//! Everything that the page says. Each language matches on every message, so a missing one does not compile.

mod en;
mod es;
mod grammar;
mod label;
mod phrase;
mod pt;

pub use grammar::capitalised;
pub use label::Label;
pub use phrase::{LineEnd, Phrase, Placed, Problem};

use crate::board::Piece;
use crate::formats::Language;
use crate::formats::contest::Notice;

/// One language's words.
struct Voice {
    label: fn(Label) -> &'static str,
    piece: fn(Piece) -> &'static str,
    phrase: fn(&Phrase) -> String,
    problem: fn(&Problem) -> String,
    notice: fn(&Notice) -> String,
}

impl Language {
    const fn voice(self) -> &'static Voice {
        match self {
            Self::English => &en::VOICE,
            Self::Portuguese => &pt::VOICE,
            Self::Spanish => &es::VOICE,
        }
    }

    pub(crate) fn label(self, label: Label) -> &'static str {
        (self.voice().label)(label)
    }

    pub(crate) fn piece(self, piece: Piece) -> &'static str {
        (self.voice().piece)(piece)
    }

    pub(crate) fn say(self, phrase: &Phrase) -> String {
        (self.voice().phrase)(phrase)
    }

    pub(crate) fn explain(self, problem: &Problem) -> String {
        capitalised(&(self.voice().problem)(problem)) + "."
    }

    pub(crate) fn notify(self, notice: &Notice) -> String {
        capitalised(&(self.voice().notice)(notice)) + "."
    }
}

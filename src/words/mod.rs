//! Everything that the page says.
//!
//! A [`Label`] names a message, and a [`Phrase`] is one with typed values to fill in. Languages are data, so that a
//! reader downloads only their own; the tests hold each to the English, message by message.

mod en;
mod errors;
mod phrase;
#[cfg(test)]
mod tests;
mod value;

pub use en::Label;
pub use errors::Problem;
pub use phrase::{LineEnd, Phrase, Placed};

use crate::Level;
use crate::board::Piece;
use crate::formats::Language;
use crate::runner::explain::Fate;

use value::Value;

/// One language's messages. They are loaded once and kept for good.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    language: Language,
    messages: &'static [&'static str],
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}

impl Words {
    /// Takes every message in the order of [`Label`], with a NUL between them.
    pub fn new(language: Language, messages: &'static str) -> Self {
        Self { language, messages: messages.split('\0').collect::<Vec<_>>().leak() }
    }

    pub fn english() -> Self {
        Self::new(Language::English, en::MESSAGES)
    }

    pub const fn language(self) -> Language {
        self.language
    }

    pub fn label(self, label: Label) -> &'static str {
        self.messages.get(label as usize).unwrap_or(&"")
    }

    pub fn piece(self, piece: Piece) -> &'static str {
        self.label(Label::of_piece(piece).0)
    }

    /// A message with its `{0}` and `{0|a|b}` filled in.
    fn fill(self, label: Label, values: &[&dyn Value]) -> String {
        let mut parts = self.label(label).split(['{', '}']);
        let mut text = String::from(parts.next().unwrap_or_default());
        while let (Some(place), Some(after)) = (parts.next(), parts.next()) {
            let mut choices = place.split('|');
            if let Some(value) = choices.next().and_then(|index| values.get(index.parse::<usize>().ok()?)) {
                match choices.nth(usize::from(!value.takes_first_form(self))) {
                    Some(form) => text += form,
                    None => text += &value.text(self),
                }
            }
            text += after;
        }
        text
    }
}

impl Language {
    pub(crate) const fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Portuguese => "Português",
            Self::Spanish => "Español",
        }
    }
}

impl Label {
    pub const fn of_level(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
        }
    }

    pub const fn of_fate(fate: Fate) -> Self {
        match fate {
            Fate::New => Self::FateNew,
            Fate::Seen => Self::FateSeen,
            Fate::Lost => Self::FateLost,
            Fate::TooLate => Self::FateTooLate,
            Fate::Wins => Self::FateWins,
        }
    }

    /// How a piece moves.
    pub const fn of_moves(piece: Piece) -> Self {
        Self::of_piece(piece).1
    }

    const fn of_piece(piece: Piece) -> (Self, Self) {
        match piece {
            Piece::King => (Self::King, Self::MovesKing),
            Piece::Queen => (Self::Queen, Self::MovesQueen),
            Piece::Rook => (Self::Rook, Self::MovesRook),
            Piece::Bishop => (Self::Bishop, Self::MovesBishop),
            Piece::Knight => (Self::Knight, Self::MovesKnight),
            Piece::Nightrider => (Self::Nightrider, Self::MovesNightrider),
            Piece::Archbishop => (Self::Archbishop, Self::MovesArchbishop),
            Piece::Kraken => (Self::Kraken, Self::MovesKraken),
            Piece::Pawn => (Self::Pawn, Self::MovesPawn),
        }
    }
}

/// Every sentence and name that the page capitalises starts with a plain letter.
pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

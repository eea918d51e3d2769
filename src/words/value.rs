//! What can be filled into a message.

use crate::board::Piece;
use crate::prose::abridged;

use super::{Label, Placed, Words};

pub trait Value {
    fn text(&self, words: Words) -> String;

    /// Whether words that agree with this value take their first form: the singular, or the masculine.
    fn takes_first_form(&self, _: Words) -> bool {
        true
    }
}

impl Value for String {
    fn text(&self, _: Words) -> String {
        self.clone()
    }
}

impl Value for &str {
    fn text(&self, _: Words) -> String {
        (*self).into()
    }
}

macro_rules! counts {
    ($($number:ty)*) => {$(
        impl Value for $number {
            fn text(&self, words: Words) -> String {
                grouped(*self as u64, words.label(Label::Thousands))
            }

            fn takes_first_form(&self, _: Words) -> bool {
                *self == 1
            }
        }
    )*};
}

counts!(u8 u32 u64 usize);

fn grouped(number: u64, separator: &str) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{}{separator}{:03}", grouped(number / 1000, separator), number % 1000),
    }
}

impl Value for Piece {
    fn text(&self, words: Words) -> String {
        words.piece(*self).into()
    }

    fn takes_first_form(&self, words: Words) -> bool {
        !words.label(Label::Feminine).contains(self.letter())
    }
}

impl Value for Placed {
    fn text(&self, words: Words) -> String {
        words.fill(Label::Placed, &[&self.piece, &self.square])
    }

    fn takes_first_form(&self, words: Words) -> bool {
        self.piece.takes_first_form(words)
    }
}

impl Value for Vec<Placed> {
    fn text(&self, words: Words) -> String {
        if self.is_empty() {
            return words.label(Label::Nothing).into();
        }
        abridged(self.iter().map(|placed| format!("{} {}", words.piece(placed.piece), placed.square)).collect())
    }
}

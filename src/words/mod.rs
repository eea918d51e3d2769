//! Saying things in the reader's language.
//!
//! Each feature declares its messages in English in a `say.rs`, with [`messages!`], and translates them by name in
//! `say.pt.json` and `say.es.json` beside it. A message is a function from typed values to a [`Phrase`], and
//! [`Words`] turns a phrase into text. The build joins each language's files, and a reader downloads only their own.

#[cfg(test)]
pub mod checks;
mod grammar;
mod phrase;
mod say;
mod speaker;

pub use grammar::{all_of, piece_on, pieces_on};
pub(crate) use phrase::messages;
pub use phrase::{Message, Phrase};
pub use speaker::{Translation, Words};

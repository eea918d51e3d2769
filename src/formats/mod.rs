//! Puzzles as text: board text, links, contest files and JSON answers.

mod board_text;
pub mod contest;
mod keyword;
mod link;

pub use board_text::BoardError;
pub use keyword::{Keyword, Language, Mode};
pub use link::{Link, LinkError, Page, Sheet, View};

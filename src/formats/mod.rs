//! Puzzles as text: board text, links, contest files and JSON answers.

mod answer;
mod board_text;
pub mod contest;
#[cfg(feature = "hand-in")]
pub mod hand_in;
mod invisible;
mod keyword;
mod link;
#[cfg(feature = "app")]
mod numbering;
mod pasted;

pub use answer::{SolveError, Solved, puzzle_of_link};
pub use board_text::BoardError;
pub use keyword::{Keyword, Language, Mode, Topic};
pub use link::{Link, LinkError, Note, Page, Sheet, Showing, View};
#[cfg(feature = "app")]
pub(crate) use numbering::Numbering;
pub use pasted::{PasteError, read_pasted};

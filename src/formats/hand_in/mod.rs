//! A pupil's work as a link, and what it is worth. `docs/results.md` gives the format.
//!
//! ```
//! use horseplay::formats::hand_in::{HandIn, PupilName, find};
//! use horseplay::formats::puzzle_of_link;
//! use horseplay::Attempt;
//!
//! let work = vec![(puzzle_of_link("#board=8/8/8/8/p7/8/5N2/3p4")?, Attempt::default())];
//! let hand_in = HandIn::new(PupilName::new("Zoë").unwrap(), "Week 3", work).unwrap();
//! let chat = format!("Here it is:\nhttps://example.org/#handin={}. Bye!", hand_in.code());
//! let found = find(&chat).remove(0);
//! assert_eq!((found.line, HandIn::from_code(&found.code?)?), (2, hand_in));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod body;
mod code;
mod cursor;
mod find;
mod name;
mod referee;

use serde::{Deserialize, Serialize};

use crate::{Attempt, Puzzle};

pub use find::{Sighting, find};
pub use name::{PupilName, sorting_key};
pub use referee::{Misstep, Referee, Ruling};

/// What one pupil did with one set. It holds no score: a [`Referee`] replays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    name: PupilName,
    title: String,
    work: Vec<(Puzzle, Attempt)>,
}

/// A link that gives no [`HandIn`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum HandInError {
    /// Its end is missing.
    #[error("the hand-in was cut short")]
    CutShort {
        /// The name at its start, which nothing is left to vouch for.
        name: Option<String>,
    },
    /// It is not as the app wrote it.
    #[error("the hand-in was changed after it was made")]
    Changed,
    /// Its format is not known yet.
    #[error("the hand-in was made by a later release, or was changed")]
    LaterFormat,
    /// It is the address of the page that makes hand-ins, which pupils send by mistake.
    #[error("the link is a summary's address, which holds no work")]
    SummaryAddress,
}

impl HandIn {
    /// The most puzzles in one.
    pub const MOST_PUZZLES: usize = super::Sheet::MOST_PUZZLES;
    /// An attempt has no use for more squares than the large board has.
    const MOST_SQUARES: usize = 256;
    const LONGEST_TITLE: usize = 60;

    /// `None` without a puzzle, or past a limit.
    pub fn new(name: PupilName, title: &str, work: Vec<(Puzzle, Attempt)>) -> Option<Self> {
        let fits = (1..=Self::MOST_PUZZLES).contains(&work.len())
            && work.iter().all(|(_, attempt)| attempt.squares.len() <= Self::MOST_SQUARES);
        fits.then(|| Self { name, title: Self::title_of(title), work })
    }

    /// A set's title as a hand-in holds it: on one line, and short enough to keep the link short.
    pub fn title_of(set_title: &str) -> String {
        let title = name::tidied(set_title);
        if title.chars().count() <= Self::LONGEST_TITLE {
            return title;
        }
        title.chars().take(Self::LONGEST_TITLE - 1).chain(['…']).collect()
    }

    /// Whose it is, by their own word.
    pub const fn name(&self) -> &PupilName {
        &self.name
    }

    /// The set's title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Each puzzle, with what was done with it.
    pub fn work(&self) -> &[(Puzzle, Attempt)] {
        &self.work
    }

    /// The boards alone.
    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.work.iter().map(|(puzzle, _)| puzzle)
    }
}

//! Links: everything is in the fragment, form-encoded.
//!
//! The key order is what makes a link that was cut short an error and never another puzzle: a board comes last, and
//! a worksheet starts with the number of its boards and puts each one's notes before it.

mod fields;
mod read;
mod sheet;
mod values;
mod write;

pub use sheet::{Note, Sheet, Showing};

use crate::prose::plural;
use crate::runner::explain::{Estimate, Strategy};
use crate::{Puzzle, PuzzleError};

use super::{BoardError, Language, Mode, Topic};

/// What a link opens. `Display` writes the fragment, `#` included; `FromStr` reads a fragment or a whole URL,
/// also as a sentence, a chat app or a mail leaves it.
///
/// ```
/// use horseplay::formats::{Link, Mode};
///
/// let link: Link = "https://example.org/#mode=play&board=8/8/8/8/p7/8/5N2/3p4".parse()?;
/// assert_eq!(link.view.mode, Mode::Play);
/// assert_eq!(link.to_string(), "#puzzle=runner&mode=play&board=8/8/8/8/p7/8/5N2/3p4");
/// # Ok::<(), horseplay::formats::LinkError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// What it holds.
    pub page: Page,
    /// A caption of up to [`Link::LONGEST_TITLE`] characters.
    pub title: String,
    /// How it is shown.
    pub view: View,
}

/// What a [`Link`] holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(clippy::large_enum_variant)]
pub enum Page {
    /// Nothing: the app opens an example.
    #[default]
    Home,
    /// One puzzle.
    Board(Puzzle),
    /// A worksheet.
    Worksheet(Sheet),
    /// What the reader has done of a set, which is one version of a worksheet.
    Summary(Sheet),
    /// The course.
    Learn,
    /// Today's puzzle.
    Daily,
    /// The hand-ins that a teacher has collected.
    Results,
    /// A pupil's hand-in, still encoded. Any text that followed the link is attached, with `\n` for each line break.
    HandIn(String),
    /// The page for contest files.
    Contest,
}

/// How a [`Link`]'s board is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The mode to open in.
    pub mode: Mode,
    /// In Build, the index of the shortest solution to show, from 0.
    pub solution: u64,
    /// In Explain, the step to open at.
    pub step: usize,
    /// In Explain, the [number](crate::runner::explain::Trace::number) of a position of the tree to look at.
    pub node: Option<usize>,
    /// In Explain, what the step belongs to: the key `algorithm`. Without it, the page shows breadth-first search.
    pub topic: Option<Topic>,
    /// In Explain, how much the searches leave out.
    pub strategy: Strategy,
    /// In Explain, what greedy search and A* go by.
    pub estimate: Estimate,
    /// In Play, whether the task names the fewest moves.
    pub par: bool,
    /// Whether to open presenting.
    pub present: bool,
    /// Whether the answer waits until it is asked for. A worksheet then has no answer key.
    pub hidden: bool,
    /// Whether to show only the board and its controls.
    pub embed: bool,
    /// A language to use in place of the reader's own.
    pub language: Option<Language>,
}

/// A link that cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum LinkError {
    #[error("the link is longer than the limit of 64 KB")]
    TooLong,
    #[error("the link has no board; it may have been cut short")]
    NoBoard,
    #[error("the link ends too soon; it may have been cut short")]
    CutShort,
    #[error("a worksheet has at most 24 puzzles in each version")]
    TooManyPuzzles,
    #[error("the link has “{key}={value}”, where {key} can be {allowed}")]
    Value { key: &'static str, value: String, allowed: String },
    #[error("the title is longer than the limit of 120 characters")]
    LongTitle,
    #[error("a puzzle's note is longer than the limit of 300 characters")]
    LongNote,
    #[error("the link should hold {announced} board{} and holds {found}; it may have been cut short", plural(*.announced))]
    BoardCount { announced: usize, found: usize },
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

impl Page {
    /// The pages that hold nothing, with their names in a link.
    const PLAIN: [(Self, &str); 4] =
        [(Self::Learn, "learn"), (Self::Daily, "daily"), (Self::Results, "results"), (Self::Contest, "contest")];
}

impl From<Page> for Link {
    fn from(page: Page) -> Self {
        Self { page, ..Self::default() }
    }
}

impl Link {
    /// The most bytes in a link.
    pub const LONGEST: usize = 64 * 1024;
    /// The most characters of an address that course platforms take, Google Classroom among them.
    pub const LONGEST_PORTABLE: usize = 2000;
    /// The most characters in a title.
    pub const LONGEST_TITLE: usize = 120;

    /// A link to one puzzle.
    pub fn to(puzzle: Puzzle, mode: Mode) -> Self {
        Self { page: Page::Board(puzzle), title: String::new(), view: View { mode, ..View::default() } }
    }

    /// The one puzzle that the link opens, if it opens one.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match &self.page {
            Page::Board(puzzle) => Some(puzzle),
            Page::Worksheet(sheet) => sheet.puzzles.get(sheet.open?),
            _ => None,
        }
    }
}

/// Whether a text is meant as one of our links, whole or not.
pub(super) fn is_evident(text: &str) -> bool {
    fields::has_fragment(text) || fields::unescaped(text).is_some_and(|inner| fields::has_fragment(&inner))
}

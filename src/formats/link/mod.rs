//! Links: everything is in the fragment, form-encoded.
//!
//! The key order is what makes a link that was cut short an error and never another puzzle: a board comes last, and
//! a worksheet starts with the number of its boards.

mod fields;
mod read;
mod write;

use crate::prose::plural;
use crate::runner::explain::{Estimate, Strategy};
use crate::{Level, Puzzle, PuzzleError};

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
    /// A pupil's hand-in, still encoded, to be added to the results.
    HandIn(String),
    /// The page for contest files.
    Contest,
}

/// The boards of a worksheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// Version after version, each with the same number of puzzles.
    pub puzzles: Vec<Puzzle>,
    /// The number of versions, at least 1.
    pub versions: usize,
    /// The level of the generated puzzles, for making more like them.
    pub level: Level,
    /// For each place in a version: whether it holds the teacher's own board, which new settings leave alone.
    pub own: Vec<bool>,
    /// The index of the puzzle to open on the board, as one of a lesson.
    pub open: Option<usize>,
    /// What the teacher has written for each place in a version. Places at the end may have nothing.
    pub notes: Vec<Note>,
    /// Whether the instructions say that some boards may be impossible.
    pub warns_of_impossible: bool,
    /// The index of the course's chapter that it is, whose words the page has in each language.
    pub chapter: Option<usize>,
}

/// The words that go with one puzzle of a [`Sheet`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    /// In place of its number.
    pub title: String,
    /// Shown with its task.
    pub text: String,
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
    #[error("the link should hold {announced} board{} and holds {found}; it may have been cut short", plural(*.announced))]
    BoardCount { announced: usize, found: usize },
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

impl Link {
    /// The most bytes in a link.
    pub const LONGEST: usize = 64 * 1024;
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

impl Sheet {
    /// The most puzzles in one version.
    pub const MOST_PUZZLES: usize = 24;
    /// The most versions of one worksheet.
    pub const MOST_VERSIONS: usize = 40;

    /// The number of puzzles in each version.
    pub fn per_version(&self) -> usize {
        self.puzzles.len() / self.versions
    }

    /// The puzzles of one version, counted from 0.
    pub fn version(&self, index: usize) -> &[Puzzle] {
        &self.puzzles[index * self.per_version()..][..self.per_version()]
    }

    /// One version as a sheet of its own, with no puzzle open.
    pub fn version_alone(&self, index: usize) -> Self {
        let (puzzles, own) = (self.version(index).to_vec(), vec![false; self.per_version()]);
        Self { puzzles, own, versions: 1, level: Level::default(), open: None, ..self.clone() }
    }

    /// The open puzzle's version as a sheet of its own, with that puzzle open.
    pub fn open_version(&self) -> Option<Self> {
        let open = self.open?;
        Some(Self { open: Some(open % self.per_version()), ..self.version_alone(open / self.per_version()) })
    }
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            puzzles: Vec::new(),
            versions: 1,
            level: Level::default(),
            own: Vec::new(),
            open: None,
            notes: Vec::new(),
            warns_of_impossible: false,
            chapter: None,
        }
    }
}

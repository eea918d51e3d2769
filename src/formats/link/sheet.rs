//! A set of puzzles: a worksheet, a lesson, a homework or a chapter of the course.

use crate::formats::{Keyword, Mode, Topic, View};
use crate::runner::explain::{Estimate, Strategy};
use crate::{Level, Puzzle};

/// The boards of a set.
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
    /// What the teacher has written for each place in a version, without any blank ones at the end.
    pub notes: Vec<Note>,
    /// Whether the instructions say that some boards may be impossible.
    pub warns_of_impossible: bool,
    /// The index of the course's chapter that it is, whose words the page has in each language.
    pub chapter: Option<usize>,
}

/// What goes with one place of a [`Sheet`], in every version.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    /// Its name, of up to [`Link::LONGEST_TITLE`](super::Link::LONGEST_TITLE) characters.
    pub title: String,
    /// Up to [`Note::LONGEST_TEXT`] characters, shown with its task.
    pub text: String,
    /// How it is presented, if not as the rest of the set is.
    pub shown_as: Option<Showing>,
}

/// A way to present a board. The fields are those of a [`View`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Showing {
    pub mode: Mode,
    pub topic: Option<Topic>,
    pub strategy: Strategy,
    pub estimate: Estimate,
}

impl Sheet {
    /// The most puzzles in one version.
    pub const MOST_PUZZLES: usize = 24;
    /// The most versions of one worksheet.
    pub const MOST_VERSIONS: usize = 60;

    /// The number of puzzles in each version.
    pub fn per_version(&self) -> usize {
        self.puzzles.len() / self.versions
    }

    /// The puzzles of one version, counted from 0.
    pub fn version(&self, index: usize) -> &[Puzzle] {
        &self.puzzles[index * self.per_version()..][..self.per_version()]
    }

    /// The note of a place in a version, which may be blank.
    pub fn note(&self, place: usize) -> &Note {
        self.notes.get(place).unwrap_or(&BLANK)
    }

    /// One version as a sheet of its own, with no puzzle open.
    pub fn version_alone(&self, index: usize) -> Self {
        Self {
            puzzles: self.version(index).to_vec(),
            own: vec![false; self.per_version()],
            notes: self.notes.clone(),
            warns_of_impossible: self.warns_of_impossible,
            chapter: self.chapter,
            ..Self::default()
        }
    }

    /// The version of the open puzzle, or else the first.
    pub fn open_version(&self) -> usize {
        self.open.map_or(0, |open| open / self.per_version())
    }
}

impl From<Showing> for View {
    fn from(Showing { mode, topic, strategy, estimate }: Showing) -> Self {
        Self { mode, topic, strategy, estimate, ..Self::default() }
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

static BLANK: Note = Note { title: String::new(), text: String::new(), shown_as: None };

impl Note {
    /// The most characters in a note's text.
    pub const LONGEST_TEXT: usize = 300;

    /// Notes as a [`Sheet`] holds them: without the blank ones at the end.
    pub fn trimmed(mut notes: Vec<Self>) -> Vec<Self> {
        while notes.pop_if(|note| *note == BLANK).is_some() {}
        notes
    }
}

impl Showing {
    /// The mode's keyword and those of the other choices that were made, with `-` between.
    pub(super) fn keywords(self) -> String {
        let words = [
            Some(self.mode.keyword()),
            self.topic.map(Keyword::keyword),
            (self.strategy != Strategy::default()).then(|| self.strategy.keyword()),
            (self.estimate != Estimate::default()).then(|| self.estimate.keyword()),
        ];
        words.into_iter().flatten().collect::<Vec<_>>().join("-")
    }

    /// They may come in any order, since no two choices share a word.
    pub(super) fn from_keywords(text: &str) -> Option<Self> {
        text.split('-').try_fold(Self::default(), |so_far, word| {
            Mode::from_keyword(word)
                .map(|mode| Self { mode, ..so_far })
                .or_else(|| Some(Self { topic: Some(Topic::from_keyword(word)?), ..so_far }))
                .or_else(|| Some(Self { strategy: Strategy::from_keyword(word)?, ..so_far }))
                .or_else(|| Some(Self { estimate: Estimate::from_keyword(word)?, ..so_far }))
        })
    }
}

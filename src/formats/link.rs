//! Links: everything is in the fragment, form-encoded.
//!
//! The key order is what makes a link that was cut short an error and never another puzzle: a board comes last, and
//! a worksheet starts with the number of its boards.

use std::fmt;
use std::str::FromStr;

use crate::prose::excerpt;
use crate::runner::explain::Strategy;
use crate::{Kind, Level, Puzzle, PuzzleError};

use super::{BoardError, Keyword, Language, Mode};

/// What a link opens. `Display` writes the fragment, `#` included; `FromStr` reads a fragment or a whole URL.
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
}

/// How a [`Link`]'s board is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The mode to open in.
    pub mode: Mode,
    /// In Explain, the step to open at.
    pub step: usize,
    /// In Explain, the search that the step belongs to.
    pub strategy: Strategy,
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
    #[error("the link has “{key}={value}”, where {key} can be {allowed}")]
    Value { key: &'static str, value: String, allowed: String },
    #[error("the title is longer than the limit of 120 characters")]
    LongTitle,
    #[error("the link should hold {announced} board(s) and holds {found}; it may have been cut short")]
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
            Page::Home | Page::Contest => None,
        }
    }
}

impl Sheet {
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
}

impl Default for Sheet {
    fn default() -> Self {
        Self { puzzles: Vec::new(), versions: 1, level: Level::default(), own: Vec::new(), open: None }
    }
}

/// A fragment's keys and values, in order.
struct Fields(Vec<(String, String)>);

impl Fields {
    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    fn choice<K: Keyword + Default>(&self, key: &'static str) -> Result<K, LinkError> {
        self.get(key).map_or(Ok(K::default()), |value| choice(key, value))
    }

    fn number(&self, key: &'static str, least: usize, most: usize) -> Result<Option<usize>, LinkError> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let number = value.parse().ok().filter(|number| (least..=most).contains(number));
        number.map(Some).ok_or_else(|| bad_value(key, value, format!("{least}…{most}")))
    }

    /// Each `board`, as a board of the `puzzle` named last before it, or else of the first one named.
    fn puzzles(&self) -> Result<Vec<Puzzle>, LinkError> {
        let (mut kind, mut puzzles) = (self.choice("puzzle")?, Vec::new());
        for (key, value) in &self.0 {
            match key.as_str() {
                "puzzle" => kind = choice("puzzle", value)?,
                "board" => puzzles.push(Puzzle::new(kind, &value.parse()?)?),
                _ => {}
            }
        }
        Ok(puzzles)
    }

    fn sheet(&self) -> Result<Sheet, LinkError> {
        let (announced, puzzles) = (self.number("boards", 0, 9999)?.unwrap_or(0), self.puzzles()?);
        if announced != puzzles.len() {
            return Err(LinkError::BoardCount { announced, found: puzzles.len() });
        }
        let versions = self.number("versions", 1, Sheet::MOST_VERSIONS)?.unwrap_or(1);
        if !announced.is_multiple_of(versions) {
            return Err(LinkError::BoardCount { announced: announced.next_multiple_of(versions), found: announced });
        }
        let flags = self.get("own").unwrap_or_default().as_bytes();
        let own = (0..announced / versions).map(|place| flags.get(place) == Some(&b'1')).collect();
        Ok(Sheet {
            open: self.number("open", 1, announced)?.map(|number| number - 1),
            puzzles,
            versions,
            level: self.choice("level")?,
            own,
        })
    }

    fn page(&self) -> Result<Page, LinkError> {
        match self.get("page") {
            Some("worksheet") => self.sheet().map(Page::Worksheet),
            Some("contest") => Ok(Page::Contest),
            Some(other) => Err(bad_value("page", other, "worksheet, contest".into())),
            None if self.0.iter().all(|(key, _)| key == "lang") => Ok(Page::Home),
            None if self.get("board").is_none() => Err(LinkError::NoBoard),
            None => match <[Puzzle; 1]>::try_from(self.puzzles()?) {
                Ok([puzzle]) => Ok(Page::Board(puzzle)),
                Err(puzzles) => Err(LinkError::BoardCount { announced: 1, found: puzzles.len() }),
            },
        }
    }
}

fn choice<K: Keyword>(key: &'static str, value: &str) -> Result<K, LinkError> {
    let allowed = || K::KEYWORDS.iter().map(|&(_, word)| word).collect::<Vec<_>>().join(", ");
    K::from_keyword(value).ok_or_else(|| bad_value(key, value, allowed()))
}

fn bad_value(key: &'static str, value: &str, allowed: String) -> LinkError {
    LinkError::Value { key, value: excerpt(value), allowed }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        if text.len() > Self::LONGEST {
            return Err(LinkError::TooLong);
        }
        let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment).trim();
        let fields = Fields(form_urlencoded::parse(fragment.as_bytes()).into_owned().collect());
        let page = fields.page()?;
        let title = fields.get("title").unwrap_or_default().to_owned();
        if title.chars().count() > Self::LONGEST_TITLE {
            return Err(LinkError::LongTitle);
        }
        let view = View {
            mode: fields.choice("mode")?,
            step: fields.number("step", 0, 999_999_999)?.unwrap_or(0),
            strategy: fields.choice("strategy")?,
            embed: fields.get("embed") == Some("1"),
            language: fields.get("lang").and_then(Language::from_tag),
        };
        Ok(Self { page, title, view })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = '#';
        let mut field = |key: &str, value: &dyn fmt::Display, wanted: bool| {
            if wanted { write!(f, "{}{key}={value}", std::mem::replace(&mut separator, '&')) } else { Ok(()) }
        };
        let View { mode, step, strategy, embed, language } = self.view;
        let (mut kind, puzzles) = match &self.page {
            Page::Home => return field("lang", &language.unwrap_or_default().keyword(), language.is_some()),
            Page::Board(puzzle) => {
                field("puzzle", &puzzle.kind().keyword(), true)?;
                (puzzle.kind(), std::slice::from_ref(puzzle))
            }
            Page::Worksheet(Sheet { puzzles, versions, level, own, open }) => {
                let kind = puzzles.first().map_or(Kind::Runner, Puzzle::kind);
                field("boards", &puzzles.len(), !puzzles.is_empty())?;
                field("page", &"worksheet", true)?;
                field("puzzle", &kind.keyword(), !puzzles.is_empty())?;
                field("versions", versions, *versions > 1)?;
                field("level", &level.keyword(), *level != Level::default())?;
                let flags: String = own.iter().map(|&own| if own { '1' } else { '0' }).collect();
                field("own", &flags, own.contains(&true))?;
                field("open", &open.map_or(0, |index| index + 1), open.is_some())?;
                (kind, &puzzles[..])
            }
            Page::Contest => {
                field("page", &"contest", true)?;
                (Kind::Runner, &[][..])
            }
        };
        field("mode", &mode.keyword(), mode != Mode::Build)?;
        field("strategy", &strategy.keyword(), strategy != Strategy::default())?;
        field("step", &step, step > 0)?;
        field("embed", &1, embed)?;
        field("lang", &language.unwrap_or_default().keyword(), language.is_some())?;
        let title: String = form_urlencoded::byte_serialize(self.title.as_bytes()).collect();
        field("title", &title, !title.is_empty())?;
        for puzzle in puzzles {
            field("puzzle", &puzzle.kind().keyword(), std::mem::replace(&mut kind, puzzle.kind()) != puzzle.kind())?;
            field("board", &puzzle.board(), true)?;
        }
        Ok(())
    }
}

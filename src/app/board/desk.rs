//! The reader's own board of one puzzle, with its undo history.

use crate::app::commons::{Area, Commons, History, Memory};
use crate::formats::{Keyword, Link, Mode, Page, View};
use crate::{Kind, Puzzle};

pub struct Desk {
    history: History<Document>,
    /// Whether the board came as a challenge and has only been played. It is then nothing to go back to.
    is_passing: bool,
}

#[derive(Clone)]
struct Document {
    puzzle: Puzzle,
    title: String,
    /// The same for a board and all its edits, which share their title.
    family: usize,
}

impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.title == other.title
    }
}

/// The puzzle whose desk was last in use.
const LATEST: &str = "desk";

fn history_key(kind: Kind) -> String {
    format!("desk.{}", kind.keyword())
}

fn passing_key(kind: Kind) -> String {
    format!("passing.{}", kind.keyword())
}

impl Desk {
    /// The link to a desk as it was left, if it has been used.
    pub fn link(kind: Kind, memory: &Memory) -> Option<Link> {
        let links = History::from_text(memory.get(Area::Tab, &history_key(kind)), |word| Some(word.to_owned()))?;
        links.now().parse::<Link>().ok().filter(|link| link.puzzle().is_some_and(|puzzle| puzzle.kind() == kind))
    }

    pub fn latest_kind(memory: &Memory) -> Kind {
        Kind::from_keyword(memory.get(Area::Tab, LATEST)).unwrap_or_default()
    }

    /// Puts a board on its puzzle's desk. Undo leads to what was there.
    pub(super) fn open(puzzle: Puzzle, title: String, mode: Mode, commons: &Commons) -> Self {
        let earlier = Self::recall(puzzle.kind(), &commons.memory).filter(|_| !commons.is_embedded);
        let document = Document { puzzle, title, family: usize::MAX };
        let Some(Self { mut history, is_passing }) = earlier else {
            return Self { history: History::new(document), is_passing: mode == Mode::Play };
        };
        let is_new = document != *history.now();
        if is_passing && is_new {
            history.replace(document);
        } else {
            history.push(document);
        }
        Self { history, is_passing: mode == Mode::Play && (is_new || is_passing) }
    }

    /// Puts a link's board on its desk, as if it had been opened and left.
    pub fn adopt(link: &Link, commons: &mut Commons) {
        if let Page::Board(puzzle) = &link.page {
            commons.secrets.board_opened(link);
            Self::open(puzzle.clone(), link.title.clone(), link.view.mode, commons)
                .remember(link.view, &mut commons.memory);
        }
    }

    fn recall(kind: Kind, memory: &Memory) -> Option<Self> {
        let mut titles: Vec<String> = Vec::new();
        let history = History::from_text(memory.get(Area::Tab, &history_key(kind)), |word| {
            let link: Link = word.parse().ok()?;
            let puzzle = link.puzzle().filter(|puzzle| puzzle.kind() == kind)?.clone();
            if titles.last() != Some(&link.title) {
                titles.push(link.title.clone());
            }
            Some(Document { puzzle, title: link.title, family: titles.len() })
        })?;
        Some(Self { history, is_passing: !memory.get(Area::Tab, &passing_key(kind)).is_empty() })
    }

    pub(super) fn remember(&self, view: View, memory: &mut Memory) {
        let (kind, now) = (self.puzzle().kind(), self.history.now());
        let text = self.history.to_text(usize::MAX, |document| {
            let view = if std::ptr::eq(document, now) { view } else { View::default() };
            Link { title: document.title.clone(), view, ..Link::to(document.puzzle.clone(), view.mode) }.to_string()
        });
        memory.set(Area::Tab, &history_key(kind), &text);
        memory.set(Area::Tab, &passing_key(kind), if self.is_passing { "1" } else { "" });
        memory.set(Area::Tab, LATEST, kind.keyword());
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.history.now().puzzle
    }

    pub(super) fn title(&self) -> &str {
        &self.history.now().title
    }

    /// A title is no step of the history, so undoing an edit leaves it alone.
    pub(super) fn set_title(&mut self, title: &str) {
        let family = self.history.now().family;
        self.history.all_mut().filter(|it| it.family == family).for_each(|document| document.title = title.into());
    }

    /// Makes a challenge the reader's own board.
    pub(super) const fn keep(&mut self) {
        self.is_passing = false;
    }

    pub(super) fn edit(&mut self, puzzle: Puzzle) {
        self.history.push(Document { puzzle, ..self.history.now().clone() });
    }

    pub(super) const fn undo(&mut self) {
        self.history.undo();
    }

    pub(super) fn redo(&mut self) {
        self.history.redo();
    }

    pub(super) const fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }
}

//! Build: editing the board, with its answer on show.

mod appraisal;
mod board_text;
mod edit;
mod footer;
mod gestures;
mod map;
mod palette;
mod say;
mod view;

pub use edit::Tool;
pub use map::Map;

use crate::app::commons::{Cx, Effect, Focus, Key, Outgoing, Press, Setting};
use crate::app::entry::Entry;
use crate::app::progress;
use crate::app::widgets::Typing;
use crate::app::widgets::board::Gesture;
use crate::board::{Piece, Size, Square};
use crate::formats::{Link, Mode, Page, contest};
use crate::{Analysis, Puzzle, Recipe};

use super::answer::{self, Viewer};
use super::desk::Desk;
use super::new_puzzle::{self, NewPuzzle};
use super::source::Source;
use edit::Edit;
use map::{Findings, ShownMap};

pub struct Build {
    viewer: Viewer,
    tool: Tool,
    /// The square that a finger last tapped.
    touched: Option<Square>,
    map: Option<ShownMap>,
    entry: Entry,
    new_puzzle: NewPuzzle,
}

#[derive(Clone)]
pub enum Msg {
    Gesture(Gesture),
    Pick(Tool),
    /// A piece's letter, typed on a square.
    Letter(Piece, Square),
    Clear,
    Resize(Size),
    Undo,
    Redo,
    Reveal,
    Answer(answer::Msg),
    Rewind,
    ShowMap(Option<Map>),
    Mapped(Option<Findings>),
    Typing(Typing),
    /// The field for board text has been unfolded.
    SelectText,
    CopyText,
    CopyCase,
    Numbering(bool),
    Examples,
    Visit(Box<Page>),
    /// Takes a set's puzzle to the reader's own desk.
    EditCopy,
    New,
    NewPuzzle(new_puzzle::Msg),
}

/// The id of the field for board text.
const FIELD: &str = "board-field";

impl Build {
    pub fn new(puzzle: &Puzzle, solution: u64, answer: Option<&Analysis>) -> Self {
        let viewer = answer.map(|answer| Viewer::at(solution, answer)).unwrap_or_default();
        Self {
            viewer,
            tool: Tool::usual(puzzle.kind()),
            touched: None,
            map: None,
            entry: Entry::default(),
            new_puzzle: NewPuzzle::default(),
        }
    }

    pub const fn viewer(&self) -> &Viewer {
        &self.viewer
    }

    pub fn pause(&mut self) {
        self.viewer.pause();
        self.new_puzzle = NewPuzzle::default();
    }

    pub const fn viewer_mut(&mut self) -> &mut Viewer {
        &mut self.viewer
    }

    pub fn update(&mut self, message: Msg, source: &mut Source, cx: &mut Cx<Msg>) {
        let puzzle = &source.puzzle().clone();
        match message {
            Msg::Gesture(gesture) => self.gesture(gesture, source, cx),
            Msg::Pick(tool) => self.tool = tool,
            Msg::Letter(piece, square) => {
                self.tool = Tool::Piece(piece);
                self.gesture(Gesture::Tap { square, by_finger: false }, source, cx);
            }
            Msg::Clear => self.edit(Edit::Clear, source, cx),
            Msg::Resize(size) => self.edit(Edit::Resize(size), source, cx),
            Msg::Undo => self.change(Desk::undo, source, cx),
            Msg::Redo => self.change(Desk::redo, source, cx),
            Msg::Reveal => cx.secrets.reveal(puzzle),
            Msg::Answer(message) => {
                if let Some(answer) = cx.secrets.answer(puzzle) {
                    self.viewer.update(message, &answer, &mut cx.map(Msg::Answer));
                }
            }
            Msg::Rewind => self.viewer.rewind(),
            Msg::ShowMap(map) => {
                self.viewer.rewind();
                self.map = map.and_then(|map| ShownMap::new(map, puzzle, &mut cx.map(Msg::Mapped)));
            }
            Msg::Mapped(found) => self.map = self.map.take().zip(found).map(|(map, found)| map.filled(found)),
            Msg::Typing(typing) => {
                if let Some(mut link) = self.entry.update(typing, puzzle.kind(), cx) {
                    // Retyping a board is an edit like any other, not a way of asking.
                    link.view.hidden |= cx.secrets.is_withheld(puzzle);
                    cx.ask(Outgoing::Follow(link));
                }
            }
            Msg::SelectText => cx.effect(Effect::Select { id: FIELD, range: None }),
            Msg::CopyText => self.copy(puzzle.board().to_string(), cx),
            Msg::CopyCase => {
                if let Ok(case) = contest::write_case(puzzle) {
                    self.copy(case, cx);
                }
            }
            Msg::Numbering(of_contest) => cx.memory.choose(Setting::ContestNumbering(of_contest)),
            Msg::Examples => cx.ask(Outgoing::Examples(puzzle.kind(), Mode::Build)),
            Msg::Visit(page) => cx.ask(Outgoing::Visit(Link::from(*page))),
            Msg::EditCopy => cx.ask(Outgoing::Visit(Link::to(puzzle.clone(), Mode::Build))),
            Msg::New => {
                let recipe = Recipe::like(puzzle, progress::next_level(puzzle.kind(), &cx.memory));
                self.new_puzzle.update(new_puzzle::Msg::Make(recipe), &mut cx.map(Msg::NewPuzzle));
            }
            Msg::NewPuzzle(message) => self.new_puzzle.update(message, &mut cx.map(Msg::NewPuzzle)),
        }
    }

    fn copy(&mut self, text: String, cx: &mut Cx<Msg>) {
        // The field shows it, for a browser that cannot copy.
        self.entry = Entry::showing(text.clone());
        cx.copy(text, FIELD);
    }

    pub fn key(&self, press: Press, puzzle: &Puzzle, answer: Option<&Analysis>) -> Option<Msg> {
        let piece = |letter| Piece::from_letter(letter).filter(|&piece| Tool::Piece(piece).suits(puzzle.kind()));
        let own = match (press.key, press.focus) {
            (Key::Undo, _) => Some(Msg::Undo),
            (Key::Redo, _) => Some(Msg::Redo),
            (Key::Letter('x'), _) => Some(Msg::Pick(Tool::Erase)),
            (Key::Letter(letter), Focus::Square(square)) => piece(letter).map(|piece| Msg::Letter(piece, square)),
            (Key::Letter(letter), _) => piece(letter).map(|piece| Msg::Pick(Tool::Piece(piece))),
            _ => None,
        };
        own.or_else(|| self.viewer.key(press, answer?).map(Msg::Answer))
    }

    /// A clicker reveals the answer and then steps through it. Returns `false` past either end.
    pub fn click_through(&mut self, forwards: bool, puzzle: &Puzzle, cx: &mut Cx<Msg>) -> bool {
        let answer = cx.secrets.answer(puzzle);
        let has_stepped = answer.as_ref().is_some_and(|answer| self.viewer.try_step(forwards, answer));
        match (answer, forwards) {
            _ if has_stepped => {}
            (None, true) => cx.secrets.reveal(puzzle),
            (Some(_), false) => cx.secrets.withhold(puzzle),
            (None, false) | (Some(_), true) => return false,
        }
        true
    }
}

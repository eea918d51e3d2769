//! Build: editing the board, with its answer on show.

mod edit;
mod footer;
mod map;
mod palette;
mod say;
mod view;

pub use edit::Tool;
pub use map::Map;

use crate::app::commons::{Cx, Focus, Key, Outgoing, Press, Setting};
use crate::app::entry::Entry;
use crate::app::widgets::Typing;
use crate::app::widgets::board::Gesture;
use crate::board::{Piece, Size, Square};
use crate::formats::{Link, Mode, contest};
use crate::{Analysis, Puzzle, Recipe};

use super::answer::{self, Viewer};
use super::desk::Desk;
use super::new_puzzle::{self, NewPuzzle};
use super::source::Source;
use edit::Edit;
use map::{ShownMap, Values};

pub struct Build {
    viewer: Viewer,
    tool: Tool,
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
    Mapped(Option<Values>),
    Typing(Typing),
    CopyCase,
    Numbering(bool),
    Examples,
    /// Takes a set's puzzle to the reader's own desk.
    EditCopy,
    New,
    NewPuzzle(new_puzzle::Msg),
}

impl Build {
    pub fn new(puzzle: &Puzzle, solution: u64, answer: Option<&Analysis>) -> Self {
        let viewer = answer.map(|answer| Viewer::at(solution, answer)).unwrap_or_default();
        Self {
            viewer,
            tool: Tool::usual(puzzle.kind()),
            map: None,
            entry: Entry::default(),
            new_puzzle: NewPuzzle::default(),
        }
    }

    pub const fn viewer(&self) -> &Viewer {
        &self.viewer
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
            Msg::Mapped(values) => self.map = self.map.take().zip(values).map(|(map, values)| map.filled(values)),
            Msg::Typing(typing) => {
                if let Some(link) = self.entry.update(typing, puzzle.kind(), cx) {
                    cx.ask(Outgoing::Follow(link));
                }
            }
            Msg::CopyCase => {
                if let Ok(case) = contest::write_case(puzzle) {
                    // The field shows it, for a browser that cannot copy.
                    self.entry = Entry::showing(case.clone());
                    cx.copy(case, "board-field");
                }
            }
            Msg::Numbering(of_contest) => cx.memory.choose(Setting::ContestNumbering(of_contest)),
            Msg::Examples => cx.ask(Outgoing::Examples(puzzle.kind(), Mode::Build)),
            Msg::EditCopy => cx.ask(Outgoing::Visit(Link::to(puzzle.clone(), Mode::Build))),
            Msg::New => {
                let recipe = Recipe::like(puzzle, cx.settings().level);
                self.new_puzzle.update(new_puzzle::Msg::Make(recipe), &mut cx.map(Msg::NewPuzzle));
            }
            Msg::NewPuzzle(message) => self.new_puzzle.update(message, &mut cx.map(Msg::NewPuzzle)),
        }
    }

    fn gesture(&mut self, gesture: Gesture, source: &mut Source, cx: &mut Cx<Msg>) {
        let puzzle = source.puzzle();
        let can_inspect = match puzzle {
            Puzzle::Runner(_) => false,
            Puzzle::Chess2(_) => !cx.secrets.is_withheld(puzzle) && self.tool != Tool::Erase,
        };
        let edit = match gesture {
            Gesture::Point(square) => return self.viewer.point_at(square),
            Gesture::Draw(..) => return,
            Gesture::Tap { square, .. } if source.desk().is_none() => return self.viewer.point_at(Some(square)),
            _ if source.desk().is_none() => return,
            _ if self.is_away_from_start(puzzle) => {
                self.viewer.rewind();
                return cx.tell(say::back_at_the_start());
            }
            Gesture::Tap { square, by_finger } => {
                // A finger cannot hover, so its first tap on a piece points, and only the next one edits.
                let is_first = self.viewer.pointed() != Some(square) && puzzle.piece_at(square).is_some();
                if by_finger && can_inspect {
                    self.viewer.point_at(Some(square));
                    if is_first {
                        return;
                    }
                }
                self.tool.used_on(square, puzzle)
            }
            Gesture::Remove(square) => Edit::Remove(square),
            Gesture::Carry { from, to } => Edit::Carry { from, to },
            Gesture::FromPalette(piece, square) => Edit::Place(piece, square),
        };
        self.edit(edit, source, cx);
    }

    /// Whether the pieces on screen are not where the board has them.
    const fn is_away_from_start(&self, puzzle: &Puzzle) -> bool {
        match puzzle {
            Puzzle::Runner(_) => !self.viewer.is_at_rest(),
            Puzzle::Chess2(_) => false,
        }
    }

    fn edit(&mut self, edit: Edit, source: &mut Source, cx: &mut Cx<Msg>) {
        // The palette offers only pieces that the puzzle allows, so the one way to go wrong is to lose the hunter.
        let Some((edited, loss)) = edit.apply(source.puzzle()) else { return cx.tell(say::hunter_stays()) };
        self.change(|desk| desk.edit(edited), source, cx);
        if let Some(loss) = loss {
            cx.tell_with_undo(loss, Msg::Undo);
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Desk), source: &mut Source, cx: &mut Cx<Msg>) {
        let Some(desk) = source.desk_mut() else { return };
        change(desk);
        let mut viewer = std::mem::take(&mut self.viewer);
        viewer.start_over();
        let map = self.map.take().and_then(|shown| ShownMap::new(shown.map(), desk.puzzle(), &mut cx.map(Msg::Mapped)));
        *self = Self { viewer, tool: self.tool, map, ..Self::new(desk.puzzle(), 0, None) };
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

//! What clicks, drags and keys do to the board.

use crate::board::{Bitboard, Board, Piece, Size, Square};
use crate::formats::Mode;
use crate::words::{Label, Phrase};
use crate::{Kind, Puzzle, Recipe};

use super::{Attempt, Document, Standing, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Piece(Piece),
    Erase,
}

/// What is being carried, by a pointer or by the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grab {
    Piece(Square),
    FromPalette(Piece),
    /// The tail of an arrow.
    Arrow(Square),
}

impl State {
    /// What a drag from this square would carry.
    pub fn grab_at(&self, square: Square) -> Option<Grab> {
        if self.draws() {
            return Some(Grab::Arrow(square));
        }
        self.movable().contains(square).then_some(Grab::Piece(square))
    }

    /// The squares whose pieces can be dragged.
    pub fn movable(&self) -> Bitboard {
        match (self.mode(), self.game()) {
            (Mode::Build, Some(_)) if self.player.step > 0 => Bitboard::EMPTY,
            (Mode::Build, _) => self.puzzle().board().occupied(),
            (Mode::Play, Some((now, _))) if self.standing() == Standing::Playing => now.hunter().into(),
            _ => Bitboard::EMPTY,
        }
    }

    pub(super) fn click(&mut self, square: Square) {
        if self.grabbed.is_some() {
            return self.drop_on(Some(square));
        }
        match (self.mode(), self.desk().tool) {
            _ if self.draws() => self.with_presentation(|presentation| presentation.draw(square, square)),
            (Mode::Play, _) => self.play_on(square),
            (Mode::Explain, _) => {}
            (Mode::Build, Tool::Piece(piece)) if self.puzzle().piece_at(square) != Some(piece) => {
                self.place(None, square, piece);
            }
            (Mode::Build, _) => self.remove(square),
        }
    }

    pub(super) fn grab(&mut self, grab: Grab) {
        self.grabbed = Some(grab);
        if self.steering {
            self.tell(Label::PickedUp);
        }
    }

    pub(super) fn drop_on(&mut self, target: Option<Square>) {
        let Some(grab) = self.grabbed.take() else { return };
        match (grab, target, self.mode()) {
            (Grab::Arrow(from), Some(to), _) => self.with_presentation(|presentation| presentation.draw(from, to)),
            (Grab::Piece(_), Some(to), Mode::Play) => self.play_on(to),
            (Grab::Piece(from), None, _) => self.remove(from),
            (Grab::Piece(from), Some(to), _) => {
                if let Some(piece) = self.puzzle().piece_at(from) {
                    self.place(Some(from), to, piece);
                }
            }
            (Grab::FromPalette(piece), Some(to), _) => self.place(None, to, piece),
            (Grab::FromPalette(_) | Grab::Arrow(_), None, _) => {}
        }
    }

    pub(super) fn pick(&mut self, tool: Tool) {
        if tool != Tool::Piece(Piece::Pawn) || self.puzzle().kind() == Kind::Runner {
            self.desk_mut().tool = tool;
            self.with_presentation(|presentation| presentation.pen = false);
        }
    }

    /// A piece's letter takes that piece in hand, and also places it for someone who is steering by keyboard.
    pub(super) fn piece_key(&mut self, piece: Piece) {
        self.pick(Tool::Piece(piece));
        if self.steering && self.desk().tool == Tool::Piece(piece) {
            self.click(self.cursor);
        }
    }

    fn place(&mut self, from: Option<Square>, to: Square, piece: Piece) {
        let mut board = self.puzzle().board();
        // A hunter that is put down anywhere is the same hunter, moved or swapped.
        if let Some(vacated) = from.or(self.hunter().filter(|_| piece != Piece::Pawn).map(|(square, _)| square)) {
            board.take(vacated);
        }
        board.put(to, piece);
        self.edit(&board);
    }

    pub(super) fn remove(&mut self, square: Square) {
        let mut board = self.puzzle().board();
        board.take(square);
        self.edit(&board);
    }

    pub(super) fn clear(&mut self) {
        let mut board = Board::empty(self.puzzle().size());
        if let Some((square, piece)) = self.hunter() {
            board.put(square, piece);
        }
        self.edit(&board);
    }

    pub(super) fn resize(&mut self, size: Size) {
        let before = self.puzzle().board();
        let mut board = before.resized(size);
        let mut hunter_moved_to = None;
        if let Some((square, piece)) = self.hunter().filter(|&(square, _)| !size.contains(square)) {
            let distance = |to: &Square| {
                u32::from(to.file().abs_diff(square.file())).pow(2)
                    + u32::from(to.rank().abs_diff(square.rank())).pow(2)
            };
            // On a board full of pawns, the nearest one has to make room.
            let nearest = size.squares().min_by_key(|to| (board.piece_at(*to).is_some(), distance(to)));
            hunter_moved_to = nearest.inspect(|&to| board.put(to, piece));
        }
        self.edit(&board);
        let dropped = before.pieces().len() - board.pieces().len();
        if dropped > 0 || hunter_moved_to.is_some() {
            self.notice = Some(Phrase::Resized { dropped, hunter: hunter_moved_to.map(|square| self.name(square)) });
        }
    }

    /// Undoes or redoes a change of the board.
    pub(super) fn travel(&mut self, forwards: bool) {
        if self.mode() != Mode::Play {
            let history = &mut self.desk_mut().history;
            if forwards {
                history.redo()
            } else {
                history.undo()
            }
            self.board_changed();
        }
    }

    pub fn hunter(&self) -> Option<(Square, Piece)> {
        match self.puzzle() {
            Puzzle::Runner(position) => Some((position.hunter(), position.piece())),
            Puzzle::Chess2(_) => None,
        }
    }

    fn edit(&mut self, board: &Board) {
        if self.mode() != Mode::Build {
            return;
        }
        let Document { puzzle, title } = self.desk().history.now().clone();
        // The palette offers only pieces that the puzzle allows, so the one way to go wrong is to lose the hunter.
        match Puzzle::new(puzzle.kind(), board) {
            Ok(puzzle) => self.desk_mut().history.push(Document { puzzle, title }),
            Err(_) => self.tell(Label::HunterStays),
        }
        self.board_changed();
    }

    /// Lets go of everything that belonged to the board as it was.
    pub(super) fn board_changed(&mut self) {
        let puzzle = self.puzzle().clone();
        let size = puzzle.size();
        self.rewind_player();
        (self.solution, self.attempt, self.draft, self.grabbed) = (0, Attempt::default(), None, None);
        self.recipe = Recipe::like(&puzzle, self.settings.level);
        self.overlay.take_if(|overlay| overlay.kind() != puzzle.kind());
        self.pointed.take_if(|square| !size.contains(*square));
        self.zoomed &= size == Size::Large;
        if !size.contains(self.cursor) {
            self.cursor = Square::new(0, 0);
        }
        self.with_presentation(|presentation| presentation.revealed = false);
        self.worksheet.keep_open_puzzle(puzzle);
    }
}

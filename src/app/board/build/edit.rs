//! The changes that can be made to a board.

use crate::board::{Board, Piece, Size, Square};
use crate::words::{Phrase, piece_on};
use crate::{Kind, Puzzle};

use super::say;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Piece(Piece),
    Erase,
}

#[derive(Clone, Copy)]
pub enum Edit {
    Place(Piece, Square),
    Remove(Square),
    /// To a square, or off the board.
    Carry {
        from: Square,
        to: Option<Square>,
    },
    Clear,
    Resize(Size),
}

/// The piece that a puzzle's board always has exactly one of, if it has such a piece.
pub fn hunter_of(puzzle: &Puzzle) -> Option<(Square, Piece)> {
    match puzzle {
        Puzzle::Runner(position) => Some((position.hunter(), position.piece())),
        Puzzle::Chess2(_) => None,
    }
}

impl Tool {
    pub const fn usual(kind: Kind) -> Self {
        match kind {
            Kind::Runner => Self::Piece(Piece::Pawn),
            Kind::Chess2 => Self::Piece(Piece::Queen),
        }
    }

    pub fn suits(self, kind: Kind) -> bool {
        match kind {
            Kind::Runner => true,
            Kind::Chess2 => self != Self::Piece(Piece::Pawn),
        }
    }

    pub(super) fn used_on(self, square: Square, puzzle: &Puzzle) -> Edit {
        match self {
            Self::Piece(piece) if puzzle.piece_at(square) != Some(piece) => Edit::Place(piece, square),
            Self::Piece(_) | Self::Erase => Edit::Remove(square),
        }
    }
}

impl Edit {
    /// The edited puzzle, unless its rules forbid it, with a word on anything that went without being aimed at.
    pub fn apply(self, puzzle: &Puzzle) -> Option<(Puzzle, Option<Phrase>)> {
        let (mut board, hunter) = (puzzle.board(), hunter_of(puzzle));
        let loss = match self {
            // A hunter that is put down anywhere is the same hunter, moved or swapped.
            Self::Place(piece, to) => match hunter.filter(|_| piece != Piece::Pawn) {
                Some((from, _)) => carry(&mut board, from, Some((to, piece))),
                None => {
                    board.put(to, piece);
                    None
                }
            },
            Self::Remove(square) => {
                board.take(square);
                None
            }
            Self::Carry { from, to } => carry(&mut board, from, to.zip(puzzle.piece_at(from))),
            Self::Clear => {
                board = Board::empty(board.size());
                if let Some((square, piece)) = hunter {
                    board.put(square, piece);
                }
                None
            }
            Self::Resize(size) => resize(&mut board, size, hunter),
        };
        Some((Puzzle::new(puzzle.kind(), &board).ok()?, loss))
    }
}

fn carry(board: &mut Board, from: Square, landing: Option<(Square, Piece)>) -> Option<Phrase> {
    let lifted = board.take(from);
    let Some((to, piece)) = landing else { return Some(say::removed(piece_on(lifted?, from))) };
    let crushed = board.take(to);
    board.put(to, piece);
    Some(say::removed(piece_on(crushed?, to)))
}

fn resize(board: &mut Board, size: Size, hunter: Option<(Square, Piece)>) -> Option<Phrase> {
    let pieces = board.pieces().len();
    *board = board.resized(size);
    let rescued_to = hunter.filter(|&(square, _)| !size.contains(square)).and_then(|(square, piece)| {
        let distance = |to: &Square| {
            u32::from(to.file().abs_diff(square.file())).pow(2) + u32::from(to.rank().abs_diff(square.rank())).pow(2)
        };
        // On a board full of pawns, the nearest one has to make room.
        let nearest = size.squares().min_by_key(|to| (board.piece_at(*to).is_some(), distance(to)))?;
        board.put(nearest, piece);
        Some(nearest)
    });
    match (pieces - board.pieces().len(), rescued_to) {
        (0, None) => None,
        (dropped, None) => Some(say::dropped(dropped)),
        (dropped, Some(square)) => Some(say::dropped_and_moved(dropped, square)),
    }
}

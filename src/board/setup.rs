use serde::{Deserialize, Serialize};

use super::{Bitboard, Piece, Size, Square};

/// Any pieces on a board. Each puzzle checks a `Board` before it makes a position of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Board {
    size: Size,
    /// Sorted by square.
    pieces: Vec<(Square, Piece)>,
}

impl Board {
    /// A board with nothing on it.
    pub const fn empty(size: Size) -> Self {
        Self { size, pieces: Vec::new() }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The pieces, in reading order.
    pub fn pieces(&self) -> &[(Square, Piece)] {
        &self.pieces
    }

    /// The squares that hold a piece.
    pub fn occupied(&self) -> Bitboard {
        self.pieces.iter().map(|&(square, _)| square).collect()
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.find(square).ok().map(|index| self.pieces[index].1)
    }

    /// Puts a piece on a square, in place of any other. A square that this board lacks stays empty.
    pub fn put(&mut self, square: Square, piece: Piece) {
        match self.find(square) {
            Ok(index) => self.pieces[index].1 = piece,
            Err(index) if self.size.contains(square) => self.pieces.insert(index, (square, piece)),
            Err(_) => {}
        }
    }

    /// Takes the piece off a square.
    pub fn take(&mut self, square: Square) -> Option<Piece> {
        self.find(square).ok().map(|index| self.pieces.remove(index).1)
    }

    /// A board of another size, with each piece on its named square where that square exists.
    pub fn resized(&self, size: Size) -> Self {
        Self { size, pieces: self.pieces.iter().copied().filter(|&(square, _)| size.contains(square)).collect() }
    }

    fn find(&self, square: Square) -> Result<usize, usize> {
        self.pieces.binary_search_by_key(&square, |&(square, _)| square)
    }
}

//! Squares, pieces and how they move. Nothing here knows either puzzle.

mod bitboard;
pub(crate) mod fill;
mod line;
mod piece;
mod setup;
mod square;

pub use bitboard::Bitboard;
pub(crate) use bitboard::{Bitboard8, SquareSet};
pub use line::Line;
pub use piece::{Direction, Gait, Piece, Step};
pub use setup::Board;
pub use square::{Size, Square};

//! Squares, pieces and how they move. Nothing here knows either puzzle.

mod bitboard;
mod bitboard8;
pub(crate) mod fill;
mod line;
mod piece;
mod setup;
mod square;
mod square_set;

pub use bitboard::Bitboard;
pub(crate) use bitboard8::Bitboard8;
pub use line::Line;
pub use piece::{Direction, Gait, Piece, Step};
pub use setup::Board;
pub use square::{Size, Square};
pub(crate) use square_set::SquareSet;

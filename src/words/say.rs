use crate::board::{Piece, Square};

use super::phrase::{Phrase, messages};

messages! {
    thousands = ",",
    feminine = "",
    and(most: Phrase, last: Square) = "{0} and {1}",
    nothing = "nothing",
    placed(piece: Piece, square: Square) = "{0} on {1}",
    king = "king",
    queen = "queen",
    rook = "rook",
    bishop = "bishop",
    knight = "knight",
    nightrider = "nightrider",
    archbishop = "archbishop",
    kraken = "kraken",
    pawn = "pawn",
}

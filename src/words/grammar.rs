//! Lists and noun phrases.

use crate::board::{Piece, Square};

use super::phrase::Phrase;
use super::say;

/// "knight on f2"
pub fn piece_on(piece: Piece, square: Square) -> Phrase {
    say::placed(piece, square)
}

/// "rook a1, queen h1", cut short where a sentence would drown in them.
pub fn pieces_on(pieces: impl IntoIterator<Item = (Square, Piece)>) -> Phrase {
    let named = |(square, piece): (Square, Piece)| Phrase::joined(" ", [Phrase::from(piece), square.into()]);
    // Only krakens make a piece's attackers more than this.
    const MOST: usize = 16;
    let mut pieces = pieces.into_iter().map(named);
    let mut listed: Vec<Phrase> = pieces.by_ref().take(MOST).collect();
    listed.extend(pieces.next().map(|_| "…".into()));
    if listed.is_empty() { say::nothing() } else { Phrase::joined(", ", listed) }
}

/// "a1, b2 and c3"
pub fn all_of(squares: &[Square]) -> Phrase {
    match squares {
        [most @ .., last] if !most.is_empty() => say::and(Phrase::joined(", ", most.iter().copied()), *last),
        _ => Phrase::joined("", squares.iter().copied()),
    }
}

pub(super) fn name_of(piece: Piece) -> Phrase {
    match piece {
        Piece::King => say::king(),
        Piece::Queen => say::queen(),
        Piece::Rook => say::rook(),
        Piece::Bishop => say::bishop(),
        Piece::Knight => say::knight(),
        Piece::Nightrider => say::nightrider(),
        Piece::Archbishop => say::archbishop(),
        Piece::Kraken => say::kraken(),
        Piece::Pawn => say::pawn(),
    }
}

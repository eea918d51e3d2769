//! The estimate that goes by how far each pawn is.
//!
//! If `n` pawns each take more than `d` moves, the first of them falls on move `d + 1` at the soonest, and the last on
//! move `d + n`. The estimate is the largest such sum, so it only has to count pawns in a few fixed sets.

use crate::board::{Bitboard, Piece, Size, Square, fill};
use crate::runner::pawn;

/// By the hunter's square and a number of moves: the squares of the lone pawns that it cannot catch in so many.
pub(super) struct Reach(Vec<[Bitboard; 17]>);

impl Reach {
    pub fn new(piece: Piece, size: Size) -> Self {
        let mut beyond = vec![[Bitboard::whole(size); 17]; 256];
        // By a pawn's square: the hunter's squares from which it is caught within the moves so far.
        let mut within = vec![Bitboard::EMPTY; 256];
        for moves in 1..=16 {
            beyond.iter_mut().for_each(|sets| sets[moves] = sets[moves - 1]);
            // From the top, so that the square below still holds the sets for one move fewer.
            for square in size.squares() {
                let below = (square.rank() > 0).then(|| pawn::after(square, 1));
                let later = below.map_or(Bitboard::EMPTY, |below| within[below.index()] - below.into());
                let hunters = fill::attacks(piece, later | square.into(), Bitboard::EMPTY) & Bitboard::whole(size);
                for hunter in hunters - within[square.index()] {
                    beyond[hunter.index()][moves] = beyond[hunter.index()][moves] - square.into();
                }
                within[square.index()] |= hunters;
            }
        }
        Self(beyond)
    }

    /// Returns `None` if a pawn is out of reach.
    pub fn estimate(&self, hunter: Square, pawns: Bitboard) -> Option<u16> {
        let beyond = &self.0[hunter.index()];
        let counts = beyond.iter().map(|&squares| (pawns & squares).len() as u16).take_while(|&count| count > 0);
        (pawns & beyond[16])
            .is_empty()
            .then(|| (0..).zip(counts).map(|(moves, count)| moves + count).max().unwrap_or(0))
    }
}

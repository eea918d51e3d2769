//! Where a hunter must stand to have any chance against one pawn.

use std::sync::OnceLock;

use crate::board::{Bitboard, Bitboard8, Piece, SquareSet, fill};

/// By a pawn's square: the squares from which the hunter, to move, could catch it on an otherwise empty board.
/// Other pawns only ever get in the way, so a hunter outside this set has lost.
pub(super) type Catchable<S> = [S; 256];

/// A set type with one table for each hunter, built on first use.
pub(super) trait Tabled: SquareSet {
    fn catchable(hunter: Piece) -> &'static Catchable<Self>;
}

macro_rules! tabled {
    ($($set:ident)*) => {$(
        impl Tabled for $set {
            #[inline]
            fn catchable(hunter: Piece) -> &'static Catchable<Self> {
                static TABLES: [OnceLock<Box<Catchable<$set>>>; Piece::FIGURES.len()] = [const { OnceLock::new() }; _];
                TABLES[hunter as usize].get_or_init(|| build(hunter))
            }
        }
    )*};
}

tabled!(Bitboard Bitboard8);

fn build<S: SquareSet>(hunter: Piece) -> Box<Catchable<S>> {
    let mut table = Box::new([S::NONE; 256]);
    // Bottom up: the hunter lands on the pawn now, or where it can catch it one row further down.
    for pawn in (0..=u8::MAX).rev().map(crate::board::Square::from_index).filter(|&pawn| S::SIZE.contains(pawn)) {
        let later = if pawn.rank() == 0 { S::NONE } else { table[super::pawn::after(pawn, 1).index()] };
        table[pawn.index()] = fill::attacks(hunter, S::only(pawn) | later, S::NONE);
    }
    table
}

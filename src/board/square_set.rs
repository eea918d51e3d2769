//! Sets of squares. The operators read as set algebra: `|` union, `&` intersection, `-` difference.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub};

use super::{Bitboard, Bitboard8, Size, Square, Step};

/// What the fills and the search need of a set, so that one piece of code serves both board sizes.
pub(crate) trait SquareSet:
    Copy
    + Eq
    + BitOr<Output = Self>
    + BitOrAssign
    + BitAnd<Output = Self>
    + BitAndAssign
    + Sub<Output = Self>
    + Iterator<Item = Square>
    + 'static
{
    const SIZE: Size;
    const NONE: Self;
    const ALL: Self;

    /// Moves every square by one step. Those that leave the board are dropped.
    fn shift(self, step: Step) -> Self;
    fn add(&mut self, square: Square);
    fn has(&self, square: Square) -> bool;
    /// How many of the set's squares come before this one.
    fn count_before(&self, square: Square) -> usize;

    #[inline(always)]
    fn is_none(&self) -> bool {
        *self == Self::NONE
    }

    #[inline(always)]
    fn only(square: Square) -> Self {
        let mut set = Self::NONE;
        set.add(square);
        set
    }
}

macro_rules! set_algebra {
    ($($set:ident)*) => {$(
        impl BitOr for $set {
            type Output = Self;
            #[inline(always)]
            fn bitor(self, other: Self) -> Self { Self(self.0 | other.0) }
        }
        impl BitAnd for $set {
            type Output = Self;
            #[inline(always)]
            fn bitand(self, other: Self) -> Self { Self(self.0 & other.0) }
        }
        impl Sub for $set {
            type Output = Self;
            #[inline(always)]
            fn sub(self, other: Self) -> Self { Self(self.0 & !other.0) }
        }
        impl BitOrAssign for $set {
            #[inline(always)]
            fn bitor_assign(&mut self, other: Self) { *self = *self | other }
        }
        impl BitAndAssign for $set {
            #[inline(always)]
            fn bitand_assign(&mut self, other: Self) { *self = *self & other }
        }
    )*};
}

set_algebra!(Bitboard Bitboard8);

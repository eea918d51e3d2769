use std::fmt;
use std::hash::{Hash, Hasher};

use bytemuck::{cast, cast_mut, cast_ref};
use serde::{Deserialize, Serialize};
use wide::u16x16;

use super::{Size, Square, SquareSet, Step};

/// A set of squares on either board: sixteen rows of sixteen bits in a SIMD vector. Iterates in reading order.
///
/// `|` is union, `&` intersection and `-` difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Rows", into = "Rows")]
pub struct Bitboard(pub(super) u16x16);

/// A set as it is serialized: four rows to a word.
#[derive(Serialize, Deserialize)]
struct Rows([u64; 4]);

impl From<Rows> for Bitboard {
    fn from(rows: Rows) -> Self {
        Self(cast(rows.0))
    }
}

impl From<Bitboard> for Rows {
    fn from(set: Bitboard) -> Self {
        Self(*set.words())
    }
}

impl Bitboard {
    /// No squares.
    pub const EMPTY: Self = Self::NONE;

    /// Every square of a board.
    pub const fn whole(size: Size) -> Self {
        match size {
            Size::Small => Self(u16x16::from_array([0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255])),
            Size::Large => Self::ALL,
        }
    }

    /// Whether the square is in the set.
    #[inline(always)]
    pub fn contains(&self, square: Square) -> bool {
        self.words()[square.index() / 64] >> (square.index() % 64) & 1 != 0
    }

    /// Adds a square.
    #[inline(always)]
    pub fn insert(&mut self, square: Square) {
        cast_mut::<_, [u64; 4]>(&mut self.0)[square.index() / 64] |= 1 << (square.index() % 64);
    }

    /// The set with this square in it if it was out, and out if it was in.
    pub fn toggled(self, square: Square) -> Self {
        Self(self.0 ^ Self::only(square).0)
    }

    /// The number of squares.
    #[inline]
    pub fn len(&self) -> usize {
        let [a, b, c, d] = self.words();
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    /// Whether there are no squares.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.is_none()
    }

    /// The set's squares on one rank, counted from 0 at the bottom.
    pub fn on_rank(self, rank: u8) -> Self {
        let mut rows = [0; 16];
        rows[usize::from(15 - rank)] = u16::MAX;
        self & Self(u16x16::from_array(rows))
    }

    #[inline(always)]
    fn words(&self) -> &[u64; 4] {
        cast_ref(&self.0)
    }
}

impl SquareSet for Bitboard {
    const SIZE: Size = Size::Large;
    const NONE: Self = Self(u16x16::from_array([0; 16]));
    const ALL: Self = Self(u16x16::from_array([u16::MAX; 16]));

    #[inline(always)]
    fn shift(self, (files, ranks): Step) -> Self {
        if files.unsigned_abs() > 15 {
            return Self::NONE;
        }
        let distance = u32::from(files.unsigned_abs());
        let rows: [u16; 16] = cast(if files < 0 { self.0 >> distance } else { self.0 << distance });
        // Written out, so that a constant step compiles to one shuffle even in a build for size.
        macro_rules! moved {
            ($($row:literal)*) => { [$(if matches!($row + ranks, 0..16) { rows[($row + ranks) as usize] } else { 0 }),*] };
        }
        Self(cast(moved!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)))
    }

    #[inline(always)]
    fn add(&mut self, square: Square) {
        self.insert(square);
    }

    #[inline(always)]
    fn has(&self, square: Square) -> bool {
        self.contains(square)
    }

    #[inline(always)]
    fn count_before(&self, square: Square) -> usize {
        let (word, bit) = (square.index() / 64, square.index() % 64);
        let [a, b, c, _] = self.words();
        let (a, b, c) = (a.count_ones(), b.count_ones(), c.count_ones());
        ([0, a, a + b, a + b + c][word] + (self.words()[word] & ((1 << bit) - 1)).count_ones()) as usize
    }
}

impl Iterator for Bitboard {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let words: &mut [u64; 4] = cast_mut(&mut self.0);
        let word = match words {
            [0, 0, 0, 0] => return None,
            [0, 0, 0, _] => 3,
            [0, 0, ..] => 2,
            [0, ..] => 1,
            _ => 0,
        };
        let bit = words[word].trailing_zeros() as usize;
        words[word] &= words[word] - 1;
        Some(Square::from_index((word * 64 + bit) as u8))
    }
}

impl From<Square> for Bitboard {
    fn from(square: Square) -> Self {
        Self::only(square)
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::EMPTY;
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

impl Hash for Bitboard {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.words().hash(state);
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

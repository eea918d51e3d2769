use std::fmt;

use serde::{Deserialize, Serialize};

use super::Step;

/// One of the two boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Size {
    /// 8×8.
    Small,
    /// 16×16.
    Large,
}

impl Size {
    /// Both sizes, the small one first.
    pub const ALL: [Self; 2] = [Self::Small, Self::Large];

    /// The size with this many squares to a side.
    pub fn with_side(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| usize::from(size.side()) == side)
    }

    /// The number of squares to a side.
    pub const fn side(self) -> u8 {
        match self {
            Self::Small => 8,
            Self::Large => 16,
        }
    }

    /// Whether the square exists on this board.
    pub const fn contains(self, square: Square) -> bool {
        square.file() < self.side() && square.rank() < self.side()
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..=u8::MAX).map(Square).filter(move |&square| self.contains(square))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}

/// A square from a1 to p16. It is the same square on both boards, and squares sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Square(u8);

impl Square {
    /// The square at a file and rank, both counted from 0 at a1 and both under 16.
    #[inline(always)]
    pub const fn new(file: u8, rank: u8) -> Self {
        debug_assert!(file < 16 && rank < 16);
        Self((15 - rank) << 4 | file)
    }

    /// The square with a chess name such as `f2`.
    pub fn named(name: &str) -> Option<Self> {
        let file = name.bytes().next()?.checked_sub(b'a')?;
        let rank = name.get(1..)?.parse::<u8>().ok()?.checked_sub(1)?;
        (file < 16 && rank < 16).then(|| Self::new(file, rank))
    }

    #[inline(always)]
    pub(crate) const fn from_index(index: u8) -> Self {
        Self(index)
    }

    /// The square's place in the large board's reading order.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column, from 0 at the left.
    #[inline(always)]
    pub const fn file(self) -> u8 {
        self.0 & 15
    }

    /// The row, from 0 at the bottom.
    #[inline(always)]
    pub const fn rank(self) -> u8 {
        15 - (self.0 >> 4)
    }

    /// Whether the square has a1's colour.
    pub const fn is_dark(self) -> bool {
        (self.file() + self.rank()).is_multiple_of(2)
    }

    /// The square one step away, if it is on the board.
    pub fn offset(self, (files, ranks): Step, size: Size) -> Option<Self> {
        let (file, rank) = (self.file().checked_add_signed(files)?, self.rank().checked_add_signed(ranks)?);
        (file < size.side() && rank < size.side()).then(|| Self::new(file, rank))
    }

    /// The square so many rows down, which must exist.
    #[inline(always)]
    pub(crate) const fn down(self, rows: u8) -> Self {
        Self(self.0 + (rows << 4))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

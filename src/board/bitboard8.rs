use super::{Size, Square, SquareSet, Step};

/// A set of squares of the small board in one word, with a8 as the lowest bit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bitboard8(pub(super) u64);

impl Bitboard8 {
    #[inline(always)]
    const fn bit(square: Square) -> usize {
        square.index() >> 1 & 0b11_1000 | square.index() & 0b111
    }
}

impl SquareSet for Bitboard8 {
    const SIZE: Size = Size::Small;
    const NONE: Self = Self(0);
    const ALL: Self = Self(u64::MAX);

    #[inline(always)]
    fn shift(self, (files, ranks): Step) -> Self {
        if files.unsigned_abs() > 7 || ranks.unsigned_abs() > 7 {
            return Self::NONE;
        }
        let staying_files: u8 = if files < 0 { 0xff << -files } else { 0xff >> files };
        let staying = self.0 & u64::from_ne_bytes([staying_files; 8]);
        let distance = files - 8 * ranks;
        Self(if distance < 0 { staying >> -distance } else { staying << distance })
    }

    #[inline(always)]
    fn add(&mut self, square: Square) {
        self.0 |= 1 << Self::bit(square);
    }

    #[inline(always)]
    fn has(&self, square: Square) -> bool {
        self.0 >> Self::bit(square) & 1 != 0
    }

    #[inline(always)]
    fn count_before(&self, square: Square) -> usize {
        (self.0 & ((1 << Self::bit(square)) - 1)).count_ones() as usize
    }
}

impl Iterator for Bitboard8 {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let bit = (self.0 != 0).then_some(self.0.trailing_zeros() as u8)?;
        self.0 &= self.0 - 1;
        Some(Square::new(bit % 8, 7 - bit / 8))
    }
}

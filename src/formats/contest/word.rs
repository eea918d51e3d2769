//! Splitting text into words.
//!
//! Nearly every word is one letter, or one or two digits, and a processor cannot guess which comes next. So a block
//! of text is first read without branches: every byte gets the code of the word that starts there, if one does. Only
//! the rare longer word is then read on its own.

use wide::u8x16;

/// The most bytes in a word.
pub const LONGEST: usize = 64 * 1024;
/// The bytes that are coded at once.
pub const BLOCK: usize = 64;

// A word's code is a letter's place in the alphabet, or `OTHER`, or `ZERO` plus its number.
const OTHER: u8 = 26;
const ZERO: u8 = 27;
/// Marks the code of a byte that starts a word.
const STARTS: u8 = 0x80;

/// A run of bytes between spaces.
#[derive(Clone, Copy)]
pub struct Word {
    code: u32,
    start: u32,
}

impl Word {
    /// The word's place in its text.
    pub const fn start(self) -> usize {
        self.start as usize
    }

    #[inline(always)]
    pub const fn number(self) -> Option<u32> {
        self.code.checked_sub(ZERO as u32)
    }

    /// The place in the alphabet of a word of one letter.
    #[inline(always)]
    pub fn letter(self) -> Option<usize> {
        (self.code < OTHER.into()).then_some(self.code as usize)
    }
}

/// The word at the start of `text`, up to one byte past the limit.
pub fn spelling(text: &[u8]) -> &[u8] {
    &text[..text.iter().take(LONGEST + 1).take_while(|&&byte| byte != b' ').count()]
}

/// Appends the words of a text that has one space before it, and a block and two spaces after it.
pub fn split(padded: &[u8], words: &mut Vec<Word>) {
    for (index, window) in padded.windows(BLOCK + 3).step_by(BLOCK).enumerate() {
        let mut codes = [0; BLOCK];
        for (at, code) in codes.iter_mut().enumerate() {
            *code = short_code(window[at], [window[at + 1], window[at + 2], window[at + 3]]);
        }
        let lanes = codes.as_chunks().0.iter().rev();
        let mut starts = lanes.fold(0, |bits, &lane| bits << 16 | u64::from(u8x16::from_array(lane).to_bitmask()));
        words.extend((0..starts.count_ones()).map(|_| {
            let at = starts.trailing_zeros() as usize % BLOCK;
            starts &= starts - 1;
            let start = index * BLOCK + at;
            let code = codes[at] - STARTS;
            Word {
                code: if code == OTHER { long_code(&padded[start + 1..]) } else { code.into() },
                start: start as u32,
            }
        }));
    }
}

#[inline(always)]
fn short_code(before: u8, [first, second, third]: [u8; 3]) -> u8 {
    let (digit, next_digit) = (first.wrapping_sub(b'0'), second.wrapping_sub(b'0'));
    let letter = (first | 0x20).wrapping_sub(b'a').min(OTHER);
    let single = if digit < 10 { ZERO + digit } else { letter };
    let is_pair = (digit < 10) & (next_digit < 10) & (third == b' ');
    let longer = if is_pair { ZERO + digit * 10 + next_digit } else { OTHER };
    let code = if second == b' ' { single } else { longer };
    if (before == b' ') & (first != b' ') { STARTS | code } else { 0 }
}

#[cold]
fn long_code(text: &[u8]) -> u32 {
    let digits = Some(spelling(text)).filter(|digits| digits.len() <= LONGEST);
    let append = |number: u32, &digit: &u8| number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?);
    digits.and_then(|digits| digits.iter().try_fold(0, append)?.checked_add(ZERO.into())).unwrap_or(OTHER.into())
}

//! The part of the input that is in hand, and where it lies in the whole.

use std::cell::Cell;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::prose::excerpt;

use super::word::{self, BLOCK, LONGEST, Word};
use super::{Cause, ContestError};

/// A point in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The bytes before it.
    pub offset: usize,
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
}

impl Place {
    pub(super) const START: Self = Self { offset: 0, line: 1, column: 1 };

    /// The place after more bytes, given the byte before them.
    fn after(self, previous: u8, bytes: &[u8]) -> Self {
        let Some((&first, rest)) = bytes.split_first() else { return self };
        // Counting in bytes lets the compiler count sixteen at a time.
        let line_ends = |(before, run): (&[u8], &[u8])| {
            usize::from(before.iter().zip(run).map(|(&before, &byte)| u8::from(ends_line(before, byte))).sum::<u8>())
        };
        let later: usize = bytes.chunks(224).zip(rest.chunks(224)).map(line_ends).sum();
        let lines = usize::from(ends_line(previous, first)) + later;
        let last_line = bytes.iter().rev().take_while(|byte| !matches!(byte, b'\n' | b'\r'));
        let characters = last_line.filter(|&&byte| !matches!(byte, 0x80..0xc0)).count();
        let column = characters + if lines == 0 { self.column } else { 1 };
        Self { offset: self.offset + bytes.len(), line: self.line + lines, column }
    }

    /// An error about so many bytes from here.
    pub(super) const fn error(self, length: usize, case: usize, cause: Cause) -> ContestError {
        ContestError { line: self.line, column: self.column, bytes: self.offset..self.offset + length, case, cause }
    }
}

/// A line ends at CR, at LF, or once at both.
#[inline(always)]
const fn ends_line(previous: u8, byte: u8) -> bool {
    (byte == b'\r') | ((byte == b'\n') & (previous != b'\r'))
}

/// White space of any script, a zero-width space or a byte-order mark.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

/// ASCII white space and control codes, and what spreadsheets put between and around cells. NUL is none: UTF-16
/// without its mark would then read as other numbers.
#[inline(always)]
const fn is_separator(byte: u8) -> bool {
    (byte.wrapping_sub(1) < b' ') | (byte == b',') | (byte == b';') | (byte == b'"')
}

pub struct Text {
    bytes: Vec<u8>,
    /// The same bytes with every separator and blank spelt in spaces, padded for [`word::split`].
    padded: Vec<u8>,
    origin: Place,
    /// The byte before the origin.
    previous: u8,
    /// The last place asked for. Places are asked for in order, so each byte is counted once.
    latest: Cell<Place>,
}

impl Text {
    pub const fn new() -> Self {
        Self {
            bytes: Vec::new(),
            padded: Vec::new(),
            origin: Place::START,
            previous: 0,
            latest: Cell::new(Place::START),
        }
    }

    pub const fn len(&self) -> usize {
        self.bytes.len()
    }

    /// Adds bytes, and appends the whole text's words. Returns where a last word starts that may yet go on, which is
    /// left out.
    pub fn extend(&mut self, bytes: &[u8], at_end: bool, words: &mut Vec<Word>) -> usize {
        self.bytes.extend_from_slice(bytes);
        self.pad();
        word::split(&self.padded, words);
        let may_go_on = !at_end && self.padded[self.len()] != b' ';
        // A word past the limit is refused however it ends. Its last three bytes may be the start of a blank.
        words.pop_if(|last| may_go_on && self.len() - last.start() <= LONGEST + 3).map_or(self.len(), Word::start)
    }

    fn pad(&mut self) {
        self.padded.clear();
        self.padded.push(b' ');
        self.padded.extend(self.bytes.iter().map(|&byte| if is_separator(byte) { b' ' } else { byte }));
        self.padded.extend_from_slice(&[b' '; BLOCK + 2]);
        if self.bytes.is_ascii() {
            return;
        }
        let mut start = 1;
        for chunk in self.bytes.utf8_chunks() {
            for (at, blank) in chunk.valid().char_indices().filter(|&(_, c)| !c.is_ascii() && is_blank(c)) {
                self.padded[start + at..][..blank.len_utf8()].fill(b' ');
            }
            start += chunk.valid().len() + chunk.invalid().len();
        }
    }

    /// Lets go of the text before `start`.
    pub fn forget(&mut self, start: usize) {
        self.origin = self.place(start);
        self.previous = self.byte_before(start);
        self.bytes.drain(..start);
    }

    pub fn place(&self, at: usize) -> Place {
        let known = Some(self.latest.get()).filter(|latest| latest.offset <= self.origin.offset + at);
        let known = known.unwrap_or(self.origin);
        let start = known.offset - self.origin.offset;
        self.latest.set(known.after(self.byte_before(start), &self.bytes[start..at]));
        self.latest.get()
    }

    fn byte_before(&self, at: usize) -> u8 {
        self.bytes[..at].last().copied().unwrap_or(self.previous)
    }

    pub fn spelling(&self, word: Word) -> &[u8] {
        word::spelling(&self.padded[word.start() + 1..])
    }

    /// The offset in the whole input at which a word ends.
    pub fn end_offset(&self, word: Word) -> usize {
        self.origin.offset + word.start() + self.spelling(word).len()
    }

    /// The rest of the line from `start`, without its line end.
    pub fn rest_of_line(&self, start: usize) -> Range<usize> {
        start..start + self.bytes[start..].iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count()
    }

    /// An error about one word.
    pub fn error(&self, word: Word, case: usize, cause: Cause) -> ContestError {
        self.place(word.start()).error(self.spelling(word).len(), case, cause)
    }

    /// The start of some text, for a message.
    pub fn quote(&self, range: Range<usize>) -> String {
        excerpt(String::from_utf8_lossy(&self.bytes[range]).replace('\t', " ").trim_end())
    }
}

//! The start of a file: its headings, and which puzzle it is for.

use std::ops::Range;

use crate::Kind;

use super::grammar::{MOST_PAWNS, starts_with_piece};
use super::text::{Place, Text};
use super::word::{LONGEST, Word};
use super::{Cause, ContestError, Notice};

/// With more lines of prose than this above it, the data is not what the file is about.
pub const MOST_HEADINGS: usize = 20;

/// Whether a line that starts with this word is a heading. Digits of any script mark data, which must be refused
/// rather than skipped.
pub fn starts_heading(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic()) || !word.contains(char::is_numeric)
}

struct Heading {
    place: Place,
    length: usize,
    text: String,
    lists_pieces: bool,
}

/// The lines above the data that start with a word.
#[derive(Default)]
pub struct Headings(Vec<Heading>);

impl Headings {
    /// Takes heading lines off the front of `words`. Returns `false` if one of them has yet to end.
    pub fn skip(&mut self, text: &Text, words: &mut Vec<Word>, at_end: bool) -> Result<bool, ContestError> {
        while let Some(line) = self.next_line(text, words) {
            let place = text.place(line.start);
            if line.len() > LONGEST {
                return Err(place.error(LONGEST, 1, Cause::TooLong));
            }
            if line.end == text.len() && !at_end {
                return Ok(false);
            }
            let count = words.partition_point(|word| word.start() < line.end);
            let lists_pieces = starts_with_piece(&words[..count]);
            words.drain(..count);
            self.0.push(Heading { place, length: line.len(), text: text.quote(line), lists_pieces });
        }
        Ok(true)
    }

    fn next_line(&self, text: &Text, words: &[Word]) -> Option<Range<usize>> {
        let first = *words.first().filter(|_| self.0.len() < MOST_HEADINGS)?;
        starts_heading(&String::from_utf8_lossy(text.spelling(first))).then(|| text.rest_of_line(first.start()))
    }

    pub fn notices(&self) -> impl Iterator<Item = Notice> {
        self.0.iter().map(|Heading { place, text, .. }| Notice::Heading { line: place.line, text: text.clone() })
    }

    /// The error for a file with no case, if a heading may have swallowed them.
    pub fn blame(&self) -> Option<ContestError> {
        let Heading { place, length, text, lists_pieces } =
            self.0.iter().find(|heading| heading.lists_pieces).or(self.0.last())?;
        let cause = if *lists_pieces { Cause::NoPieceCount } else { Cause::OnlyHeading { text: text.clone() } };
        Some(place.error(*length, 1, cause))
    }

    /// The error for a file with nothing below its headings.
    pub fn no_data(&self) -> ContestError {
        self.blame().unwrap_or(Place::START.error(0, 1, Cause::Empty))
    }
}

/// A whole text with its words below any headings, of which there is at least one.
pub fn data_of(bytes: &[u8]) -> Result<(Text, Vec<Word>), ContestError> {
    let (mut text, mut words, mut headings) = (Text::new(), Vec::new(), Headings::default());
    text.extend(bytes, true, &mut words);
    headings.skip(&text, &mut words, true)?;
    if words.is_empty() { Err(headings.no_data()) } else { Ok((text, words)) }
}

/// The puzzle that three words show: where Chess 2 has its first letter, Runner Pawns has a square.
pub fn evident_kind(words: &[Word]) -> Option<Kind> {
    let [first, second, third] = *words.first_chunk()?;
    match (first.number()?, second.number()?) {
        (1.., 1..) if third.letter().is_some() => Some(Kind::Chess2),
        (1..=MOST_PAWNS, 1..=64) if third.number().is_some() => Some(Kind::Runner),
        _ => None,
    }
}

/// Which puzzle a file is for, if its start shows that. Only the first 128 KB are looked at.
///
/// ```
/// use horseplay::Kind;
/// use horseplay::formats::contest::detect;
///
/// assert_eq!(detect("Sample Input\n1 1 11\n0"), Some(Kind::Runner));
/// assert_eq!(detect("2\n0\n1 Q 1 1"), Some(Kind::Chess2));
/// assert_eq!(detect("2 33"), None);
/// ```
pub fn detect(text: impl AsRef<[u8]>) -> Option<Kind> {
    let bytes = text.as_ref();
    let (_, words) = data_of(&bytes[..bytes.len().min(2 * LONGEST)]).ok()?;
    let first = words[0].number()?;
    // No square is 0, so zeros here are Chess 2's empty boards, unless numbers alone follow them.
    let zeros = words[1..].iter().take_while(|word| word.number() == Some(0)).count();
    let mut next = words[1 + zeros..].iter().take(2);
    let numbers = next.clone().take_while(|word| word.number().is_some()).count();
    match (first, zeros, numbers) {
        (0, ..) | (_, _, 2) => Some(Kind::Runner),
        _ if next.any(|word| word.letter().is_some()) => Some(Kind::Chess2),
        (_, 1.., 0) => Some(Kind::Chess2),
        _ => (first > MOST_PAWNS).then_some(Kind::Chess2),
    }
}

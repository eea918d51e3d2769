//! What a case of each puzzle is made of.

use crate::board::{Bitboard, Piece, Size, Square};
use crate::{Kind, Puzzle, chess2, runner};

use super::text::Text;
use super::word::{LONGEST, Word};
use super::{Cause, ContestError};

pub const MOST_PAWNS: u32 = 8;
const MOST_PIECES: u32 = 256;

/// By a letter's place in the alphabet.
const FIGURES: [Option<Piece>; 26] = {
    let (mut figures, mut index) = ([None; 26], 0);
    while index < Piece::FIGURES.len() {
        figures[Piece::FIGURES[index].letter() as usize - 'A' as usize] = Some(Piece::FIGURES[index]);
        index += 1;
    }
    figures
};

/// Whether these words start with a piece of Chess 2: its letter, rank and file.
pub fn starts_with_piece(words: &[Word]) -> bool {
    let Some([letter, rank, file]) = words.first_chunk() else { return false };
    letter.letter().is_some_and(|letter| FIGURES[letter].is_some()) && rank.number().and(file.number()).is_some()
}

/// The number that Runner Pawns' contest gives a square, from 1 at a8 to 64 at h1. Only 8×8 has such numbers.
pub fn square_number(square: Square) -> Option<u8> {
    Size::Small.contains(square).then(|| (7 - square.rank()) * 8 + square.file() + 1)
}

/// Why a case was not read to its end.
pub enum Stop {
    /// The words ran out.
    Short,
    /// The last word taken is wrong.
    Wrong(Box<Cause>),
}

impl From<Cause> for Stop {
    #[cold]
    fn from(cause: Cause) -> Self {
        Self::Wrong(Box::new(cause))
    }
}

/// Takes words from the front of a list.
pub struct Parser<'a> {
    pub text: &'a Text,
    pub rest: &'a [Word],
}

impl Parser<'_> {
    /// One case, or `None` for the 0 that closes a Runner Pawns file.
    #[inline(always)]
    pub fn case(&mut self, kind: Kind) -> Result<Option<Puzzle>, Stop> {
        Ok(match (kind, self.number()?) {
            (Kind::Runner, 0) => None,
            (Kind::Runner, count) => Some(Puzzle::Runner(self.runner(count)?)),
            (Kind::Chess2, count) => Some(Puzzle::Chess2(self.chess2(count)?)),
        })
    }

    /// The words taken since `earlier` was the rest.
    #[inline(always)]
    pub fn taken_from<'a>(&self, earlier: &'a [Word]) -> &'a [Word] {
        &earlier[..earlier.len() - self.rest.len()]
    }

    /// An error about the last word taken since `earlier` was the rest.
    #[inline(always)]
    pub fn error(&self, earlier: &[Word], case: usize, cause: Cause) -> ContestError {
        self.text.error(earlier[earlier.len() - self.rest.len() - 1], case, cause)
    }

    /// The squares of so many pawns, and then the knight's.
    #[inline(always)]
    fn runner(&mut self, count: u32) -> Result<runner::Position, Stop> {
        if count > MOST_PAWNS {
            return Err(Cause::TooManyPawns { count }.into());
        }
        let mut pawns = Bitboard::EMPTY;
        for _ in 0..count {
            pawns.insert(self.numbered_square(&pawns)?);
        }
        Ok(runner::Position { size: Size::Small, piece: Piece::Knight, hunter: self.numbered_square(&pawns)?, pawns })
    }

    /// The letter, rank and file of so many pieces.
    #[inline(always)]
    fn chess2(&mut self, count: u32) -> Result<chess2::Position, Stop> {
        if count > MOST_PIECES {
            return Err(Cause::TooManyPieces { count }.into());
        }
        let (mut position, mut taken) = (chess2::Position::empty(Size::Large), [false; 256]);
        for _ in 0..count {
            let (square, piece) = self.placed_figure()?;
            if std::mem::replace(&mut taken[square.index()], true) {
                let [rank, file] = [square.rank(), square.file()].map(|index| u32::from(index) + 1);
                return Err(Cause::SharedRankAndFile { rank, file }.into());
            }
            position.put(square, piece);
        }
        Ok(position)
    }

    #[inline(always)]
    pub fn placed_figure(&mut self) -> Result<(Square, Piece), Stop> {
        let piece = self.figure()?;
        let rank = self.one_to(16, |number| Cause::NoSuchRank { number })?;
        let file = self.one_to(16, |number| Cause::NoSuchFile { number })?;
        Ok((Square::new(file as u8 - 1, rank as u8 - 1), piece))
    }

    #[inline(always)]
    pub fn number(&mut self) -> Result<u32, Stop> {
        let word = self.word()?;
        word.number().ok_or_else(|| misfit(self.text, word, not_a_number))
    }

    #[inline(always)]
    fn figure(&mut self) -> Result<Piece, Stop> {
        let word = self.word()?;
        let figure = word.letter().and_then(|letter| FIGURES[letter]);
        figure.ok_or_else(|| misfit(self.text, word, |_, found| Cause::UnknownLetter { found }))
    }

    #[inline(always)]
    pub fn numbered_square(&mut self, taken: &Bitboard) -> Result<Square, Stop> {
        let number = self.one_to(64, |number| Cause::NoSuchSquare { number })?;
        let square = Square::new((number as u8 - 1) % 8, 7 - (number as u8 - 1) / 8);
        if taken.contains(square) { Err(Cause::SharedSquare { number }.into()) } else { Ok(square) }
    }

    #[inline(always)]
    fn one_to(&mut self, most: u32, otherwise: fn(u32) -> Cause) -> Result<u32, Stop> {
        let number = self.number()?;
        if (1..=most).contains(&number) { Ok(number) } else { Err(otherwise(number).into()) }
    }

    #[inline(always)]
    fn word(&mut self) -> Result<Word, Stop> {
        self.rest.split_off_first().copied().ok_or(Stop::Short)
    }
}

fn not_a_number(spelling: &[u8], found: String) -> Cause {
    if spelling.iter().all(u8::is_ascii_digit) { Cause::TooLarge { found } } else { Cause::NotANumber { found } }
}

/// A word of the wrong sort.
#[cold]
fn misfit(text: &Text, word: Word, cause: fn(&[u8], String) -> Cause) -> Stop {
    let spelling = text.spelling(word);
    let found = text.quote(word.start()..word.start() + spelling.len());
    if spelling.len() > LONGEST { Cause::TooLong } else { cause(spelling, found) }.into()
}

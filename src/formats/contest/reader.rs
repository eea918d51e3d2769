//! Reading a file as it arrives.
//!
//! Each chunk is split into words, and every whole case among them is answered. Two things wait for the next chunk:
//! the bytes of a word that may go on, and the words of an unfinished case. Those words have been checked, so no
//! error ever needs text that is gone.

use std::ops::Range;

use crate::runner::Solver;
use crate::{Kind, Puzzle};

use super::grammar::{Parser, Stop};
use super::opening::{Headings, evident_kind};
use super::text::Text;
use super::word::{LONGEST, Word};
use super::{Answer, Cause, ContestError, Notice, Place};

/// The bytes that are split at once: few enough for their words to stay in the processor's cache.
const SLICE: usize = 8 * 1024;

/// One case, as the [`Reader`] answers it.
pub struct Case<'a> {
    /// From 1.
    pub number: usize,
    /// The right answer.
    pub answer: Answer,
    /// The count that it starts with: of pawns, or of Chess 2's pieces.
    pub pieces: usize,
    puzzle: &'a Puzzle,
    text: &'a Text,
    words: &'a [Word],
    /// Its place, if it began in an earlier chunk.
    began: Option<Place>,
}

impl Case<'_> {
    /// The board.
    pub const fn puzzle(&self) -> &Puzzle {
        self.puzzle
    }

    /// Where it starts.
    pub fn place(&self) -> Place {
        self.began.unwrap_or_else(|| self.text.place(self.words[0].start()))
    }

    /// Its bytes in the input. [`read_case`](super::read_case) reads them back.
    pub fn bytes(&self) -> Range<usize> {
        self.place().offset..self.text.end_offset(self.words[self.words.len() - 1])
    }
}

enum Phase {
    /// Above the data.
    Opening,
    Cases,
    /// After the closing 0 or the last announced case.
    Closed,
    /// More text followed, and is left unread.
    Stopped(Notice),
    Failed(ContestError),
}

/// Answers a contest file of any length in constant memory. See [the module](super) for an example.
pub struct Reader {
    kind: Kind,
    phase: Phase,
    text: Text,
    words: Vec<Word>,
    /// Where the unfinished case at the front of `words` starts.
    began: Option<Place>,
    headings: Headings,
    announced: Option<usize>,
    answered: usize,
    solver: Solver,
}

impl Reader {
    /// A reader of one puzzle's files.
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            phase: Phase::Opening,
            text: Text::new(),
            words: Vec::new(),
            began: None,
            headings: Headings::default(),
            announced: None,
            answered: 0,
            solver: Solver::default(),
        }
    }

    /// Reads more UTF-8, which may end anywhere, and calls `each` with every case that it completes.
    pub fn push(&mut self, chunk: &[u8], mut each: impl FnMut(Case)) -> Result<(), ContestError> {
        chunk.chunks(SLICE).try_for_each(|slice| self.advance(slice, false, &mut each))
    }

    /// Ends the input, which may complete one more case.
    pub fn finish(&mut self, mut each: impl FnMut(Case)) -> Result<(), ContestError> {
        self.advance(&[], true, &mut each)?;
        let case = self.answered + 1;
        let error = match (&self.phase, self.began, self.announced) {
            (Phase::Opening, ..) => Some(self.headings.no_data()),
            (Phase::Cases, Some(began), _) => {
                Some(began.error(self.text.place(0).offset - began.offset, case, Cause::EndsInsideCase))
            }
            (Phase::Cases, None, Some(announced)) => {
                Some(self.text.place(0).error(0, case, Cause::MissingCases { announced, found: self.answered }))
            }
            _ => self.headings.blame().filter(|_| self.answered == 0),
        };
        error.map_or(Ok(()), Err)
    }

    /// Whether the closing 0 or the last announced case has been read.
    pub const fn has_all_cases(&self) -> bool {
        matches!(self.phase, Phase::Closed | Phase::Stopped(_))
    }

    /// Whether further input would make no difference.
    pub const fn has_stopped(&self) -> bool {
        matches!(self.phase, Phase::Stopped(_) | Phase::Failed(_))
    }

    /// What has been left out so far.
    pub fn notices(&self) -> Vec<Notice> {
        let last = if let Phase::Stopped(notice) = &self.phase { Some(notice.clone()) } else { None };
        self.headings.notices().chain(last).collect()
    }

    fn advance(&mut self, bytes: &[u8], at_end: bool, each: &mut impl FnMut(Case)) -> Result<(), ContestError> {
        if !self.has_stopped() {
            let unfinished = self.text.extend(bytes, at_end, &mut self.words);
            match self.read(at_end, each) {
                Ok(held) => self.text.forget(held.unwrap_or(unfinished)),
                Err(error) => self.phase = Phase::Failed(error),
            }
        }
        if let Phase::Failed(error) = &self.phase { Err(error.clone()) } else { Ok(()) }
    }

    /// Uses up the words. Returns the start of any text that must be read again with what follows it.
    fn read(&mut self, at_end: bool, each: &mut impl FnMut(Case)) -> Result<Option<usize>, ContestError> {
        if matches!(self.phase, Phase::Opening) && !self.open(at_end)? {
            return Ok(self.words.drain(..).next().map(Word::start));
        }
        if matches!(self.phase, Phase::Cases) {
            self.read_cases(each)?;
        }
        if let (Phase::Closed, Some(word)) = (&self.phase, self.words.first()) {
            let Place { line, column, .. } = self.text.place(word.start());
            self.phase = Phase::Stopped(match self.announced {
                Some(announced) => Notice::AfterLastCase { line, column, announced },
                None => Notice::AfterClosingZero { line, column },
            });
        }
        Ok(None)
    }

    /// Reads up to the first case, and returns whether there was text enough for that.
    fn open(&mut self, at_end: bool) -> Result<bool, ContestError> {
        let past_headings = self.headings.skip(&self.text, &mut self.words, at_end)?;
        let Some(&first) = self.words.first().filter(|_| past_headings) else { return Ok(false) };
        // It takes three words to tell the other puzzle's file, and no case but an empty board is shorter.
        let undecided = self.words.len() < 3 && self.words.iter().all(|word| matches!(word.number(), Some(1..)));
        if undecided && !at_end && self.text.len() <= LONGEST {
            return Ok(false);
        }
        if let Some(found) = evident_kind(&self.words).filter(|&found| found != self.kind) {
            return Err(self.text.error(first, 1, Cause::OtherPuzzle { found }));
        }
        if self.kind == Kind::Chess2 {
            if matches!(first.number(), Some(1..)) && self.words.get(1).is_some_and(|word| word.letter().is_some()) {
                return Err(self.text.error(first, 1, Cause::NoCaseCount));
            }
            match (Parser { text: &self.text, rest: &self.words }).number() {
                Err(Stop::Wrong(cause)) => return Err(self.text.error(first, 1, *cause)),
                count => self.announced = count.ok().map(|count| count as usize),
            }
            self.words.remove(0);
        }
        self.phase = Phase::Cases;
        Ok(true)
    }

    fn read_cases(&mut self, each: &mut impl FnMut(Case)) -> Result<(), ContestError> {
        let (text, mut rest) = (&self.text, &self.words[..]);
        loop {
            if self.announced == Some(self.answered) {
                self.phase = Phase::Closed;
                break;
            }
            let (mut parser, number) = (Parser { text, rest }, self.answered + 1);
            match parser.case(self.kind) {
                Ok(None) => {
                    (self.phase, rest) = (Phase::Closed, parser.rest);
                    break;
                }
                Ok(Some(ref puzzle)) => {
                    let (answer, words) = (Answer::of(puzzle, &mut self.solver), parser.taken_from(rest));
                    let pieces = words[0].number().unwrap_or(0) as usize;
                    each(Case { number, answer, pieces, puzzle, text, words, began: self.began.take() });
                    (self.answered, rest) = (number, parser.rest);
                }
                Err(Stop::Short) => {
                    self.began = self.began.or_else(|| Some(text.place(rest.first()?.start())));
                    break;
                }
                Err(Stop::Wrong(cause)) => return Err(parser.error(rest, number, *cause)),
            }
        }
        self.words.drain(..self.words.len() - rest.len());
        Ok(())
    }
}

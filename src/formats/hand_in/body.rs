//! The bytes of format 1. Teachers keep hand-ins, so every byte is spelt out here and none follows a Rust type.

use crate::board::{Board, Piece, Size, Square};
use crate::{Attempt, Help, Kind, Puzzle};

use super::{HandIn, PupilName};

const CHESS2: u8 = 1;
const LARGE: u8 = 2;
const SUBMITTED: u8 = 4;
const SAW_ANSWER: u8 = 8;

pub fn write(hand_in: &HandIn) -> Vec<u8> {
    let mut bytes = [hand_in.name.as_str(), "\0", &hand_in.title, "\0"].concat().into_bytes();
    for (puzzle, attempt) in &hand_in.work {
        let (board, Help { hints, retries, saw_answer }) = (puzzle.board(), attempt.help);
        let flag = |flag, is_set| if is_set { flag } else { 0 };
        let flags = flag(CHESS2, puzzle.kind() == Kind::Chess2)
            | flag(LARGE, board.size() == Size::Large)
            | flag(SUBMITTED, attempt.submitted)
            | flag(SAW_ANSWER, saw_answer);
        bytes.extend([flags, hints, retries]);
        bytes.extend((board.pieces().len() as u16).to_be_bytes());
        bytes.extend(board.pieces().iter().flat_map(|&(square, piece)| [byte_of(square), piece.letter() as u8]));
        bytes.extend((attempt.squares.len() as u16).to_be_bytes());
        bytes.extend(attempt.squares.iter().copied().map(byte_of));
    }
    bytes
}

pub fn read(bytes: &[u8]) -> Option<HandIn> {
    let mut unread = Unread(bytes);
    let (name, title, mut work) = (unread.name()?, unread.text()?, Vec::new());
    while !unread.0.is_empty() {
        work.push(unread.puzzle_and_attempt()?);
    }
    HandIn::new(name, title, work)
}

/// The name comes first, so that even the start of a hand-in tells whom to ask for it again.
pub fn name_at_start(bytes: &[u8]) -> Option<PupilName> {
    Unread(bytes).name()
}

const fn byte_of(square: Square) -> u8 {
    square.rank() << 4 | square.file()
}

const fn square_of(byte: u8) -> Square {
    Square::new(byte & 15, byte >> 4)
}

struct Unread<'a>(&'a [u8]);

impl<'a> Unread<'a> {
    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    /// A count, and so many items of this width.
    fn list(&mut self, width: usize) -> Option<&'a [u8]> {
        let count = usize::from(u16::from_be_bytes(self.array()?));
        self.0.split_off(..count * width)
    }

    fn text(&mut self) -> Option<&'a str> {
        let length = self.0.iter().position(|&byte| byte == 0)?;
        str::from_utf8(&self.0.split_off(..=length)?[..length]).ok()
    }

    fn name(&mut self) -> Option<PupilName> {
        PupilName::new(self.text()?)
    }

    fn puzzle_and_attempt(&mut self) -> Option<(Puzzle, Attempt)> {
        let [flags, hints, retries] = self.array()?;
        let has = |flag| flags & flag != 0;
        let (pieces, _) = self.list(2)?.as_chunks();
        let mut board = Board::empty(if has(LARGE) { Size::Large } else { Size::Small });
        for &[square, letter] in pieces {
            board.put(square_of(square), Piece::from_letter(letter.into())?);
        }
        // A piece that is off the board, or on another, has not been put.
        if board.pieces().len() != pieces.len() || has(!(CHESS2 | LARGE | SUBMITTED | SAW_ANSWER)) {
            return None;
        }
        let puzzle = Puzzle::new(if has(CHESS2) { Kind::Chess2 } else { Kind::Runner }, &board).ok()?;
        let squares = self.list(1)?.iter().copied().map(square_of).collect();
        let help = Help { hints, retries, saw_answer: has(SAW_ANSWER) };
        Some((puzzle, Attempt { squares, submitted: has(SUBMITTED), help }))
    }
}

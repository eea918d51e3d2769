//! A single case, to and from a board.

use serde::{Deserialize, Serialize};

use crate::board::{Piece, Size, Square};
use crate::{Kind, Puzzle};

use super::grammar::{MOST_PAWNS, Parser, Stop};
use super::opening::data_of;
use super::{Cause, ContestError, square_number};

/// A Runner Pawns board that the contest has no case for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs)]
pub enum Inexpressible {
    #[error("the contest's board is 8×8")]
    Size,
    #[error("the contest's hunter is a knight")]
    Hunter,
    #[error("a contest case has 1 to 8 pawns")]
    PawnCount,
}

/// Reads one case of either puzzle. A heading, a case count of 1 and a closing 0 may come with it. Chess 2's board
/// is 16×16, and a lone `0` is that board with nothing on it.
///
/// ```
/// use horseplay::formats::contest::{read_case, write_case};
///
/// let puzzle = read_case("2 33 60 54")?;
/// assert_eq!(puzzle.board().to_string(), "8/8/8/8/p7/8/5N2/3p4");
/// assert_eq!(write_case(&puzzle)?, "2 33 60 54");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_case(text: &str) -> Result<Puzzle, ContestError> {
    let (text, words) = data_of(text.as_bytes())?;
    let number = |index: usize| words.get(index)?.number();
    let is_empty_board = matches!((words.len(), number(0), number(1)), (1, Some(0), _) | (2, Some(1), Some(0)));
    let has_letter = words.iter().take(3).any(|word| word.letter().is_some());
    let kind = if has_letter || is_empty_board { Kind::Chess2 } else { Kind::Runner };

    let closing_zero = usize::from(number(words.len() - 1) == Some(0));
    let is_counted = |second| kind == Kind::Chess2 || (words.len() - closing_zero).checked_sub(3) == Some(second);
    let counted = number(0) == Some(1) && number(1).is_some_and(|second| is_counted(second as usize));
    let case = &words[usize::from(counted)..];

    let mut parser = Parser { text: &text, rest: case };
    match parser.case(kind) {
        Ok(Some(puzzle)) if parser.rest.len() <= closing_zero => Ok(puzzle),
        Ok(Some(_)) => Err(text.error(parser.rest[0], 2, Cause::SeveralCases)),
        Ok(None) => Err(parser.error(case, 1, Cause::TooManyPawns { count: 0 })),
        Err(Stop::Short) => Err(text.error(case[0], 1, Cause::EndsInsideCase)),
        Err(Stop::Wrong(cause)) => Err(parser.error(case, 1, *cause)),
    }
}

/// Writes a puzzle as one case on one line. An 8×8 board of Chess 2 has the same answer in the corner of 16×16.
pub fn write_case(puzzle: &Puzzle) -> Result<String, Inexpressible> {
    match puzzle {
        Puzzle::Runner(position) if position.size() != Size::Small => Err(Inexpressible::Size),
        Puzzle::Runner(position) if position.piece() != Piece::Knight => Err(Inexpressible::Hunter),
        Puzzle::Runner(position) if !(1..=MOST_PAWNS as usize).contains(&position.pawns().len()) => {
            Err(Inexpressible::PawnCount)
        }
        Puzzle::Runner(position) => Ok(runner_case(&position.pawns().collect::<Vec<_>>(), position.hunter())),
        Puzzle::Chess2(position) => Ok(chess2_case(position.board().pieces(), ' ')),
    }
}

pub(super) fn runner_case(pawns: &[Square], knight: Square) -> String {
    let numbers = pawns.iter().chain([&knight]).filter_map(|&square| square_number(square));
    numbers.fold(pawns.len().to_string(), |case, number| case + &format!(" {number}"))
}

pub(super) fn chess2_case(pieces: &[(Square, Piece)], separator: char) -> String {
    pieces.iter().fold(pieces.len().to_string(), |case, (square, piece)| {
        case + &format!("{separator}{} {} {}", piece.letter(), square.rank() + 1, square.file() + 1)
    })
}

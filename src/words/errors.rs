//! Errors and notices. In English the library's say themselves, as they do in the command.

use crate::PuzzleError;
use crate::formats::contest::{Cause, ContestError, Notice};
use crate::formats::{BoardError, Language, LinkError};
use crate::prose::abridged;

use super::{Label, Placed, Words, capitalised};

/// Something that went wrong.
pub enum Problem {
    Link(LinkError),
    Board(BoardError),
    Puzzle(PuzzleError),
    Contest(ContestError),
    /// One of the page's own, with no details to tell.
    Failure(Label),
}

fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}

impl Words {
    pub fn explain(self, problem: &Problem) -> String {
        let clause = |english: &dyn ToString, translated| {
            if self.language == Language::English { english.to_string() } else { translated }
        };
        sentence(&match problem {
            Problem::Failure(label) => return self.label(*label).into(),
            Problem::Link(error) => self.fill(Label::BadLink, &[&clause(error, self.link_error(error))]),
            Problem::Board(error) => clause(error, self.board_error(error)),
            Problem::Puzzle(error) => clause(error, self.puzzle_error(error)),
            Problem::Contest(error @ ContestError { line, column, case, cause, .. }) => {
                clause(error, self.fill(Label::InFile, &[line, column, case, &self.cause(cause)]))
            }
        })
    }

    pub fn notify(self, notice: &Notice) -> String {
        sentence(&match notice {
            _ if self.language == Language::English => notice.to_string(),
            Notice::Heading { line, text } => self.fill(Label::SkippedHeading, &[line, text]),
            Notice::AfterClosingZero { line, column } => self.fill(Label::AfterClosingZero, &[line, column]),
            Notice::AfterLastCase { line, column, announced } => {
                self.fill(Label::AfterLastCase, &[line, column, announced])
            }
        })
    }

    fn link_error(self, error: &LinkError) -> String {
        match error {
            LinkError::TooLong => self.fill(Label::LinkTooLong, &[]),
            LinkError::NoBoard => self.fill(Label::LinkNoBoard, &[]),
            LinkError::Value { key, value, allowed } => self.fill(Label::LinkValue, &[key, value, allowed]),
            LinkError::LongTitle => self.fill(Label::LinkLongTitle, &[]),
            LinkError::BoardCount { announced, found } => self.fill(Label::LinkBoardCount, &[announced, found]),
            LinkError::Board(error) => self.board_error(error),
            LinkError::Puzzle(error) => self.puzzle_error(error),
        }
    }

    fn board_error(self, error: &BoardError) -> String {
        match error {
            BoardError::Empty => self.fill(Label::BoardEmpty, &[]),
            BoardError::RowCount(rows) => self.fill(Label::BoardRowCount, &[rows]),
            BoardError::ShortRow { row, squares, side } => self.fill(Label::BoardShortRow, &[row, squares, side]),
            BoardError::LongRow { row, side } => self.fill(Label::BoardLongRow, &[row, side]),
            BoardError::Unknown { row, found } => self.fill(Label::BoardUnknown, &[row, found]),
        }
    }

    fn puzzle_error(self, error: &PuzzleError) -> String {
        match error {
            PuzzleError::Hunters(error) if error.0.is_empty() => self.fill(Label::NoHunter, &[]),
            PuzzleError::Hunters(error) => {
                let hunters: Vec<_> =
                    error.0.iter().map(|&(square, piece)| Placed { piece, square: square.to_string() }).collect();
                self.fill(Label::ManyHunters, &[&hunters.len(), &hunters])
            }
            PuzzleError::Pawns(error) => self.fill(
                Label::PawnsInChess2,
                &[&error.0.len(), &abridged(error.0.iter().map(ToString::to_string).collect())],
            ),
        }
    }

    fn cause(self, cause: &Cause) -> String {
        match cause {
            Cause::Empty => self.fill(Label::FileEmpty, &[]),
            Cause::OnlyHeading { text } => self.fill(Label::OnlyHeading, &[text]),
            Cause::OtherPuzzle { found } => self.fill(Label::OtherPuzzle, &[&found.name()]),
            Cause::NoCaseCount => self.fill(Label::NoCaseCount, &[]),
            Cause::NotANumber { found } => self.fill(Label::NotANumber, &[found]),
            Cause::TooLarge { found } => self.fill(Label::NumberTooLarge, &[found]),
            Cause::TooLong => self.fill(Label::WordTooLong, &[]),
            Cause::UnknownLetter { found } => self.fill(Label::UnknownLetter, &[found]),
            Cause::TooManyPawns { count } => self.fill(Label::TooManyPawns, &[count]),
            Cause::TooManyPieces { count } => self.fill(Label::TooManyPieces, &[count]),
            Cause::NoSuchSquare { number } => self.fill(Label::NoSuchSquare, &[number]),
            Cause::NoSuchRank { number } => self.fill(Label::NoSuchRank, &[number]),
            Cause::NoSuchFile { number } => self.fill(Label::NoSuchFile, &[number]),
            Cause::SharedSquare { number } => self.fill(Label::SharedSquare, &[number]),
            Cause::SharedRankAndFile { rank, file } => self.fill(Label::SharedRankAndFile, &[rank, file]),
            Cause::EndsInsideCase => self.fill(Label::EndsInsideCase, &[]),
            Cause::MissingCases { announced, found } => self.fill(Label::MissingCases, &[found, announced]),
            Cause::SeveralCases => self.fill(Label::SeveralCases, &[]),
        }
    }
}

//! The library's errors and notices, in any language.

mod say;

use crate::formats::contest::{Cause, ContestError, Notice};
use crate::formats::{BoardError, LinkError, PasteError};
use crate::words::{Phrase, pieces_on};
use crate::{PuzzleError, prose};

pub fn with_link(error: &LinkError) -> Phrase {
    say::bad_link(Phrase::error(error, link_clause(error))).sentence()
}

pub fn with_pasted(error: &PasteError) -> Phrase {
    let clause = match error {
        PasteError::Link(error) => return with_link(error),
        PasteError::Contest(error) => return with_contest_file(error),
        PasteError::Board(error) => board_clause(error),
        PasteError::Puzzle(error) => puzzle_clause(error),
        PasteError::NoPosition => say::no_position(),
    };
    Phrase::error(error, clause).sentence()
}

pub fn with_contest_file(error: &ContestError) -> Phrase {
    Phrase::error(error, say::in_file(error.line, error.column, error.case, cause_clause(error.cause.clone())))
        .sentence()
}

pub fn left_out(notice: &Notice) -> Phrase {
    let clause = match notice.clone() {
        Notice::Heading { line, text } => say::skipped_heading(line, text),
        Notice::AfterClosingZero { line, column } => say::after_closing_zero(line, column),
        Notice::AfterLastCase { line, column, announced } => say::after_last_case(line, column, announced),
    };
    Phrase::error(notice, clause).sentence()
}

fn link_clause(error: &LinkError) -> Phrase {
    match error.clone() {
        LinkError::TooLong => say::link_too_long(),
        LinkError::NoBoard => say::link_no_board(),
        LinkError::CutShort => say::link_cut_short(),
        LinkError::TooManyPuzzles => say::link_too_many_puzzles(),
        LinkError::Value { key, value, allowed } => say::link_value(key, value, allowed),
        LinkError::LongTitle => say::link_long_title(),
        LinkError::LongNote => say::link_long_note(),
        LinkError::BoardCount { announced, found } => say::link_board_count(announced, found),
        LinkError::Board(error) => board_clause(&error),
        LinkError::Puzzle(error) => puzzle_clause(&error),
    }
}

fn board_clause(error: &BoardError) -> Phrase {
    match error.clone() {
        BoardError::Empty => say::board_empty(),
        BoardError::RowCount(rows) => say::board_row_count(rows),
        BoardError::ShortRow { row, squares, side } => say::board_short_row(row, squares, side),
        BoardError::LongRow { row, side } => say::board_long_row(row, side),
        BoardError::Unknown { row, found } => say::board_unknown(row, found),
    }
}

fn puzzle_clause(error: &PuzzleError) -> Phrase {
    match error {
        PuzzleError::Hunters(error) if error.0.is_empty() => say::no_hunter(),
        PuzzleError::Hunters(error) => say::many_hunters(error.0.len(), pieces_on(error.0.iter().copied())),
        PuzzleError::Pawns(error) => {
            say::pawns_in_chess2(error.0.len(), prose::listed(error.0.iter().map(ToString::to_string).collect()))
        }
    }
}

fn cause_clause(cause: Cause) -> Phrase {
    match cause {
        Cause::Empty => say::file_empty(),
        Cause::OnlyHeading { text } => say::only_heading(text),
        Cause::OtherPuzzle { found } => say::other_puzzle(found.name()),
        Cause::NoCaseCount => say::no_case_count(),
        Cause::NoPieceCount => say::no_piece_count(),
        Cause::NotANumber { found } => say::not_a_number(found),
        Cause::TooLarge { found } => say::number_too_large(found),
        Cause::TooLong => say::word_too_long(),
        Cause::UnknownLetter { found } => say::unknown_letter(found),
        Cause::TooManyPawns { count } => say::too_many_pawns(count),
        Cause::TooManyPieces { count } => say::too_many_pieces(count),
        Cause::NoSuchSquare { number } => say::no_such_square(number),
        Cause::NoSuchRank { number } => say::no_such_rank(number),
        Cause::NoSuchFile { number } => say::no_such_file(number),
        Cause::SharedSquare { number } => say::shared_square(number),
        Cause::SharedRankAndFile { rank, file } => say::shared_rank_and_file(rank, file),
        Cause::EndsInsideCase => say::ends_inside_case(),
        Cause::MissingCases { announced, found } => say::missing_cases(found, announced),
        Cause::SeveralCases => say::several_cases(),
    }
}

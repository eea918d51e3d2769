//! FEN's board field, for both sizes.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::board::{Board, Piece, Size, Square};

/// Text that is not a board. Rows are counted from 1 at the top, as they are written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum BoardError {
    #[error("the board text is empty")]
    Empty,
    #[error("a board has 8 or 16 rows separated by “/”, and this one has {0}")]
    RowCount(usize),
    #[error("row {row} of the board has {squares} of its {side} squares")]
    ShortRow { row: usize, squares: usize, side: u8 },
    #[error("row {row} of the board has more than {side} squares")]
    LongRow { row: usize, side: u8 },
    #[error(
        "row {row} of the board has “{found}”, which is neither a piece (K Q R B N S A E p) nor a count of empty squares"
    )]
    Unknown { row: usize, found: String },
}

impl FromStr for Board {
    type Err = BoardError;

    /// Reads board text in either letter case. Surrounding space and FEN's further fields are ignored.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        // Chess sites write FEN's spaces as underscores in their links, and quote it in a PGN tag.
        let text = text.split('"').nth(1).filter(|quoted| quoted.contains('/')).unwrap_or(text);
        let mut fields = text.split(|c: char| c.is_whitespace() || matches!(c, '_' | '\u{feff}'));
        let field = fields.find(|field| !field.is_empty()).ok_or(BoardError::Empty)?;
        let rows = field.split('/').count();
        let mut board = Self::empty(Size::with_side(rows).ok_or(BoardError::RowCount(rows))?);
        for (row, text) in (1..).zip(field.split('/')) {
            read_row(&mut board, row, text)?;
        }
        Ok(board)
    }
}

/// Whether a text is a board's with its end missing.
pub(super) fn is_start_of_board(text: &str) -> bool {
    let rows = text.split('/').count();
    let starts = |size: Size| {
        let (mut board, side) = (Board::empty(size), usize::from(size.side()));
        rows <= side
            && (1..).zip(text.split('/')).all(|(row, text)| match read_row(&mut board, row, text) {
                Ok(()) => row < side,
                Err(error) => row == rows && matches!(error, BoardError::ShortRow { .. }),
            })
    };
    starts(Size::Small) || starts(Size::Large)
}

fn read_row(board: &mut Board, row: usize, text: &str) -> Result<(), BoardError> {
    let side = board.size().side();
    // The squares so far are `file`, and then a run of `empty` ones whose digits may go on.
    let (mut file, mut empty) = (0, 0);
    for letter in text.chars() {
        match (letter.to_digit(10), Piece::from_letter(letter)) {
            (Some(digit), _) if digit > 0 || empty > 0 => empty = empty * 10 + digit as u8,
            (_, Some(piece)) => {
                file += std::mem::take(&mut empty) + 1;
                if file <= side {
                    board.put(Square::new(file - 1, side - row as u8), piece);
                }
            }
            _ => return Err(BoardError::Unknown { row, found: crate::prose::excerpt(&letter.to_string()) }),
        }
        if file + empty > side {
            return Err(BoardError::LongRow { row, side });
        }
    }
    let squares = usize::from(file + empty);
    if file + empty < side { Err(BoardError::ShortRow { row, squares, side }) } else { Ok(()) }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = self.size().side();
        let mut pieces = self.pieces().iter().peekable();
        let run = |f: &mut fmt::Formatter<'_>, empty: u8| if empty > 0 { write!(f, "{empty}") } else { Ok(()) };
        for rank in (0..side).rev() {
            let mut file = 0;
            while let Some((square, piece)) = pieces.next_if(|(square, _)| square.rank() == rank) {
                run(f, square.file() - file)?;
                f.write_char(piece.letter())?;
                file = square.file() + 1;
            }
            run(f, side - file)?;
            if rank > 0 {
                f.write_char('/')?;
            }
        }
        Ok(())
    }
}

//! Whatever a person pastes in the hope of getting a board.

use percent_encoding::percent_decode_str;

use crate::board::{Board, Piece};
use crate::{Kind, Puzzle, PuzzleError};

use super::contest::{ContestError, read_case};
use super::{BoardError, Link, LinkError, Mode, Page, link};

/// Pasted text that gives nothing to open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum PasteError {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error(transparent)]
    Contest(#[from] ContestError),
    #[error("the text holds no position")]
    NoPosition,
}

/// Reads one of our links, board text, a chess site's address, PGN, EPD or one contest case.
///
/// A link and a contest case say which puzzle they are. Any other board is taken for one of `kind`.
///
/// ```
/// use horseplay::Kind;
/// use horseplay::formats::read_pasted;
///
/// let link = read_pasted("https://lichess.org/editor/8/8/8/8/p7/8/5N2/3p4_w_-_-_0_1?color=white", Kind::Runner)?;
/// assert_eq!(link, read_pasted("2 33 60 54", Kind::Runner)?);
/// # Ok::<(), horseplay::formats::PasteError>(())
/// ```
pub fn read_pasted(text: &str, kind: Kind) -> Result<Link, PasteError> {
    let puzzle = match text.parse::<Link>() {
        // A game that ends in mate ends in `#`, as the home page's address does.
        Ok(link) if link.page != Page::Home => return Ok(link),
        Err(LinkError::TooLong) => return Err(LinkError::TooLong.into()),
        link if link::is_evident(text) => return Ok(link?),
        _ if is_contest_case(text) => read_case(text)?,
        _ => Puzzle::new(kind, &board_in(text)?)?,
    };
    Ok(Link::to(puzzle, Mode::Build))
}

/// Several words with numbers among them, and nothing of a board, an address or a game.
fn is_contest_case(text: &str) -> bool {
    let has_words = text.trim().contains(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
    has_words && text.contains(char::is_numeric) && !text.contains('/') && !is_game(text)
}

fn is_game(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let first_move = text.strip_prefix("1.").is_some_and(|rest| rest.trim_start().starts_with(char::is_alphabetic));
    first_move || (text.starts_with('[') && text.contains("\"]"))
}

fn board_in(text: &str) -> Result<Board, PasteError> {
    if let Some(at) = text.to_ascii_uppercase().find("[FEN ") {
        return Ok(text[at..].parse()?);
    }
    let mut candidates = text.split_whitespace().filter_map(board_text_in);
    match candidates.next() {
        Some(board) => Ok(board.parse()?),
        None if is_game(text) || text.split_whitespace().any(is_address) => Err(PasteError::NoPosition),
        None if text.trim().is_empty() || text.contains(|c: char| c == '/' || c.is_numeric()) => Ok(text.parse()?),
        None => Err(PasteError::NoPosition),
    }
}

fn is_address(word: &str) -> bool {
    word.contains("://") || [".org/", ".com/", "fen="].iter().any(|part| word.contains(part))
}

/// The part of a word that has rows enough to be meant as a board.
fn board_text_in(word: &str) -> Option<String> {
    let has_rows = |text: &String| text.matches('/').count() >= 7;
    if !is_address(word) {
        return Some(word.trim_matches(|c: char| !c.is_alphanumeric()).to_owned()).filter(has_rows);
    }
    let is_row =
        |part: &&str| !part.is_empty() && part.chars().all(|c| c.is_ascii_digit() || Piece::from_letter(c).is_some());
    let address = percent_decode_str(word).decode_utf8_lossy();
    // The rows follow `fen=`, or a path such as `/analysis/standard/`.
    let paths = address.split(|c: char| !c.is_ascii_alphanumeric() && c != '/');
    paths
        .map(|path| {
            path.split('/')
                .skip_while(|part| !is_row(part))
                .take_while(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join("/")
        })
        .find(has_rows)
}

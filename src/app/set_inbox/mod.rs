//! Boards that were added to the set from the board screen. They wait here until the Sheet page opens.

mod say;

pub use say::nothing_to_solve;

use crate::Puzzle;
use crate::app::commons::{Area, Memory};
use crate::formats::{Link, Sheet};
use crate::words::Phrase;

const WAITING: &str = "for-worksheet";

pub fn add(board: &Link, memory: &mut Memory) -> Result<(), Phrase> {
    let (waiting, fragment) = (memory.get(Area::Tab, WAITING), board.to_string());
    let mut fragments: Vec<_> = waiting.split_whitespace().filter(|other| *other != fragment).collect();
    if board.puzzle().is_none_or(Puzzle::is_blank) {
        return Err(say::nothing_to_solve());
    }
    if fragments.len() >= Sheet::MOST_PUZZLES {
        return Err(say::enough_boards_wait(Sheet::MOST_PUZZLES));
    }
    fragments.push(&fragment);
    let all = fragments.join(" ");
    memory.set(Area::Tab, WAITING, &all);
    Ok(())
}

pub fn take(memory: &mut Memory) -> Vec<Link> {
    let links = memory.get(Area::Tab, WAITING).split_whitespace().filter_map(|word| word.parse().ok()).collect();
    memory.set(Area::Tab, WAITING, "");
    links
}

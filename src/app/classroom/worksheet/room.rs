//! How large a set can be and still fit in a link, known before any puzzle is made.

use form_urlencoded::byte_serialize;

use crate::Recipe;
use crate::formats::{Link, Page, Sheet};
use crate::jobs::sets::longest_board;

use super::plan::{Place, Plan};

/// The rest of a link's limit is for the address and the longest title.
const ROOM: usize = Link::LONGEST - 2048;
const BOARD_KEY: usize = "&board=".len();
/// To the other puzzle and back.
const PUZZLE_KEYS: usize = 2 * "&puzzle=runner".len();
const NOTE_KEYS: usize = "&as=explain-deepening-everything-pawns&heading=&note=".len();
const OTHER_KEYS: usize = 128;

pub fn fits(sheet: &Sheet) -> bool {
    let link = Link::from(Page::Worksheet(sheet.clone()));
    sheet.per_version() <= Sheet::MOST_PUZZLES && link.to_string().len() <= ROOM
}

/// What a plan takes at most, in bytes.
pub struct Room {
    /// What the notes leave.
    for_boards: usize,
    per_version: usize,
    per_new_puzzle: usize,
    puzzles: usize,
    versions: usize,
}

impl Room {
    pub fn of(plan: &Plan, recipe: Recipe) -> Self {
        let per_new_puzzle = BOARD_KEY + longest_board(recipe);
        let board = |place: &Place| match &place.own {
            Some(own) => {
                BOARD_KEY + own.board().to_string().len() + PUZZLE_KEYS * usize::from(own.kind() != recipe.kind)
            }
            None => per_new_puzzle,
        };
        let encoded = |text: &str| byte_serialize(text.as_bytes()).map(str::len).sum::<usize>();
        let notes = plan.places.iter().map(|place| &place.note).filter(|note| **note != Default::default());
        let notes: usize = notes.map(|note| NOTE_KEYS + encoded(&note.title) + encoded(&note.text)).sum();
        Self {
            for_boards: ROOM.saturating_sub(OTHER_KEYS + notes),
            per_version: plan.places.iter().map(board).sum(),
            per_new_puzzle,
            puzzles: plan.places.len(),
            versions: plan.versions,
        }
    }

    /// With the puzzles that there are.
    pub fn most_versions(&self) -> usize {
        (self.for_boards / self.per_version.max(1)).clamp(1, Sheet::MOST_VERSIONS)
    }

    /// With the versions that there are.
    pub fn most_puzzles(&self) -> usize {
        let spare = (self.for_boards / self.versions).saturating_sub(self.per_version);
        (self.puzzles + spare / self.per_new_puzzle).min(Sheet::MOST_PUZZLES)
    }
}

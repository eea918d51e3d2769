//! A drawing with a column for each move, which fills the height of its box and slides left to keep one in sight.
//!
//! Its own width ends just past that column. The style sheet holds that end inside the box and lets the rest overflow,
//! so nothing has to measure the screen.

use std::fmt::Write;

use crate::picture::escape;
use crate::words::{Phrase, Words};

use super::say;

/// The room for the headings, and below it for the drawing.
pub const TOP: u32 = 20;
pub const HEIGHT: u32 = 352;
/// Between columns.
pub const GAP: u32 = 26;
/// So many columns are headed from the start, to show where the drawing will grow.
pub const FEWEST_COLUMNS: u8 = 5;

pub struct Strip {
    pub columns: u8,
    /// Of what stands in a column.
    pub width: u32,
    /// The last column that must be in sight.
    pub last_seen: u8,
}

impl Strip {
    pub fn left(&self, column: u8) -> u32 {
        2 + u32::from(column) * (self.width + GAP)
    }

    pub fn drawn(&self, words: Words, body: &str) -> String {
        let mut headings = String::new();
        for column in 0..self.columns.max(FEWEST_COLUMNS) {
            let (x, name) = (self.left(column) + self.width / 2, heading(column));
            let _ = write!(headings, "<tspan x='{x}'>{}</tspan>", escape(&words.say(&name)));
        }
        let width = self.left(self.last_seen.min(self.columns - 1)) + self.width + 4;
        format!(
            "<svg class='strip' viewBox='0 0 {width} {height}' style='aspect-ratio:{width}/{height}'>\
            <text class='headings' y='12'>{headings}</text>{body}</svg>",
            height = TOP + HEIGHT
        )
    }
}

pub fn heading(column: u8) -> Phrase {
    if column == 0 { say::tree_start() } else { say::tree_move(column) }
}

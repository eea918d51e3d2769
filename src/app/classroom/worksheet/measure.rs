//! Where the pages break. Breaking them here, and not in the browser, gives each page its heading and lets the preview
//! show them.
//!
//! Lengths are ems of 10 pt, as in `paper.css`. They are for the narrower of A4 and Letter and the shorter, and
//! text is taken to be a little wider than most fonts make it.

use std::ops::Range;

use crate::Puzzle;
use crate::board::Size;
use crate::formats::Note;

const HEIGHT: f32 = 72.0;
pub const WIDTH: f32 = 52.5;
/// One of two columns, without the gap.
const COLUMN: f32 = 25.2;
const LINE: f32 = 1.3;
pub const SMALL_TYPE: f32 = 0.9;

/// The height of a paragraph.
pub fn text(text: &str, type_size: f32, width: f32) -> f32 {
    let ems = |c: char| match c {
        ' ' | 'i' | 'j' | 'l' | 't' | 'f' | 'r' | '.' | ',' | '\n' => 0.38,
        'm' | 'w' | 'M' | 'W' | '\u{1100}'.. => 1.1,
        _ if c.is_uppercase() => 0.75,
        _ => 0.64,
    };
    lines(text.chars().map(ems).sum(), type_size, width)
}

fn lines(ems: f32, type_size: f32, width: f32) -> f32 {
    (ems * type_size / width).ceil() * type_size * LINE
}

/// The title, with its margins.
pub fn heading(title: &str) -> f32 {
    1.2 + text(title, 1.75, WIDTH) * 0.82
}

pub const NAME_LINE: f32 = 1.7;
pub const LEGEND_LINE: f32 = 1.45;

pub fn task(size: Size, note: &Note) -> f32 {
    let board = match size {
        Size::Small => 18.3,
        Size::Large => 29.5,
    };
    let words = text(&note.title, 1.1, COLUMN - 2.0) + text(&note.text, SMALL_TYPE, COLUMN - 2.0);
    board + if words > 0.0 { words + 0.3 } else { 0.0 }
}

/// About as many characters as a puzzle's line in the key has.
pub fn answer_length(puzzle: &Puzzle) -> usize {
    let squares = match puzzle {
        Puzzle::Runner(position) => position.fewest_moves().map_or(position.pawns().len(), usize::from),
        Puzzle::Chess2(position) => position.threatened().len(),
    };
    24 + 4 * squares
}

/// An answer with its diagram, in one of three columns.
pub fn drawn_answer(length: usize, note: &Note) -> f32 {
    17.6 + text(&note.title, 1.1, 15.5) + lines(0.6 * length as f32, 1.0, 15.5)
}

/// A version's answers as a list, in one of two columns.
pub fn listed_answers(lengths: impl Iterator<Item = usize>) -> f32 {
    2.0 + lengths.map(|length| lines(0.58 * length as f32, SMALL_TYPE, COLUMN)).sum::<f32>()
}

/// The items on each page. `heads` are what the first page and each later one have above them.
pub fn pages(heights: &[f32], columns: usize, heads: [f32; 2]) -> Vec<Range<usize>> {
    let (mut pages, mut start, mut used) = (Vec::new(), 0, heads[0]);
    for (index, row) in heights.chunks(columns).enumerate() {
        let height = row.iter().copied().fold(0.0, f32::max);
        if used + height > HEIGHT && index > 0 {
            pages.push(start..index * columns);
            start = index * columns;
            used = heads[1];
        }
        used += height;
    }
    pages.push(start..heights.len());
    pages
}

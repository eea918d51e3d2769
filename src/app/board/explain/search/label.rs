//! A position in a few marks: a dot for each pawn, and the figures that its search goes by.

use std::fmt::Write;

use crate::board::{Bitboard, Square};
use crate::runner::explain::{Algorithm, Node};
use crate::runner::{Position, pawn};

/// With more pawns than this, dots would be too small to tell apart, and their number stands for them.
const MOST_DOTS: usize = 16;
/// With more than this, the dots go in two rows.
const ONE_ROW: usize = 6;
/// From one dot to the next.
const PITCH: u32 = 8;

/// The starting pawns, from left to right.
pub struct Dots(Vec<Square>);

/// Dots for any number of positions, as the round ends of lines of no length. A caught pawn's gets a hole.
#[derive(Default)]
pub struct DotPaths {
    all: String,
    holes: String,
}

impl Dots {
    pub fn new(start: &Position) -> Self {
        let on_file = |file| start.pawns().filter(move |pawn| pawn.file() == file);
        Self((0..start.size().side()).flat_map(on_file).collect())
    }

    fn in_a_row(&self) -> usize {
        match self.0.len() {
            count @ ..=ONE_ROW => count,
            count @ ..=MOST_DOTS => count.div_ceil(2),
            _ => 5,
        }
    }

    pub fn width(&self) -> u32 {
        self.in_a_row() as u32 * PITCH
    }

    /// The number of pawns, where there are too many for dots.
    pub fn count(&self, pawns: Bitboard) -> String {
        if self.0.len() > MOST_DOTS { format!(" ●{}", pawns.len()) } else { String::new() }
    }

    /// Draws the pawns of some round rightwards from a point.
    pub fn add(&self, paths: &mut DotPaths, pawns: Bitboard, round: u8, (left, middle): (u32, u32)) {
        let top = if self.0.len() > ONE_ROW { middle - PITCH / 2 } else { middle };
        for (index, start) in self.0.iter().enumerate().filter(|_| self.0.len() <= MOST_DOTS) {
            let (column, row, from) =
                ((index % self.in_a_row()) as u32, (index / self.in_a_row()) as u32, paths.all.len());
            let _ = write!(paths.all, "M{} {}h0", left + column * PITCH + PITCH / 2, top + row * PITCH);
            if start.rank() < round || !pawns.contains(pawn::after(*start, round)) {
                paths.holes += &paths.all[from..];
            }
        }
    }

    /// The pawns of some round, to go in a line of text.
    pub fn inline(&self, pawns: Bitboard, round: u8) -> String {
        let mut paths = DotPaths::default();
        self.add(&mut paths, pawns, round, (0, PITCH));
        if paths.all.is_empty() {
            return self.count(pawns);
        }
        format!("<svg aria-hidden='true' viewBox='0 0 {} {}'>{paths}</svg>", self.width(), 2 * PITCH)
    }
}

impl std::fmt::Display for DotPaths {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "<path class='dots' d='{}'/><path class='holes' d='{}'/>", self.all, self.holes)
    }
}

/// What an informed search ranks a node by.
pub fn figures(algorithm: Algorithm, node: Node) -> String {
    let estimate = || node.estimate.map_or("∞".into(), |estimate| estimate.to_string());
    match algorithm {
        Algorithm::BreadthFirst | Algorithm::DepthFirst | Algorithm::Deepening => String::new(),
        Algorithm::Greedy => estimate(),
        Algorithm::AStar => format!("{}+{}", node.depth, estimate()),
    }
}

//! A position in a few marks: its square, a dot for each pawn, and the figures that its search goes by.

use std::fmt::Write;

use crate::board::{Bitboard, Square};
use crate::runner::Position;
use crate::runner::explain::{Algorithm, Node};

/// With more pawns than this, dots would be too small to tell apart.
const MOST_DOTS: usize = 16;
const DOTS_IN_A_ROW: usize = 8;

/// The starting pawns, from left to right.
pub struct Dots(Vec<Square>);

impl Dots {
    pub fn new(start: &Position) -> Self {
        let on_file = |file| start.pawns().filter(move |pawn| pawn.file() == file);
        Self((0..start.size().side()).flat_map(on_file).collect())
    }

    /// How many dots wide the drawing is.
    pub fn width(&self) -> usize {
        if self.0.len() > MOST_DOTS { 5 } else { self.0.len().min(DOTS_IN_A_ROW) }
    }

    /// The pawns that are left in some round, as full dots, and the caught ones as rings.
    pub fn drawn(&self, pawns: Bitboard, round: u8) -> String {
        if self.0.len() > MOST_DOTS {
            return format!("<i class='dots'>●{}</i>", pawns.len());
        }
        let (mut all, mut caught) = (String::new(), String::new());
        for (index, start) in self.0.iter().enumerate() {
            let from = all.len();
            let _ = write!(all, "M{} {}h0", index % DOTS_IN_A_ROW * 2 + 1, index / DOTS_IN_A_ROW * 2 + 1);
            if !start.rank().checked_sub(round).is_some_and(|rank| pawns.contains(Square::new(start.file(), rank))) {
                caught += &all[from..];
            }
        }
        let (width, height) = (self.width() * 2, self.0.len().div_ceil(DOTS_IN_A_ROW) * 2);
        format!(
            "<svg class='dots' style='--dots:{}' aria-hidden='true' viewBox='0 0 {width} {height}'><path d='{all}'/><path d='{caught}'/></svg>", self.width()
        )
    }
}

/// What an informed search ranks a node by.
pub fn figures(algorithm: Algorithm, node: Node) -> Option<String> {
    let estimate = node.estimate.map_or("∞".into(), |estimate| estimate.to_string());
    match algorithm {
        Algorithm::BreadthFirst | Algorithm::DepthFirst | Algorithm::Deepening => None,
        Algorithm::Greedy => Some(estimate),
        Algorithm::AStar => Some(format!("{}+{estimate}", node.depth)),
    }
}

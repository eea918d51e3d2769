use super::{Bitboard, Gait, Piece, Size, Square, Step};

/// One line of a piece, walked square by square: what the fills compute, with the reasons kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// Where the piece stands.
    pub from: Square,
    /// The step that the line repeats.
    pub step: Step,
    /// Whether the piece may repeat the step.
    pub slides: bool,
    /// The last square that the piece reaches.
    pub end: Square,
    /// Whether `end` is occupied.
    pub hits: bool,
}

impl Line {
    /// The piece's lines that have at least one square on the board. A kraken has none.
    pub fn all(piece: Piece, from: Square, occupied: Bitboard, size: Size) -> Vec<Self> {
        let mut lines = Vec::new();
        for gait in piece.gaits() {
            let (Gait::Step(direction) | Gait::Slide(direction)) = gait else { continue };
            let slides = matches!(gait, Gait::Slide(_));
            for &step in direction.steps() {
                let mut line = Self { from, step, slides, end: from, hits: false };
                while let Some(next) = line.end.offset(step, size) {
                    (line.end, line.hits) = (next, occupied.contains(next));
                    if line.hits || !slides {
                        break;
                    }
                }
                if line.end != from {
                    lines.push(line);
                }
            }
        }
        lines
    }

    /// The squares that the piece lands on, in order, up to and including `end`.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let next = move |&square: &Square| square.offset(self.step, Size::Large).filter(|_| square != self.end);
        std::iter::successors(next(&self.from), next)
    }

    /// Whether the line is made of knight's jumps.
    pub fn jumps(self) -> bool {
        self.step.0.abs() + self.step.1.abs() == 3
    }
}

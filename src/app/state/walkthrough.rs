//! Explain: the working of either puzzle, cut into steps.

use crate::board::{Bitboard, Line, Piece, Square};
use crate::runner::explain::{Ending, Strategy, Trace};
use crate::{Puzzle, chess2};

pub enum Walkthrough {
    Search(Search),
    /// Step 0 is the bare board, step `n` is line `n - 1`, and one more step sums up.
    Lines(Vec<LineStep>),
}

pub struct Search {
    pub trace: Trace,
    /// The winning path's nodes, if the trace gets that far.
    winning: Vec<usize>,
}

/// What one step of a search shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Start,
    Expanding(usize),
    /// Tracing the winning path back, and now at this node.
    TracingBack(usize),
    /// The queue is empty, or the rest is too large to draw.
    End(Ending),
}

pub struct LineStep {
    pub piece: Piece,
    pub from: Square,
    /// `None` for a kraken, which needs no lines.
    pub line: Option<Line>,
    /// The pieces found to be threatened up to and including this step, and those that this step adds.
    pub found: Bitboard,
    pub added: Bitboard,
}

impl Walkthrough {
    pub(super) fn of(puzzle: &Puzzle, strategy: Strategy) -> Self {
        match puzzle {
            Puzzle::Runner(position) => {
                let trace = Trace::record(position, strategy, Search::MOST_NODES);
                let winning =
                    if trace.ending == Ending::Won { trace.lineage(trace.nodes.len() - 1) } else { Vec::new() };
                Self::Search(Search { trace, winning })
            }
            Puzzle::Chess2(position) => Self::Lines(line_steps(position)),
        }
    }

    pub fn last_step(&self) -> usize {
        match self {
            Self::Search(search) => search.trace.expansions.len() + search.winning.len().saturating_sub(1).max(1),
            Self::Lines(steps) => steps.len() + 1,
        }
    }

    /// The steps that finish a whole move of the search, or a whole piece.
    pub fn chapter_ends(&self) -> Vec<usize> {
        let chapters: Vec<usize> = match self {
            Self::Search(Search { trace, .. }) => {
                trace.nodes[..trace.expansions.len()].iter().map(|node| node.depth).collect()
            }
            Self::Lines(steps) => steps.iter().map(|step| step.from.index()).collect(),
        };
        (1..=chapters.len()).filter(|&step| chapters.get(step) != chapters.get(step - 1)).collect()
    }
}

impl Search {
    /// As many as can be told apart in the tree, and redrawn within a frame.
    pub const MOST_NODES: usize = 1000;

    pub fn moment(&self, step: usize) -> Moment {
        let Some(node) = step.checked_sub(1) else { return Moment::Start };
        let Some(steps_back) = node.checked_sub(self.trace.expansions.len()) else { return Moment::Expanding(node) };
        self.winning
            .iter()
            .rev()
            .nth(steps_back + 1)
            .map_or(Moment::End(self.trace.ending), |&node| Moment::TracingBack(node))
    }

    /// The nodes waiting after a step. Every node before them has been expanded.
    pub fn queue(&self, step: usize) -> std::ops::Range<usize> {
        let expanded = &self.trace.expansions[..step.min(self.trace.expansions.len())];
        expanded.len()..expanded.last().map_or(1, |expansion| expansion.children.end)
    }

    /// The winning path from one of its nodes onwards.
    pub fn winning_from(&self, node: usize) -> &[usize] {
        &self.winning[self.trace.nodes[node].depth..]
    }

    /// The squares that the hunter lands on along a line of nodes.
    pub fn path(&self, nodes: &[usize]) -> Vec<Square> {
        nodes.iter().skip(1).map(|&node| self.trace.nodes[node].position.hunter()).collect()
    }
}

fn line_steps(position: &chess2::Position) -> Vec<LineStep> {
    let (mut steps, mut found) = (Vec::new(), Bitboard::EMPTY);
    for &(from, piece) in position.board().pieces() {
        let mut step = |line, hit: Bitboard| {
            steps.push(LineStep { piece, from, line, found: found | hit, added: hit - found });
            found |= hit;
        };
        if piece.moves_anywhere() {
            step(None, position.occupied() - from.into());
        }
        for line in position.lines(from) {
            step(Some(line), position.occupied() & line.end.into());
        }
    }
    steps
}

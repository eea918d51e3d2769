//! A search, cut into steps.

use std::ops::Range;

use crate::board::Square;
use crate::runner::explain::{Ending, Strategy, Trace};
use crate::runner::{Position, Round};

/// As many as can be told apart in the tree, and redrawn within a frame.
const MOST_NODES: usize = 1000;

pub struct Record {
    pub trace: Trace,
    /// The winning path's nodes, if the trace gets that far.
    winning: Vec<usize>,
}

/// What one step shows.
#[derive(Clone, Copy)]
pub enum Moment {
    Start,
    Expanding(usize),
    /// Tracing the winning path back, and now at this node.
    TracingBack(usize),
    /// The queue is empty, or the rest is too large to draw.
    End(Ending),
}

impl Record {
    pub fn new(start: &Position, strategy: Strategy) -> Self {
        let trace = Trace::record(start, strategy, MOST_NODES);
        let winning = if trace.ending == Ending::Won { trace.lineage(trace.nodes.len() - 1) } else { Vec::new() };
        Self { trace, winning }
    }

    pub fn start(&self) -> &Position {
        &self.trace.nodes[0].position
    }

    pub fn last_step(&self) -> usize {
        self.trace.expansions.len() + self.winning.len().saturating_sub(1).max(1)
    }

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
    pub fn queue(&self, step: usize) -> Range<usize> {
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

    pub fn rounds_to(&self, node: usize) -> Vec<Round> {
        self.start().replay(&self.path(&self.trace.lineage(node)))
    }
}

//! The record of a search, and what it held at any step. Steps are counted from 0.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::board::{Bitboard, Square};
use crate::runner::Position;

use super::choices::{Algorithm, Search};
use super::moves::{Fate, Moves, after};

/// How a search ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// A move caught the last pawn, or there was none.
    Won,
    /// The frontier ran empty, which proves that there is no solution.
    Exhausted,
    /// It took [`Search::MOST_STEPS`] first.
    Unfinished,
}

/// What a search found, and what that cost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// Why it stopped.
    pub ending: Ending,
    /// The squares that the hunter lands on, if it won.
    pub path: Vec<Square>,
    /// Steps, over all passes.
    pub expanded: usize,
    /// The most positions in the frontier at once, the start counting as 1.
    pub peak: usize,
}

/// A position in the search tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    /// The step that added it, unless it is the start.
    pub parent: Option<usize>,
    /// The hunter's square.
    pub square: Square,
    /// The moves made.
    pub depth: u8,
    /// 0 in a search that uses none. Only a start with a pawn out of reach has `None`.
    pub estimate: Option<u16>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Step {
    /// Where its position was taken from, unless that is the start.
    pub batch: Option<u32>,
    pub square: Square,
    pub depth: u8,
    pub batches_end: u32,
    /// The frontier's size afterwards.
    pub frontier: u32,
}

/// Moves of one step that were added with one estimate, or skipped as out of reach.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Batch {
    pub step: u32,
    pub estimate: Option<u16>,
    pub squares: Bitboard,
}

/// Every step of a search, from [`Search::record`]. A method that takes a step panics if there is no such step.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trace {
    pub(super) search: Search,
    pub(super) start: Position,
    start_estimate: Option<u16>,
    pub(super) ending: Ending,
    pub(super) steps: Vec<Step>,
    pub(super) batches: Vec<Batch>,
    /// Each pass's first step.
    pub(super) passes: Vec<u32>,
}

impl Trace {
    pub(super) fn new(search: Search, start: &Position, start_estimate: Option<u16>) -> Self {
        let ending = if start.pawns.is_empty() { Ending::Won } else { Ending::Unfinished };
        Self {
            search,
            start: *start,
            start_estimate,
            ending,
            steps: Vec::new(),
            batches: Vec::new(),
            passes: Vec::new(),
        }
    }

    /// The search that was run.
    pub const fn search(&self) -> Search {
        self.search
    }

    /// Why it stopped.
    pub const fn ending(&self) -> Ending {
        self.ending
    }

    /// The number of steps.
    pub const fn steps(&self) -> usize {
        self.steps.len()
    }

    /// Its result and its counts.
    pub fn summary(&self) -> Summary {
        let peak = self.steps.iter().map(|step| step.frontier.max(1) as usize).max().unwrap_or(0);
        Summary { ending: self.ending, path: self.path(), expanded: self.steps(), peak }
    }

    /// The squares that the hunter lands on, if it won.
    pub fn path(&self) -> Vec<Square> {
        let Some(last) = self.steps().checked_sub(1).filter(|_| self.ending == Ending::Won) else { return Vec::new() };
        let mut path = self.path_to(self.taken(last));
        path.extend(self.position(self.taken(last)).pawns);
        path
    }

    /// The root of the tree.
    pub const fn start(&self) -> Node {
        Node { parent: None, square: self.start.hunter, depth: 0, estimate: self.start_estimate }
    }

    /// The position that a step takes from the frontier.
    pub fn taken(&self, step: usize) -> Node {
        let Step { batch, square, .. } = self.steps[step];
        batch.map_or(self.start(), |batch| self.node(&self.batches[batch as usize], square))
    }

    /// The squares that the hunter lands on from the start to a node.
    pub fn path_to(&self, node: Node) -> Vec<Square> {
        let lineage = std::iter::successors(Some(node), |node| Some(self.taken(node.parent?)));
        let mut path: Vec<_> = lineage.take(node.depth.into()).map(|node| node.square).collect();
        path.reverse();
        path
    }

    /// A node's hunter and pawns.
    pub fn position(&self, node: Node) -> Position {
        self.path_to(node).into_iter().fold(self.start, |position, to| after(&position, to))
    }

    /// The first step of the pass that a step belongs to.
    pub fn pass_start(&self, step: usize) -> usize {
        self.passes[self.pass(step) - 1] as usize
    }

    /// Iterative deepening's limit on moves at a step.
    pub fn limit(&self, step: usize) -> Option<u8> {
        (self.search.algorithm == Algorithm::Deepening).then(|| self.pass(step) as u8)
    }

    /// Each move that a step tries, in order.
    pub fn moves(&self, step: usize) -> Vec<(Square, Fate)> {
        let node = self.taken(step);
        let Moves { winning, lost, too_late, open } = Moves::of(&self.position(node), self.search.strategy);
        let batches = &self.batches[self.batches_of(step)];
        let fate = |to| match batches.iter().find(|batch| batch.squares.contains(to)) {
            Some(Batch { estimate: Some(_), .. }) => Fate::New,
            Some(Batch { estimate: None, .. }) => Fate::OutOfReach,
            None if lost.contains(to) => Fate::Lost,
            None if too_late.contains(to) => Fate::TooLate,
            None if self.limit(step) == Some(node.depth + 1) => Fate::AtLimit,
            None => Fate::Seen,
        };
        (lost | too_late | open).map(|to| (to, fate(to))).chain(winning.map(|to| (to, Fate::Wins))).collect()
    }

    /// The squares of the moves that a step adds to the frontier.
    pub fn added(&self, step: usize) -> Bitboard {
        let added = self.batches[self.batches_of(step)].iter().filter(|batch| batch.estimate.is_some());
        added.fold(Bitboard::EMPTY, |all, batch| all | batch.squares)
    }

    /// The node that a step adds by a move to this square, if it adds one.
    pub fn child(&self, step: usize, to: Square) -> Option<Node> {
        let batch = self.batches[self.batches_of(step)].iter().find(|batch| batch.squares.contains(to))?;
        batch.estimate.map(|_| self.node(batch, to))
    }

    /// A node's place in the order in which its pass adds them, from 1 for the start.
    pub fn number(&self, node: Node) -> usize {
        node.parent.map_or(1, |step| self.nodes_by(step) - self.added(step).filter(|&to| to > node.square).count())
    }

    /// The node with a [number](Self::number) in a step's pass, if it has been added by the end of that step.
    pub fn numbered(&self, step: usize, number: usize) -> Option<Node> {
        if number <= 1 {
            return (number == 1).then(|| self.start());
        }
        let parent = (self.pass_start(step)..=step).find(|&step| self.nodes_by(step) >= number)?;
        let (mut added, later) = (self.added(parent), self.nodes_by(parent) - number);
        self.child(parent, added.nth(added.len() - 1 - later)?)
    }

    /// The number of positions in the frontier after a step.
    pub fn frontier_size(&self, step: usize) -> usize {
        self.steps[step].frontier as usize
    }

    /// The first positions in the frontier after a step, in the order in which they would be taken.
    pub fn frontier(&self, step: usize, most: usize) -> Vec<Node> {
        let first = self.pass_start(step);
        let batches = self.batches_of(first).start..self.batches_of(step).end;
        let mut taken = vec![0_u8; batches.end];
        self.steps[first..=step].iter().filter_map(|step| step.batch).for_each(|batch| taken[batch as usize] += 1);

        let mut best: Vec<(u32, usize)> = Vec::new();
        for index in batches {
            let batch = &self.batches[index];
            let Some(estimate) = batch.estimate.filter(|_| batch.squares.len() > taken[index].into()) else { continue };
            let rank = self.search.algorithm.rank(self.depth_of(index as u32), estimate);
            if best.len() < most || best.last().is_some_and(|&(last, _)| rank < last) {
                best.insert(best.partition_point(|&(other, _)| other <= rank), (rank, index));
                best.truncate(most);
            }
        }
        let nodes = |(_, index): (u32, usize)| {
            let batch = &self.batches[index];
            batch.squares.skip(taken[index].into()).map(move |square| self.node(batch, square))
        };
        best.into_iter().flat_map(nodes).take(most).collect()
    }

    /// The moves made by a batch's positions.
    pub(super) fn depth_of(&self, batch: u32) -> u8 {
        self.steps[self.batches[batch as usize].step as usize].depth + 1
    }

    fn node(&self, batch: &Batch, square: Square) -> Node {
        let parent = batch.step as usize;
        Node { parent: Some(parent), square, depth: self.steps[parent].depth + 1, estimate: batch.estimate }
    }

    /// The nodes of a step's pass by the end of that step: each is in the frontier, or was taken from it.
    fn nodes_by(&self, step: usize) -> usize {
        self.frontier_size(step) + step + 1 - self.pass_start(step)
    }

    /// From 1.
    fn pass(&self, step: usize) -> usize {
        self.passes.partition_point(|&first| first as usize <= step)
    }

    fn batches_of(&self, step: usize) -> Range<usize> {
        let start = step.checked_sub(1).map_or(0, |earlier| self.steps[earlier].batches_end);
        start as usize..self.steps[step].batches_end as usize
    }
}

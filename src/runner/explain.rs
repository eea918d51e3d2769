//! A plain breadth-first search that keeps its working, for teaching. It plays by [`Position::play`].

use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::board::{Bitboard, Square};

use super::{Outcome, Position, Round};

/// How much the search leaves out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strategy {
    /// Queue every position that is not lost.
    Everything,
    /// Skip a position that was already reached in as many moves.
    #[default]
    SkipRepeats,
    /// Also skip one that [`Position::is_too_late`].
    Deadlines,
}

impl Strategy {
    /// Every strategy, the plainest first.
    pub const ALL: [Self; 3] = [Self::Everything, Self::SkipRepeats, Self::Deadlines];

    /// What becomes of a move, repeats aside.
    fn judge(self, round: &Round) -> Fate {
        match round.outcome {
            Outcome::Won => Fate::Wins,
            Outcome::Escaped(_) | Outcome::Trampled(_) => Fate::Lost,
            Outcome::Playing if self == Self::Deadlines && round.after.is_too_late() => Fate::TooLate,
            Outcome::Playing => Fate::New,
        }
    }

    /// The positions in every layer before the winning move, the start included, or `None` past `cap`.
    /// Whole layers are counted so that the order of moves makes no difference.
    pub fn count_positions(self, start: &Position, cap: u64) -> Option<u64> {
        if start.pawns.is_empty() {
            return Some(0);
        }
        let layers = start.fewest_moves().unwrap_or(start.size.side());
        // Each position with the number of times that this strategy queues it.
        let (mut layer, mut total) = (HashMap::from([(*start, 1)]), 1);
        for _ in 1..layers {
            let mut next = HashMap::new();
            for (position, copies) in layer {
                for round in position.moves().map(|to| position.play(to)).filter(|round| self.judge(round) == Fate::New)
                {
                    let queued = next.entry(round.after).or_insert(0);
                    let added = if self == Self::Everything { copies } else { 1 - *queued };
                    *queued += added;
                    total += added;
                }
                if total > cap {
                    return None;
                }
            }
            layer = next;
        }
        Some(total)
    }
}

/// What the search does with one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It joins the queue.
    New,
    /// Its position is in the queue already.
    Seen,
    /// The pawns win.
    Lost,
    /// The pawns could no longer all be caught.
    TooLate,
    /// It catches the last pawn.
    Wins,
}

/// A position in the search tree. Nodes are numbered in the order in which they are queued.
#[derive(Clone, Debug)]
pub struct Node {
    /// The position.
    pub position: Position,
    /// The node that it was reached from; the start's is its own number.
    pub parent: usize,
    /// The moves made so far.
    pub depth: usize,
}

/// What happened when one node was taken from the queue.
#[derive(Clone, Debug)]
pub struct Expansion {
    /// Each move that was tried.
    pub moves: Vec<(Square, Fate)>,
    /// The nodes that it added.
    pub children: Range<usize>,
}

impl Expansion {
    /// The number of moves with one fate.
    pub fn count(&self, wanted: Fate) -> usize {
        self.moves.iter().filter(|&&(_, fate)| fate == wanted).count()
    }
}

/// How a [`Trace`] ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The last node has no pawns left.
    Won,
    /// The queue ran empty.
    Exhausted,
    /// The tree reached its limit first.
    Cut,
}

/// The record of a search: expansion `n` belongs to node `n`.
#[derive(Clone, Debug)]
pub struct Trace {
    /// Every position queued.
    pub nodes: Vec<Node>,
    /// Every position expanded.
    pub expansions: Vec<Expansion>,
    /// Why the search stopped.
    pub ending: Ending,
}

impl Trace {
    /// Searches until it is done, or has queued `most_nodes` positions or tried ten times as many moves.
    pub fn record(start: &Position, strategy: Strategy, most_nodes: usize) -> Self {
        let nodes = vec![Node { position: *start, parent: 0, depth: 0 }];
        let mut trace = Self { nodes, expansions: Vec::new(), ending: Ending::Won };
        let (mut seen, mut tried) = (Seen::default(), 0);
        while trace.nodes.last().is_some_and(|newest| !newest.position.pawns.is_empty()) {
            let (parent, first_child) = (trace.expansions.len(), trace.nodes.len());
            let Some(&Node { position, depth, .. }) = trace.nodes.get(parent) else {
                return Self { ending: Ending::Exhausted, ..trace };
            };
            if first_child >= most_nodes || tried >= 10 * most_nodes {
                return Self { ending: Ending::Cut, ..trace };
            }
            let mut moves = Vec::new();
            for round in position.moves().map(|to| position.play(to)) {
                let fate = match strategy.judge(&round) {
                    Fate::New if strategy != Strategy::Everything && !seen.insert(depth, &round.after) => Fate::Seen,
                    fate => fate,
                };
                moves.push((round.to, fate));
                if matches!(fate, Fate::New | Fate::Wins) {
                    trace.nodes.push(Node { position: round.after, parent, depth: depth + 1 });
                }
                if fate == Fate::Wins {
                    break;
                }
            }
            tried += moves.len();
            trace.expansions.push(Expansion { moves, children: first_child..trace.nodes.len() });
        }
        trace
    }

    /// The nodes from the start to this one, both included.
    pub fn lineage(&self, node: usize) -> Vec<usize> {
        let mut lineage: Vec<_> =
            std::iter::successors(Some(node), |&node| (node > 0).then(|| self.nodes[node].parent)).collect();
        lineage.reverse();
        lineage
    }
}

/// The positions of the newest layer: each set of pawns, with the hunter's squares beside it.
#[derive(Default)]
struct Seen {
    depth: usize,
    sets: Vec<(Bitboard, Bitboard)>,
}

impl Seen {
    /// Returns whether the position is new.
    fn insert(&mut self, depth: usize, position: &Position) -> bool {
        if std::mem::replace(&mut self.depth, depth) != depth {
            self.sets.clear();
        }
        let Some((_, hunters)) = self.sets.iter_mut().find(|(pawns, _)| *pawns == position.pawns) else {
            self.sets.push((position.pawns, position.hunter.into()));
            return true;
        };
        let is_new = !hunters.contains(position.hunter);
        hunters.insert(position.hunter);
        is_new
    }
}

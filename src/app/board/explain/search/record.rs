//! A search cut into the player's steps: the start, each of its own steps, and then its path traced back.

use crate::board::Square;
use crate::runner::explain::{Algorithm, Ending, Fate, Node, Trace};
use crate::runner::{Position, Round};

pub struct Record {
    pub trace: Trace,
    pub start: Position,
    /// Empty unless it wins.
    pub path: Vec<Square>,
    /// By step. The tree wants them all at every redraw.
    pub branches: Vec<Branch>,
}

pub struct Branch {
    pub depth: u8,
    /// How many positions the step adds, and the steps that take them.
    pub added: u32,
    pub taken_by: Vec<usize>,
}

/// What everything on screen describes.
pub struct Moment<'a> {
    pub record: &'a Record,
    /// The steps of this pass that have been made.
    pub steps: std::ops::Range<usize>,
    /// The position on the board.
    pub focus: Node,
    pub phase: Phase,
}

pub enum Phase {
    Start,
    /// The focus has just had these moves tried.
    Expanded(Vec<(Square, Fate)>),
    /// The focus has been taken, and the quiz asks about this move.
    Trying(Square),
    TracingBack,
    /// The search has ended with no path to trace.
    Over,
    /// The reader has picked the focus from the tree or the frontier.
    Inspecting,
}

impl Record {
    pub fn new(trace: Trace) -> Self {
        let mut branches: Vec<Branch> = Vec::new();
        for step in 0..trace.steps() {
            let Node { parent, depth, .. } = trace.taken(step);
            if let Some(parent) = parent {
                branches[parent].taken_by.push(step);
            }
            branches.push(Branch { depth, added: trace.added(step).len() as u32, taken_by: Vec::new() });
        }
        Self { start: trace.position(trace.start()), path: trace.path(), branches, trace }
    }

    pub const fn algorithm(&self) -> Algorithm {
        self.trace.search().algorithm
    }

    pub fn last_step(&self) -> usize {
        self.trace.steps() + self.path.len().max(1)
    }

    /// The player's steps that finish a layer of breadth-first search, or a pass of iterative deepening.
    pub fn chapter_ends(&self) -> Vec<usize> {
        let starts_chapter = |step: usize| match self.algorithm() {
            Algorithm::BreadthFirst => self.branches[step].depth != self.branches[step - 1].depth,
            Algorithm::Deepening => self.branches[step].depth == 0,
            Algorithm::DepthFirst | Algorithm::Greedy | Algorithm::AStar => false,
        };
        let steps = self.trace.steps();
        (1..=steps).filter(|&step| step == steps || starts_chapter(step)).collect()
    }

    pub fn rounds_to(&self, node: Node) -> Vec<Round> {
        self.start.replay(&self.trace.path_to(node))
    }

    /// What one of the player's steps shows.
    pub fn moment(&self, step: usize) -> Moment<'_> {
        let trace = &self.trace;
        let Some(latest) = step.min(trace.steps()).checked_sub(1) else {
            let phase = if step == 0 { Phase::Start } else { Phase::Over };
            return Moment { record: self, steps: 0..0, focus: trace.start(), phase };
        };
        let mut lineage = std::iter::successors(Some(trace.taken(latest)), |node| Some(trace.taken(node.parent?)));
        let (back, phase) = match step.checked_sub(trace.steps() + 1) {
            None => (0, Phase::Expanded(trace.moves(latest))),
            Some(back) if trace.ending() == Ending::Won => (back, Phase::TracingBack),
            Some(_) => (0, Phase::Over),
        };
        let focus = lineage.nth(back).unwrap_or(trace.start());
        Moment { record: self, steps: trace.pass_start(latest)..latest + 1, focus, phase }
    }

    /// The middle of a step of the search.
    pub fn trying(&self, step: usize, to: Square) -> Moment<'_> {
        let steps = self.trace.pass_start(step)..step;
        Moment { record: self, steps, focus: self.trace.taken(step), phase: Phase::Trying(to) }
    }
}

impl Moment<'_> {
    pub fn latest(&self) -> Option<usize> {
        self.steps.clone().next_back()
    }

    /// The step that has taken a node from the frontier, if one has.
    pub fn taker(&self, node: Node) -> Option<usize> {
        let Some(parent) = node.parent else { return self.steps.clone().next() };
        let takers = self.record.branches[parent].taken_by.iter().copied();
        takers
            .take_while(|&step| step < self.steps.end)
            .find(|&step| self.record.trace.taken(step).square == node.square)
    }

    /// The node with this number, if the tree has it by now.
    pub fn numbered(&self, number: usize) -> Option<Node> {
        let trace = &self.record.trace;
        self.latest().map_or((number == 1).then(|| trace.start()), |step| trace.numbered(step, number))
    }

    /// The frontier's size, and its first positions.
    pub fn frontier(&self, most: usize) -> (usize, Vec<Node>) {
        let trace = &self.record.trace;
        match self.latest() {
            Some(step) => (trace.frontier_size(step), trace.frontier(step, most)),
            None if trace.steps() == 0 => (0, Vec::new()),
            None => (1, vec![trace.start()]),
        }
    }

    /// The number of this step's moves that met a fate.
    pub fn count(&self, fate: Fate) -> usize {
        let Phase::Expanded(moves) = &self.phase else { return 0 };
        moves.iter().filter(|&&(_, met)| met == fate).count()
    }
}

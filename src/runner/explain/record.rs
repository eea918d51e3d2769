//! The loop.
//!
//! The frontier holds batches: the moves of one step that share an estimate. They share a rank too, and are taken in
//! reading order, so a frontier of millions of positions takes no more room than the steps that made it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::board::Bitboard;
use crate::runner::Position;

use super::choices::{Algorithm, Estimate, Search, Strategy};
use super::moves::{Moves, after};
use super::reach::Reach;
use super::seen::Seen;
use super::trace::{Batch, Ending, Step, Trace};

impl Search {
    /// Runs the search to its end, or for [`Self::MOST_STEPS`].
    pub fn record(self, start: &Position) -> Trace {
        let guess = Guess::new(self, start);
        let mut trace = Trace::new(self, start, guess.of(start));
        while trace.ending == Ending::Unfinished && trace.steps.len() < Self::MOST_STEPS {
            trace.passes.push(trace.steps.len() as u32);
            let limit = (self.algorithm == Algorithm::Deepening).then_some(trace.passes.len() as u8);
            trace.ending = Pass::new(&mut trace, &guess, limit).run();
        }
        trace
    }
}

enum Guess {
    Nothing,
    Pawns,
    Reach(Reach),
}

impl Guess {
    fn new(search: Search, start: &Position) -> Self {
        match search.estimate {
            _ if !search.algorithm.is_informed() => Self::Nothing,
            // A kraken is one move from every pawn.
            Estimate::Reach if !start.piece.moves_anywhere() => Self::Reach(Reach::new(start.piece, start.size)),
            Estimate::Reach | Estimate::Pawns => Self::Pawns,
        }
    }

    fn of(&self, position: &Position) -> Option<u16> {
        match self {
            Self::Nothing => Some(0),
            Self::Pawns => Some(position.pawns.len() as u16),
            Self::Reach(reach) => reach.estimate(position.hunter, position.pawns),
        }
    }

    /// Sorts moves by the estimate after them.
    fn sort(&self, position: &Position, moves: Bitboard) -> Vec<(Option<u16>, Bitboard)> {
        let mut sorted: Vec<(Option<u16>, Bitboard)> = Vec::new();
        let mut add = |mut alike: Bitboard| {
            let (all, Some(first)) = (alike, alike.next()) else { return };
            let estimate = self.of(&after(position, first));
            match sorted.iter_mut().find(|(known, _)| *known == estimate) {
                Some((_, squares)) => *squares |= all,
                None => sorted.push((estimate, all)),
            }
        };
        match self {
            Self::Nothing => add(moves),
            Self::Pawns => [moves & position.pawns, moves - position.pawns].into_iter().for_each(add),
            Self::Reach(_) => moves.map(Bitboard::from).for_each(add),
        }
        sorted
    }
}

/// A batch in the frontier, with the position that its moves start from.
struct Waiting {
    batch: u32,
    from: Position,
    left: Bitboard,
}

/// One run from the start. Only iterative deepening has more than one.
struct Pass<'a> {
    trace: &'a mut Trace,
    guess: &'a Guess,
    limit: Option<u8>,
    has_hit_limit: bool,
    seen: Seen,
    /// Ranks, each with an index into `waiting`, which is its age.
    frontier: BinaryHeap<Reverse<(u32, usize)>>,
    waiting: Vec<Waiting>,
    size: u32,
}

impl<'a> Pass<'a> {
    fn new(trace: &'a mut Trace, guess: &'a Guess, limit: Option<u8>) -> Self {
        let seen = Seen::new(&trace.start);
        Self {
            trace,
            guess,
            limit,
            has_hit_limit: false,
            seen,
            frontier: BinaryHeap::new(),
            waiting: Vec::new(),
            size: 0,
        }
    }

    fn run(mut self) -> Ending {
        let mut next = Some((None, self.trace.start));
        while let Some((batch, position)) = next {
            if self.trace.steps.len() == Search::MOST_STEPS {
                return Ending::Unfinished;
            }
            let depth = batch.map_or(0, |batch| self.trace.depth_of(batch));
            let moves = Moves::of(&position, self.trace.search.strategy);
            self.add(&position, depth, moves.open);
            let batches_end = self.trace.batches.len() as u32;
            self.trace.steps.push(Step { batch, square: position.hunter, depth, batches_end, frontier: self.size });
            if moves.winning.is_some() {
                return Ending::Won;
            }
            next = self.take();
        }
        if self.has_hit_limit { Ending::Unfinished } else { Ending::Exhausted }
    }

    fn take(&mut self) -> Option<(Option<u32>, Position)> {
        let &Reverse((_, first)) = self.frontier.peek()?;
        let Waiting { batch, from, left } = &mut self.waiting[first];
        let position = after(from, left.next()?);
        if left.is_empty() {
            self.frontier.pop();
        }
        self.size -= 1;
        Some((Some(*batch), position))
    }

    fn add(&mut self, from: &Position, depth: u8, moves: Bitboard) {
        if moves.is_empty() {
            return;
        }
        if self.limit == Some(depth + 1) {
            self.has_hit_limit = true;
            return;
        }
        let Search { algorithm, strategy, .. } = self.trace.search;
        let skips_repeats = strategy != Strategy::Everything;
        // What was added before is in reach, so testing for that first changes no move's fate.
        let mut known = if skips_repeats { self.seen.among(depth, from.pawns, moves) } else { Bitboard::EMPTY };
        for (estimate, squares) in self.guess.sort(from, moves - known) {
            if let Some(estimate) = estimate {
                self.frontier.push(Reverse((algorithm.rank(depth + 1, estimate), self.waiting.len())));
                self.waiting.push(Waiting { batch: self.trace.batches.len() as u32, from: *from, left: squares });
                self.size += squares.len() as u32;
                known |= squares;
            }
            self.trace.batches.push(Batch { step: self.trace.steps.len() as u32, estimate, squares });
        }
        if skips_repeats {
            self.seen.add(depth, from.pawns, known);
        }
    }
}

//! The search for the fewest moves.
//!
//! Every move catches a pawn or is *quiet*, so the fewest moves are the pawns plus the fewest quiet moves. The
//! pawns' places follow from the round, so a *stage* of the game is just two things: how many quiet moves have been
//! made, and which pawns are caught. Each stage keeps the set of squares where the hunter can be, and one attack
//! fill plays a move from all of them.
//!
//! Stages are numbered `quiet << pawns | caught`. Every move leads to a higher number, so one pass in rising order
//! visits each stage after all that lead to it, and the first stage with every pawn caught is the answer. A game
//! lasts at most as many moves as there are rows, which bounds the numbers by 2^16: the search needs no cap.

use crate::board::{Bitboard, Bitboard8, Piece, Size, Square, fill};

use super::catchable::{Catchable, Tabled};
use super::{Position, pawn};

/// Answers position after position, reusing its memory.
#[derive(Default)]
pub struct Solver {
    small: Stages<Bitboard8>,
    large: Stages<Bitboard>,
}

impl Solver {
    /// The fewest moves that win, or `None` if the pawns do.
    pub fn fewest_moves(&mut self, position: &Position) -> Option<u8> {
        match position.size {
            Size::Small => self.small.search(position).map(|(chase, goal)| chase.round(goal)),
            Size::Large => self.large.search(position).map(|(chase, goal)| chase.round(goal)),
        }
    }
}

/// What stays the same throughout a search.
pub(super) struct Chase<S: 'static> {
    pub piece: Piece,
    /// Starting squares, the most urgent first. A pawn's index is its bit in a stage's number.
    pawns: [Square; 16],
    count: u32,
    catchable: &'static Catchable<S>,
}

/// The board at one stage, and what the deadlines allow there.
pub(super) struct Stage<S> {
    round: u8,
    pub pawns: S,
    /// Squares from which each pawn, taken alone, can still be caught.
    pub hopeful: S,
    /// Pawns that can be caught now without making the others too late, as bits.
    pub prey: usize,
    /// Squares that a pawn is about to step on.
    pub deadly: S,
    /// Whether the deadlines leave time for a quiet move.
    pub may_wait: bool,
}

impl<S: Tabled> Chase<S> {
    /// Returns `None` where the pawns win for a plain reason: one is out of reach, or too many are due at once.
    #[inline(always)]
    pub fn new(position: &Position) -> Option<Self> {
        Self::starting(position, S::only(position.hunter))
    }

    /// The same for a hunter that may start on any of these squares.
    #[inline(always)]
    fn starting(position: &Position, starts: S) -> Option<Self> {
        let catchable = S::catchable(position.piece);
        let (mut reading_order, mut count) = ([position.hunter; 32], 16);
        for pawn in position.pawns {
            if count == 0 || (catchable[pawn.index()] & starts).is_none() {
                return None;
            }
            count -= 1;
            reading_order[count] = pawn;
        }
        let pawns: [Square; 16] = *reading_order[count..].first_chunk()?;
        let count = 16 - count;
        let in_time = (0..).zip(&pawns[..count]).all(|(earlier, pawn)| pawn.rank() >= earlier);
        in_time.then_some(Self { piece: position.piece, pawns, count: count as u32, catchable })
    }

    /// What a quiet move adds to a stage's number.
    #[inline(always)]
    pub fn quiet_move(&self) -> usize {
        1 << self.count
    }

    /// The last quiet move that could still win leaves one move for each pawn.
    #[inline(always)]
    pub fn stage_count(&self) -> usize {
        (usize::from(S::SIZE.side()) + 1 - self.count as usize) * self.quiet_move()
    }

    /// Whether the most urgent pawn that is left has got away before a stage. The search reaches no such stage.
    pub fn has_escaped(&self, stage: usize) -> bool {
        self.pawns[self.left(stage).trailing_zeros() as usize % 16].rank() < self.round(stage)
    }

    /// The pawns still on the board, as bits.
    #[inline(always)]
    pub fn left(&self, stage: usize) -> usize {
        !stage & (self.quiet_move() - 1)
    }

    /// The number of moves made before a stage.
    #[inline(always)]
    pub fn round(&self, stage: usize) -> u8 {
        ((stage >> self.count) as u32 + self.count - self.left(stage).count_ones()) as u8
    }

    #[inline(always)]
    pub fn stage(&self, number: usize) -> Stage<S> {
        let round = self.round(number);
        let (mut pawns, mut hopeful, mut prey, mut may_wait) = (S::NONE, S::ALL, 0, true);
        let (mut left, mut earlier) = (self.left(number), 0);
        while left != 0 {
            let square = pawn::after(self.pawns[left.trailing_zeros() as usize % 16], round);
            pawns.add(square);
            hopeful &= self.catchable[square.index()];
            prey |= if may_wait { left & left.wrapping_neg() } else { 0 };
            // With no move to spare for this pawn, the hunter must take it or a more urgent one.
            may_wait &= square.rank() > earlier;
            earlier += 1;
            left &= left - 1;
        }
        Stage { round, pawns, hopeful, prey, deadly: pawns.shift(pawn::STEP), may_wait }
    }

    /// Calls `visit` with the square and the bit of each pawn that is worth catching now.
    #[inline(always)]
    pub fn for_each_prey(&self, stage: &Stage<S>, mut visit: impl FnMut(Square, usize)) {
        let mut prey = stage.prey;
        while prey != 0 {
            visit(
                pawn::after(self.pawns[prey.trailing_zeros() as usize % 16], stage.round),
                prey & prey.wrapping_neg(),
            );
            prey &= prey - 1;
        }
    }
}

/// What a search covers.
pub(super) struct Scope<'a, S> {
    /// The hunter may start on any of these squares.
    pub starts: S,
    /// By stage, the only squares worth going on from, where the caller knows them.
    pub hopeful: Option<&'a dyn Fn(usize) -> S>,
}

impl<S: Tabled> Scope<'_, S> {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        Self { starts: S::only(position.hunter), hopeful: None }
    }
}

/// The hunter's possible squares at every stage.
pub(super) struct Stages<S> {
    pub hunters: Vec<S>,
    /// One bit for each stage that is reached and not yet expanded.
    pending: Vec<u64>,
}

impl<S> Default for Stages<S> {
    fn default() -> Self {
        Self { hunters: Vec::new(), pending: Vec::new() }
    }
}

impl<S: Tabled> Stages<S> {
    /// Searches forwards, and returns the winning stage's number.
    #[inline]
    pub fn search(&mut self, position: &Position) -> Option<(Chase<S>, usize)> {
        self.search_within(position, Scope::of(position))
    }

    #[inline]
    pub fn search_within(
        &mut self,
        position: &Position,
        Scope { starts, hopeful }: Scope<S>,
    ) -> Option<(Chase<S>, usize)> {
        let chase = Chase::starting(position, starts)?;
        let stages = chase.stage_count();
        self.hunters.clear();
        self.hunters.resize(stages, S::NONE);
        self.pending.clear();
        self.pending.resize(stages.div_ceil(64), 0);
        self.hunters[0] = starts;
        self.pending[0] = 1;

        for word in 0..self.pending.len() {
            while self.pending[word] != 0 {
                let number = word * 64 + self.pending[word].trailing_zeros() as usize;
                self.pending[word] &= self.pending[word] - 1;
                if chase.left(number) == 0 {
                    return Some((chase, number));
                }
                if let Some(hopeful) = hopeful {
                    self.hunters[number] &= hopeful(number);
                    if self.hunters[number].is_none() {
                        continue;
                    }
                }
                self.expand(&chase, number);
            }
        }
        None
    }

    #[inline(always)]
    fn expand(&mut self, chase: &Chase<S>, number: usize) {
        let stage = chase.stage(number);
        let hunters = self.hunters[number] & stage.hopeful;
        self.hunters[number] = hunters;
        if hunters.is_none() {
            return;
        }
        let moves = fill::attacks(chase.piece, hunters, stage.pawns) - stage.deadly;
        chase.for_each_prey(&stage, |square, pawn| {
            if moves.has(square) {
                self.hunters[number | pawn].add(square);
                self.reach(number | pawn);
            }
        });
        // Waiting gains nothing for a hunter that already reaches every square.
        if stage.may_wait && !chase.piece.moves_anywhere() {
            self.hunters[number + chase.quiet_move()] |= moves - stage.pawns;
            self.reach(number + chase.quiet_move());
        }
    }

    #[inline(always)]
    fn reach(&mut self, number: usize) {
        self.pending[number / 64] |= 1 << (number % 64);
    }
}

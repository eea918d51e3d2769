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

use crate::board::{Bitboard, Bitboard8, Size, fill};

use super::Position;
use super::catchable::Tabled;
pub(super) use super::stage::Chase;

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

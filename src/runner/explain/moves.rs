//! What becomes of a position's moves.
//!
//! A kraken has 255 moves at each of up to 100,000 steps, so they are sorted a set at a time rather than played.

use crate::board::{Bitboard, Square, SquareSet};
use crate::runner::{Position, pawn};

use super::choices::{Algorithm, Estimate, Search, Strategy};

/// What a search does with one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It catches the last pawn.
    Wins,
    /// The pawns win.
    Lost,
    /// The pawns could no longer all be caught, even at one a move.
    TooLate,
    /// Some pawn could no longer be caught, even alone.
    OutOfReach,
    /// It uses up this pass's moves.
    AtLimit,
    /// Its position was added before.
    Seen,
    /// It joins the frontier.
    New,
}

impl Search {
    /// The fates that a move can have, in the order in which the loop tests for them.
    pub fn fates(self) -> impl Iterator<Item = Fate> {
        use Fate::{AtLimit, Lost, New, OutOfReach, Seen, TooLate, Wins};
        [Wins, Lost, TooLate, OutOfReach, AtLimit, Seen, New].into_iter().filter(move |fate| match fate {
            Wins | Lost | New => true,
            TooLate => self.strategy == Strategy::Deadlines,
            OutOfReach => self.algorithm.is_informed() && self.estimate == Estimate::Reach,
            AtLimit => self.algorithm == Algorithm::Deepening,
            Seen => self.strategy != Strategy::Everything,
        })
    }
}

/// The moves that a step tries, by what the rules and the deadlines say of them.
pub(super) struct Moves {
    /// No move after it is tried.
    pub winning: Option<Square>,
    pub lost: Bitboard,
    pub too_late: Bitboard,
    pub open: Bitboard,
}

impl Moves {
    pub fn of(position: &Position, strategy: Strategy) -> Self {
        let (mut tried, mut pawns) = (position.moves(), position.pawns);
        let winning = pawns.next().filter(|&last| pawns.is_empty() && tried.contains(last));
        if let Some(winning) = winning {
            tried = tried.take_while(|&to| to != winning).collect();
        }
        let kings = position.pawns.on_rank(0);
        let alive = match kings.len() {
            0 => tried,
            1 => tried & kings,
            _ => Bitboard::EMPTY,
        } - position.pawns.shift(pawn::STEP);
        let open = if strategy == Strategy::Deadlines && !alive.is_empty() { alive & in_time(position) } else { alive };
        Self { winning, lost: tried - alive, too_late: alive - open, open }
    }
}

/// The squares that the hunter can land on and leave a position that is not too late.
fn in_time(position: &Position) -> Bitboard {
    let (mut due, mut allowed) = (Bitboard::EMPTY, Bitboard::ALL);
    for rank in 0..position.size.side() {
        due |= position.pawns.on_rank(rank);
        // After this move, `rank` more are left for the pawns up to here.
        match due.len().saturating_sub(rank.into()) {
            0 => {}
            1 => allowed &= due,
            _ => return Bitboard::EMPTY,
        }
    }
    allowed
}

/// The position after a move that neither wins nor loses.
pub(super) fn after(position: &Position, to: Square) -> Position {
    Position { hunter: to, pawns: (position.pawns - to.into()).shift(pawn::STEP), ..*position }
}

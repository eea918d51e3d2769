//! Why a position cannot be won.

use serde::{Deserialize, Serialize};

use crate::board::{Bitboard, Piece, Square};

use super::{Position, Solver};

/// Pawns that cannot all be caught, though without any one of them the others can.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conflict {
    /// The pawns, in reading order.
    pub pawns: Vec<Square>,
    /// What makes them too many.
    pub reason: Reason,
}

/// What is true of a [`Conflict`]'s pawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// One pawn starts on the knight's colour. Both change colour every round, so they never meet.
    WrongColour,
    /// One pawn cannot be reached in the moves that it leaves.
    OutOfReach {
        /// The moves before it wins.
        moves: u8,
    },
    /// The pawns are all due within fewer moves than there are pawns.
    TooMany {
        /// The moves before the last of them wins.
        moves: u8,
    },
    /// There would be moves enough, but no route takes in every pawn.
    Exclusive,
}

impl Position {
    /// A reason why the pawns win, or `None` if the hunter does.
    pub fn conflict(&self) -> Option<Conflict> {
        let mut solver = Solver::default();
        let mut loses = |pawns: Bitboard| {
            let position = self.with_pawns(pawns);
            position.greedy_win().is_none() && solver.fewest_moves(&position).is_none()
        };
        let mut urgent_first: Vec<Square> = self.pawns.collect();
        urgent_first.reverse();

        // One pawn is the plainest reason. Failing that, growing the set keeps both it and the searches small.
        let mut pawns =
            urgent_first.iter().map(|&pawn| Bitboard::from(pawn)).find(|&pawn| loses(pawn)).or_else(|| {
                let mut grown = Bitboard::EMPTY;
                urgent_first.iter().find_map(|&pawn| {
                    grown.insert(pawn);
                    loses(grown).then_some(grown)
                })
            })?;
        // Taking a pawn off never spoils a win, so one pass leaves no pawn to spare.
        for pawn in pawns {
            if loses(pawns - pawn.into()) {
                pawns = pawns - pawn.into();
            }
        }
        Some(Conflict { reason: self.reason(pawns)?, pawns: pawns.collect() })
    }

    fn reason(&self, pawns: Bitboard) -> Option<Reason> {
        let highest = pawns.min()?;
        let moves = highest.rank() + 1;
        Some(match pawns.len() {
            1 if self.piece == Piece::Knight && highest.is_dark() == self.hunter.is_dark() => Reason::WrongColour,
            1 => Reason::OutOfReach { moves },
            count if count > usize::from(moves) => Reason::TooMany { moves },
            _ => Reason::Exclusive,
        })
    }
}

//! What a composer wants to know of a board: where a solver will go wrong, and which pawns are only furniture.

use serde::{Deserialize, Serialize};

use crate::board::{Bitboard, Square};

use super::{Outcome, Position, Round, Solver};

/// A position's traps and its spare pawns.
///
/// ```
/// use horseplay::runner::Position;
///
/// let appraisal = Position::try_from(&"8/8/8/8/p7/8/5N2/3p4".parse()?)?.appraise();
/// assert!(appraisal.traps.is_empty() && appraisal.idle_pawns.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appraisal {
    /// The first moves that are tempting and wrong, in reading order. An impossible board has none.
    pub traps: Vec<Trap>,
    /// Without any one of these pawns, the shortest solutions are the same, or the board is still impossible.
    pub idle_pawns: Bitboard,
}

/// A first move that catches a pawn, or heads for the soonest catch, and starts no shortest solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trap {
    /// Where the hunter lands.
    pub to: Square,
    /// How many moves longer the best win then is, or `None` if the pawns win.
    pub extra_moves: Option<u8>,
}

impl Position {
    /// Solves the position again for each tempting first move and without each pawn.
    pub fn appraise(&self) -> Appraisal {
        // A solution of a board solves it without a pawn too, so as many solutions as short are the same ones.
        let answer = |position: Self| position.solve().map(|solutions| (solutions.moves(), solutions.count()));
        let own = answer(*self);
        // With a pawn less, a catch on every move is shorter than any win of the whole board.
        let is_same = |without: Self| without.greedy_win().is_none() && answer(without) == own;
        Appraisal {
            traps: own.map_or(Vec::new(), |(fewest, _)| self.traps(fewest)),
            idle_pawns: self.pawns.filter(|&pawn| is_same(self.with_pawns(self.pawns - pawn.into()))).collect(),
        }
    }

    fn traps(&self, fewest: u8) -> Vec<Trap> {
        let Some(soonest) = self.soonest_catch() else { return Vec::new() };
        let is_tempting = |round: &Round| {
            round.catches || round.outcome == Outcome::Playing && round.after.soonest_catch() == Some(soonest - 1)
        };
        let mut solver = Solver::default();
        let trap = |round: Round| {
            let moves_left = match round.outcome {
                Outcome::Won => Some(0),
                Outcome::Playing => round.after.greedy_win().or_else(|| solver.fewest_moves(&round.after)),
                Outcome::Escaped(_) | Outcome::Trampled(_) => None,
            };
            Trap { to: round.to, extra_moves: moves_left.map(|moves| 1 + moves - fewest) }
        };
        let tempting = self.moves().map(|to| self.play(to)).filter(is_tempting);
        tempting.map(trap).filter(|trap| trap.extra_moves != Some(0)).collect()
    }
}

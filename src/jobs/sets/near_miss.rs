//! Boards that cannot be won, and do not look it.

use crate::board::Square;
use crate::dice::Dice;
use crate::runner::{Position, Solver};

/// How far a pawn is moved at most, in files or ranks.
const FARTHEST: u8 = 3;

/// A puzzle with one pawn moved a little, so that each pawn can still be caught but not all of them.
pub fn near_miss(position: &Position, dice: &mut Dice) -> Option<Position> {
    let distance = |from: Square, to: Square| from.file().abs_diff(to.file()).max(from.rank().abs_diff(to.rank()));
    let empty = position.size.squares().filter(|&to| to != position.hunter && !position.pawns.contains(to));
    let shifts = empty.flat_map(|to| position.pawns.map(move |from| (from, to)));
    let mut shifts = dice.shuffled(shifts.filter(|&(from, to)| distance(from, to) <= FARTHEST).collect());
    let shifted = |(from, to): (Square, Square)| position.with_pawns(position.pawns.toggled(from).toggled(to));
    // More pawns than moves can be seen at a glance, so that is the last resort.
    shifts.sort_by_cached_key(|&(from, to)| (shifted((from, to)).is_too_late(), distance(from, to)));
    let mut solver = Solver::default();
    let mut wins = |position: Position| solver.fewest_moves(&position).is_some();
    shifts.into_iter().map(shifted).find(|near| {
        let mut pawns = near.pawns;
        pawns.all(|pawn| wins(near.with_pawns(pawn.into()))) && !wins(*near)
    })
}

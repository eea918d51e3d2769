//! Winnable boards with no further promise, for test input.

use crate::board::{Bitboard, Piece, Size};
use crate::dice::Dice;

use super::{Position, pawn};

/// A board that a random walk wins, catching a pawn on its last move and on so many in a hundred of the others.
pub(crate) fn along_walk(size: Size, piece: Piece, moves: u8, catches: usize, dice: &mut Dice) -> Option<Position> {
    let hunter = dice.square(Bitboard::whole(size))?;
    let mut position = Position { size, piece, hunter, pawns: Bitboard::EMPTY };
    let mut walker = position;
    for round in 0..moves {
        // The walk stays where pawns can be by then.
        let to = dice.square(walker.moves().filter(|to| to.rank() < size.side() - round).collect())?;
        walker.hunter = to;
        if round + 1 == moves || dice.chance(catches) {
            position.pawns.insert(pawn::before(to, round.into(), size)?);
        }
    }
    (!position.pawns.contains(hunter)).then_some(position)
}

//! New Chess 2 puzzles: random pieces, kept when they meet their level's promises.

use crate::Level;
use crate::board::{Bitboard, Piece, Size};
use crate::dice::Dice;

use super::Position;

const ORTHODOX: [Piece; 5] = [Piece::King, Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight];
/// No kraken: with one, every other piece is threatened and nothing is left to find.
const FAIRY: [Piece; 2] = [Piece::Nightrider, Piece::Archbishop];

pub(crate) fn generate(size: Size, level: Level, dice: &mut Dice) -> Position {
    // The range of pieces, how many are fairy pieces, and how many safe pieces owe it to a blocker.
    let ((fewest, most), fairies, shielded) = match (size, level) {
        (Size::Small, Level::Easy) => ((4, 5), 0, 0),
        (Size::Small, Level::Medium) => ((6, 8), 1, 1),
        (Size::Small, Level::Hard) => ((9, 12), 3, 2),
        (Size::Large, Level::Easy) => ((6, 8), 0, 0),
        (Size::Large, Level::Medium) => ((10, 13), 2, 1),
        (Size::Large, Level::Hard) => ((16, 20), 5, 3),
    };
    let count = usize::from(dice.between(fewest, most));
    loop {
        let mut position = Position::empty(size);
        for index in 0..count {
            let Some(square) = dice.square(Bitboard::whole(size) - position.occupied()) else { break };
            position.put(square, dice.pick(if index < fairies { &FAIRY } else { &ORTHODOX }));
        }
        let safe = position.occupied() - position.threatened();
        let balanced = (count.div_ceil(4)..=count - count.div_ceil(4)).contains(&safe.len());
        if balanced && safe.filter(|&square| !position.blocks(square).is_empty()).count() >= shielded {
            return position;
        }
    }
}

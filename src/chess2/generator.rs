//! New Chess 2 puzzles: random pieces, kept when they fit their level's profile.

use crate::Level;
use crate::board::{Bitboard, Piece, Size};
use crate::dice::Dice;

use super::Position;
use super::rating::{FAIRY, Profile};

const ORTHODOX: [Piece; 5] = [Piece::King, Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight];

pub(crate) fn generate(size: Size, level: Level, dice: &mut Dice) -> Position {
    let profile = Profile::of(size, level);
    let count = usize::from(dice.between(*profile.pieces.start(), *profile.pieces.end()));
    loop {
        let mut position = Position::empty(size);
        for index in 0..count {
            let Some(square) = dice.square(Bitboard::whole(size) - position.occupied()) else { break };
            position.put(square, dice.pick(if index < profile.fairies { &FAIRY } else { &ORTHODOX }));
        }
        if profile.fits(&position) {
            return position;
        }
    }
}

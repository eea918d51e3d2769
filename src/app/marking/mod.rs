//! A player's marks on a Chess 2 board, and what to tell them of the wrong ones.

mod say;

use crate::board::{Bitboard, Square};
use crate::chess2::Position;
use crate::picture::{Ink, Look, Mark, Scene, Sign, Stroke};
use crate::words::Phrase;

use super::puzzles::chess2;

pub fn scene(position: &Position, marks: Bitboard) -> Scene {
    chess2::pieces(position, |square| if marks.contains(square) { Look::Chosen } else { Look::Plain })
}

/// The pieces that are marked and safe, or unmarked and threatened.
pub fn mistakes(position: &Position, marks: Bitboard) -> Bitboard {
    let threatened = position.threatened();
    (threatened - marks) | (marks - threatened)
}

pub fn flag(mistake: Square, marks: Bitboard) -> Mark {
    Mark::Badge(mistake, if marks.contains(mistake) { Sign::Wrong } else { Sign::Alert })
}

/// Why a piece is threatened, or why it is not, in words and on the board.
pub fn why(position: &Position, square: Square) -> (Phrase, Vec<Mark>) {
    let mut scene = Scene::empty(position.size());
    let piece = |square| chess2::piece_at(position, square);
    if let Some(&attack) = position.attacks_on(square).first() {
        chess2::mark_attacks(&mut scene, &[attack], Ink::Red, Stroke::Bold);
        return (say::attacked_by(piece(square), piece(attack.from)), scene.marks);
    }
    let blocks = position.blocks(square);
    for block in &blocks {
        chess2::mark_attacks(&mut scene, &[block.attack], Ink::Grey, Stroke::Dashed);
        scene.marks.push(Mark::Ring(block.blocker, Ink::Grey));
    }
    let shielded =
        blocks.first().map(|block| say::shielded(piece(square), piece(block.blocker), piece(block.attack.from)));
    (shielded.unwrap_or_else(|| say::unattacked(piece(square))), scene.marks)
}

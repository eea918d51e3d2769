use crate::board::{Bitboard, Piece, Square};
use crate::chess2::{Attack, Position};
use crate::picture::{Ink, Look, Mark, Scene, Sprite, Stroke};
use crate::words::{Phrase, piece_on, pieces_on};

/// More arrows than this hide the pieces and say nothing.
pub const MOST_ARROWS: usize = 32;

pub fn pieces(position: &Position, look: impl Fn(Square) -> Look) -> Scene {
    let sprite = |&(square, piece)| Sprite::new(square, piece, look(square));
    Scene { sprites: position.board().pieces().iter().map(sprite).collect(), ..Scene::empty(position.size()) }
}

pub fn with_threatened(position: &Position, threatened: Bitboard) -> Scene {
    pieces(position, |square| if threatened.contains(square) { Look::Threatened } else { Look::Plain })
}

pub fn mark_attacks(scene: &mut Scene, attacks: &[Attack], ink: Ink, stroke: Stroke) {
    for attack in attacks.iter().take(MOST_ARROWS) {
        scene.arrow(attack.from, attack.to, ink, stroke);
        scene.marks.extend(attack.landings().into_iter().map(|square| Mark::Landing(square, ink)));
    }
}

/// The threatened piece that a step through the answer is about.
pub fn threat_at(mut threatened: Bitboard, step: usize) -> Option<Square> {
    threatened.nth(step.checked_sub(1)?)
}

/// Every threat, or those on the piece in the spotlight.
pub fn threats(position: &Position, spotlight: Option<Square>) -> Scene {
    let mut scene = with_threatened(position, position.threatened());
    let all: Vec<_> = position.occupied().flat_map(|from| position.attacks_by(from)).take(MOST_ARROWS + 1).collect();
    if spotlight.is_none() && all.len() <= MOST_ARROWS {
        all.iter().for_each(|attack| scene.arrow(attack.from, attack.to, Ink::Grey, Stroke::Faint));
    }
    if let Some(square) = spotlight {
        scene.marks.push(Mark::Tint(square, Ink::Blue));
        let is_crowded = 3 * position.occupied().len() > usize::from(position.size().side()).pow(2);
        if is_crowded {
            let involved = position.attackers(square) | position.reach(square) | square.into();
            scene.marks.extend((position.occupied() - involved).map(Mark::Veil));
        }
        mark_attacks(&mut scene, &position.attacks_on(square), Ink::Red, Stroke::Bold);
    }
    scene
}

/// "rook on d7"
pub fn piece_at(position: &Position, square: Square) -> Phrase {
    piece_on(position.piece_at(square).unwrap_or(Piece::King), square)
}

/// "rook d7, king b3"
pub fn pieces_at(position: &Position, squares: Bitboard) -> Phrase {
    pieces_on(squares.filter_map(|square| Some((square, position.piece_at(square)?))))
}

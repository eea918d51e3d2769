use crate::app::state::{Hint, State};
use crate::board::{Bitboard, Square};
use crate::chess2::{Attack, Position};
use crate::picture::{Ink, Look, Mark, Scene, Sign, Sprite, Stroke};

/// More arrows than this hide the pieces and say nothing.
const MOST_ARROWS: usize = 32;

pub fn pieces(position: &Position, look: &dyn Fn(Square) -> Look) -> Scene {
    let sprite = |&(square, piece)| Sprite::new(square, piece, look(square));
    Scene { sprites: position.board().pieces().iter().map(sprite).collect(), ..Scene::empty(position.size()) }
}

pub fn with_threatened(position: &Position, threatened: Bitboard) -> Scene {
    pieces(position, &|square| if threatened.contains(square) { Look::Threatened } else { Look::Plain })
}

fn mark_attacks(scene: &mut Scene, attacks: &[Attack], ink: Ink, stroke: Stroke) {
    for attack in attacks.iter().take(MOST_ARROWS) {
        scene.arrow(attack.from, attack.to, ink, stroke);
        scene.marks.extend(attack.landings().into_iter().map(|square| Mark::Landing(square, ink)));
    }
}

/// Every threat, with those on the piece in the spotlight picked out, and optionally those that it makes.
pub fn threats(position: &Position, spotlight: Option<Square>, both_ways: bool) -> Scene {
    let mut scene = with_threatened(position, position.threatened());
    let all: Vec<_> = position.occupied().flat_map(|from| position.attacks_by(from)).take(MOST_ARROWS + 1).collect();
    if all.len() <= MOST_ARROWS {
        all.iter().for_each(|attack| scene.arrow(attack.from, attack.to, Ink::Red, Stroke::Faint));
    }
    if let Some(square) = spotlight {
        scene.marks.push(Mark::Tint(square, Ink::Blue));
        let is_crowded = 3 * position.occupied().len() > usize::from(position.size().side()).pow(2);
        if is_crowded {
            let involved = position.attackers(square) | position.reach(square) | square.into();
            scene.marks.extend((position.occupied() - involved).map(Mark::Veil));
        }
        mark_attacks(&mut scene, &position.attacks_on(square), Ink::Red, Stroke::Bold);
        let made = position.attacks_by(square);
        if both_ways && made.len() <= MOST_ARROWS {
            mark_attacks(&mut scene, &made, Ink::Blue, Stroke::Dashed);
        }
    }
    scene
}

pub fn map(position: &Position) -> Scene {
    let mut scene = with_threatened(position, position.threatened());
    for square in position.size().squares() {
        let count = position.attackers(square).len();
        if count > 0 {
            scene.marks.push(Mark::Value {
                square,
                number: Some(count as u8),
                ink: Ink::Red,
                strength: 11 * count.min(5) as u8,
            });
        }
    }
    scene
}

/// Shows why a piece is threatened, or why it is not.
fn mark_verdict(scene: &mut Scene, position: &Position, square: Square) {
    let attacks = position.attacks_on(square);
    mark_attacks(scene, &attacks[..attacks.len().min(1)], Ink::Red, Stroke::Bold);
    if attacks.is_empty() {
        for block in position.blocks(square) {
            mark_attacks(scene, &[block.attack], Ink::Grey, Stroke::Dashed);
            scene.marks.push(Mark::Ring(block.blocker, Ink::Grey));
        }
    }
}

pub fn game(position: &Position, state: &State) -> Scene {
    let marks = state.attempt.marks();
    if state.attempt.submitted && state.mistakes().is_empty() {
        return threats(position, None, false);
    }
    let mut scene = pieces(position, &|square| if marks.contains(square) { Look::Chosen } else { Look::Plain });
    if state.attempt.submitted {
        for (index, square) in state.mistakes().enumerate() {
            scene.badge(square, if marks.contains(square) { Sign::Wrong } else { Sign::Alert });
            if index < MOST_ARROWS {
                mark_verdict(&mut scene, position, square);
            }
        }
    }
    if let Some(Hint::Marks { mistake: Some(square), .. }) = state.hint().filter(|_| state.attempt.hints >= 2) {
        scene.badge(square, Sign::Hint);
        if state.attempt.hints >= 3 {
            mark_verdict(&mut scene, position, square);
        }
    }
    scene
}

use crate::board::{Piece, Square};
use crate::picture::{Ink, Look, Mark, Scene, Sign, Sprite, Stroke};
use crate::runner::{Conflict, Outcome, Position, Reason, Round, pawn};
use crate::words::{Phrase, all_of};

use super::say;

/// No square has this index, so the hunter keeps it wherever it starts. The ghosts' follow it.
const HUNTER_ID: u16 = 256;

/// The pieces after some rounds. Caught pawns stay in the scene, so that they can fade out and come back.
pub fn after(start: &Position, rounds: &[Round]) -> Scene {
    let mut scene = Scene { goal_row: true, ..Scene::empty(start.size()) };
    scene.sprites.extend(start.pawns().map(|square| follow_pawn(square, rounds)));
    let square = rounds.last().map_or(start.hunter(), |round| round.to);
    scene.sprites.push(Sprite { id: HUNTER_ID, ..Sprite::new(square, start.piece(), Look::Hunter) });
    scene
}

fn follow_pawn(square: Square, rounds: &[Round]) -> Sprite {
    let mut pawn = Sprite::new(square, Piece::Pawn, Look::Plain);
    for round in rounds {
        let Some(square) = round.follow(pawn.square) else {
            // It fades out as what it was.
            return Sprite { piece: pawn.shown().unwrap_or(pawn.piece), look: Look::Caught, ..pawn };
        };
        pawn = Sprite { square, look: if square.rank() == 0 { Look::Crowned } else { Look::Plain }, ..pawn };
    }
    pawn
}

/// A faint pawn on each pawn's next square, and a chevron that leads to it.
pub fn mark_next_squares(scene: &mut Scene, position: &Position) {
    for pawn in position.pawns().filter(|pawn| pawn.rank() > 0) {
        scene.marks.push(Mark::StepDown(pawn));
        add_ghost(scene, pawn::after(pawn, 1), Piece::Pawn);
    }
}

/// A faint piece where one will be or was, unless something is drawn there already.
fn add_ghost(scene: &mut Scene, square: Square, piece: Piece) {
    if !scene.covered().contains(square) {
        let ghost = Sprite::new(square, piece, Look::Ghost);
        scene.sprites.push(Sprite { id: HUNTER_ID + 1 + ghost.id, ..ghost });
    }
}

/// Numbered arrows for some rounds, of which the first is move `first`.
pub fn mark_path(scene: &mut Scene, rounds: &[Round], first: usize) {
    for (number, round) in (first..).zip(rounds) {
        scene.arrow(round.from, round.to, Ink::Blue, Stroke::Curved);
        scene.badge(round.to, Sign::Move { number, catches: round.catches });
    }
}

/// Step 0 shows the whole plan; later steps show the rounds so far.
pub fn solution(start: &Position, rounds: &[Round], step: usize) -> Scene {
    let mut scene = after(start, &rounds[..step]);
    if let Some((latest, earlier)) = rounds[..step].split_last() {
        mark_path(&mut scene, earlier, 1);
        scene.arrow(latest.from, latest.to, Ink::Blue, Stroke::Curved);
        return scene;
    }
    for (from, to) in descents(start, rounds) {
        scene.marks.push(Mark::Descent { from, to });
        add_ghost(&mut scene, to, Piece::Pawn);
    }
    mark_path(&mut scene, rounds, 1);
    scene
}

/// The end of a chase, with the pieces faint where they started.
pub fn won(start: &Position, rounds: &[Round]) -> Scene {
    let mut scene = after(start, rounds);
    scene.marks.extend(descents(start, rounds).map(|(from, to)| Mark::Descent { from, to }));
    start.board().pieces().iter().for_each(|&(square, piece)| add_ghost(&mut scene, square, piece));
    mark_path(&mut scene, rounds, 1);
    scene
}

/// Where each pawn that moves starts, and where it is caught.
fn descents(start: &Position, rounds: &[Round]) -> impl Iterator<Item = (Square, Square)> {
    let catches = rounds.iter().zip(start.prey(rounds));
    catches.filter_map(|(round, prey)| Some((prey?, round.to))).filter(|(from, to)| from != to)
}

pub fn impossible(start: &Position, conflict: &Conflict) -> Scene {
    Scene { marks: culprits(&conflict.pawns), ..after(start, &[]) }
}

/// Marks for the pawns that win.
pub fn culprits(pawns: &[Square]) -> Vec<Mark> {
    pawns.iter().flat_map(|&pawn| [Mark::Ring(pawn, Ink::Red), Mark::Badge(pawn, Sign::Alert)]).collect()
}

/// Why a board is impossible.
pub fn reason(Conflict { pawns, reason }: &Conflict) -> Phrase {
    let named = all_of(pawns);
    match *reason {
        Reason::WrongColour => say::wrong_colour(named),
        Reason::OutOfReach { moves } => say::out_of_reach(named, moves),
        Reason::TooMany { moves } => say::too_many(named, moves),
        Reason::Exclusive if pawns.len() == 2 => say::exclusive_pair(named),
        Reason::Exclusive => say::exclusive(named, pawns.len() - 1),
    }
}

/// A move in a list of moves.
pub fn notation(round: &Round) -> Phrase {
    Phrase::joined("", [if round.catches { "×" } else { "" }.into(), Phrase::from(round.to)])
}

/// What happened in the last of some rounds.
pub fn latest_round(rounds: &[Round]) -> Option<Phrase> {
    let round = rounds.last()?;
    let the_move = if round.catches { say::catching_round } else { say::quiet_round }(rounds.len(), round.to);
    let crowns = round.outcome == Outcome::Playing && !round.after.pawns().on_rank(0).is_empty();
    Some(if crowns { Phrase::joined(" ", [the_move, say::crowned()]) } else { the_move })
}

use crate::app::state::{Answer, Hint, Standing, State};
use crate::board::{Piece, Square};
use crate::jobs::Reply;
use crate::picture::{Ink, Look, Mark, Scene, Sign, Sprite, Stroke};
use crate::runner::{Conflict, Outcome, Position, Round};

/// No square has this index, so the hunter keeps it wherever it starts. The ghosts' follow it.
const HUNTER_ID: u16 = 256;

/// The pieces after some rounds. Caught pawns stay in the scene, so that they can fade out and come back.
pub fn after(start: &Position, rounds: &[Round]) -> Scene {
    let mut scene = Scene { goal_row: true, ..Scene::empty(start.size()) };
    scene.sprites.extend(start.pawns().map(|square| follow_pawn(square, start, rounds)));
    let square = rounds.last().map_or(start.hunter(), |round| round.to);
    scene.sprites.push(Sprite { id: HUNTER_ID, ..Sprite::new(square, start.piece(), Look::Hunter) });
    scene
}

fn follow_pawn(square: Square, start: &Position, rounds: &[Round]) -> Sprite {
    let mut pawn = Sprite::new(square, Piece::Pawn, Look::Plain);
    for round in rounds {
        if round.to == pawn.square {
            // It fades out as what it was.
            let piece = pawn.shown().unwrap_or(pawn.piece);
            return Sprite { piece, look: Look::Caught, ..pawn };
        }
        if round.outcome == Outcome::Playing {
            pawn.square = pawn.square.offset((0, -1), start.size()).unwrap_or(pawn.square);
        }
        if pawn.square.rank() == 0 {
            pawn.look = Look::Crowned;
        }
    }
    pawn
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
    for (rows, &Round { to, catches, .. }) in (0..).zip(rounds).skip(1) {
        let Some(from) = to.offset((0, rows), start.size()).filter(|_| catches) else { continue };
        scene.marks.push(Mark::Descent { from, to });
        if !start.pawns().contains(to) && start.hunter() != to {
            scene.sprites.push(Sprite { id: HUNTER_ID + rows as u16, ..Sprite::new(to, Piece::Pawn, Look::Ghost) });
        }
    }
    mark_path(&mut scene, rounds, 1);
    scene
}

pub fn mark_conflict(scene: &mut Scene, conflict: &Conflict) {
    for &pawn in &conflict.pawns {
        mark_culprit(scene, pawn);
    }
}

fn mark_culprit(scene: &mut Scene, pawn: Square) {
    scene.marks.push(Mark::Ring(pawn, Ink::Red));
    scene.badge(pawn, Sign::Alert);
}

pub fn map(position: &Position, finding: Option<&Reply>) -> Scene {
    let mut scene = after(position, &[]);
    let Some(Reply::Map(answers)) = finding else { return scene };
    let best = answers.iter().filter_map(|&(_, moves)| moves).min().unwrap_or(0);
    for &(square, number) in answers {
        // The fewer the moves, the deeper the colour.
        let strength = number.map_or(0, |moves| 48 - 9 * (moves - best).min(4));
        scene.marks.push(Mark::Value { square, number, ink: Ink::Blue, strength });
    }
    scene
}

pub fn game(start: &Position, state: &State) -> Scene {
    let Some((now, rounds)) = state.game() else { return after(start, &[]) };
    if let (true, Answer::Impossible(conflict)) = (state.attempt.submitted, &*state.answer()) {
        let mut scene = after(start, &[]);
        mark_conflict(&mut scene, conflict);
        return scene;
    }
    let mut scene = after(start, &rounds);
    if let Some(round) = rounds.last() {
        scene.marks.extend([round.from, round.to].map(|square| Mark::Tint(square, Ink::Blue)));
        match round.outcome {
            Outcome::Playing => {}
            Outcome::Won => mark_path(&mut scene, &rounds, 1),
            Outcome::Escaped(pawn) => mark_culprit(&mut scene, pawn),
            Outcome::Trampled(pawn) => {
                mark_culprit(&mut scene, pawn);
                scene.arrow(pawn, round.to, Ink::Red, Stroke::Bold);
            }
        }
    }
    if state.standing() == Standing::Playing {
        scene.marks.extend(now.moves().map(Mark::Target));
    }
    match state.hint().filter(|_| state.attempt.hints >= 2) {
        Some(Hint::Route { prey, first_move, .. }) => {
            scene.badge(prey, Sign::Hint);
            if state.attempt.hints >= 3 {
                scene.arrow(now.hunter(), first_move, Ink::Blue, Stroke::Bold);
            }
        }
        Some(Hint::Hopeless(conflict)) => mark_conflict(&mut scene, &conflict),
        _ => {}
    }
    scene
}

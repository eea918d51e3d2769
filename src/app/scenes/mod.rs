//! What the board shows. Each mode makes a scene from the state, and `picture` draws any scene.

mod chess2;
mod explain;
mod runner;
mod storyboard;

pub use storyboard::Storyboard;

use crate::Puzzle;
use crate::board::{Bitboard, Piece, Size, Square, fill};
use crate::formats::Mode;
use crate::picture::{Ink, Look, Mark, Scene, Sprite, Stroke};

use super::state::{Answer, Grab, State};

/// The pieces alone.
pub fn unsolved(puzzle: &Puzzle) -> Scene {
    match puzzle {
        Puzzle::Runner(position) => runner::after(position, &[]),
        Puzzle::Chess2(position) => chess2::pieces(position, &|_| Look::Plain),
    }
}

/// A lone piece with its moves, for the rules.
pub fn moves_of(piece: Piece) -> Scene {
    // A nightrider needs room for its second and third jumps.
    let (size, from) = (Size::Small, if piece == Piece::Nightrider { Square::new(1, 1) } else { Square::new(3, 3) });
    let mut moves = fill::attacks(piece, from.into(), Bitboard::EMPTY) & Bitboard::whole(size);
    if piece == Piece::Pawn {
        moves.insert(from.down(1));
    }
    let (sprites, marks) = (vec![Sprite::new(from, piece, Look::Hunter)], moves.map(Mark::Target).collect());
    Scene { sprites, marks, ..Scene::empty(size) }
}

/// The answer: all of it at step 0, and then round by round or threat by threat.
pub fn solved(puzzle: &Puzzle, answer: &Answer, solution: u64, step: usize) -> Scene {
    match (puzzle, answer) {
        (Puzzle::Runner(position), Answer::Impossible(conflict)) => {
            let mut scene = runner::after(position, &[]);
            runner::mark_conflict(&mut scene, conflict);
            scene
        }
        (Puzzle::Runner(position), _) => runner::solution(position, &answer.rounds(solution), step),
        (Puzzle::Chess2(position), _) => chess2::threats(position, answer.threat_at(step), false),
    }
}

/// What is on screen.
pub fn current(state: &State) -> Scene {
    let puzzle = state.puzzle();
    let mut scene = match (puzzle, state.mode()) {
        (Puzzle::Runner(position), _) if state.shown_overlay().is_some() => runner::map(position, state.finding()),
        (Puzzle::Chess2(position), _) if state.shown_overlay().is_some() => chess2::map(position),
        (Puzzle::Chess2(position), _) if state.shows_answer() => chess2::threats(position, state.spotlight(), true),
        _ if state.shows_answer() => solved(puzzle, &state.answer(), state.solution, state.player.step),
        (_, Mode::Build) => unsolved(puzzle),
        (Puzzle::Runner(position), Mode::Play) => runner::game(position, state),
        (Puzzle::Chess2(position), Mode::Play) => chess2::game(position, state),
        (_, Mode::Explain) => explain::step(state),
    };
    scene.numbering = state.numbering();
    let drawings = state.presentation.iter().flat_map(|presentation| presentation.drawings.now()).copied();
    let in_progress = match state.grabbed {
        Some(Grab::Arrow(from)) => state.pointed.map(|to| (from, to)),
        _ => None,
    };
    for (from, to) in drawings.chain(in_progress) {
        match (from == to, scene.size.contains(from) && scene.size.contains(to)) {
            (true, true) => scene.marks.push(Mark::Ring(from, Ink::Pen)),
            (false, true) => scene.arrow(from, to, Ink::Pen, Stroke::Bold),
            (_, false) => {}
        }
    }
    scene
}

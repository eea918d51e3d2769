use crate::Puzzle;
use crate::app::state::{LineStep, Moment, Search, State, Walkthrough};
use crate::board::Bitboard;
use crate::picture::{Ink, Mark, Scene, Sign, Stroke};
use crate::runner::explain::{Ending, Fate};

use super::{chess2, runner, solved, unsolved};

pub fn step(state: &State) -> Scene {
    match (&*state.walkthrough(), state.puzzle()) {
        (Walkthrough::Search(search), _) => search_step(search, state),
        (Walkthrough::Lines(steps), Puzzle::Chess2(position)) => match state.player.step.checked_sub(1) {
            Some(index) if index < steps.len() => line_step(&steps[index], position),
            Some(_) => chess2::threats(position, None, false),
            None => chess2::with_threatened(position, Bitboard::EMPTY),
        },
        (_, puzzle) => unsolved(puzzle),
    }
}

fn search_step(search: &Search, state: &State) -> Scene {
    let start = &search.trace.nodes[0].position;
    let rounds_to = |node| start.replay(&search.path(&search.trace.lineage(node)));
    if let Some(node) = state.inspected {
        let rounds = rounds_to(node);
        return runner::solution(start, &rounds, rounds.len());
    }
    match search.moment(state.player.step) {
        Moment::Start => runner::after(start, &[]),
        Moment::Expanding(node) => {
            let mut scene = runner::after(start, &rounds_to(node));
            let (from, moves) = (search.trace.nodes[node].position.hunter(), &search.trace.expansions[node].moves);
            for &(to, fate) in moves {
                // Arrows along one line would pile up, so a piece with many moves gets only the signs.
                if moves.len() <= 8 || fate == Fate::Wins {
                    scene.arrow(from, to, Sign::Fate(fate).look().0, Stroke::Bold);
                }
                scene.badge(to, Sign::Fate(fate));
            }
            scene
        }
        Moment::TracingBack(node) => {
            let (mut scene, at) = (runner::after(start, &rounds_to(node)), &search.trace.nodes[node]);
            runner::mark_path(&mut scene, &at.position.replay(&search.path(search.winning_from(node))), at.depth + 1);
            scene
        }
        Moment::End(Ending::Cut) if state.is_concealed() => runner::after(start, &[]),
        Moment::End(_) => solved(state.puzzle(), &state.answer(), 0, 0),
    }
}

fn line_step(step: &LineStep, position: &crate::chess2::Position) -> Scene {
    let mut scene = chess2::with_threatened(position, step.found);
    scene.marks.push(Mark::Ring(step.from, Ink::Blue));
    if let Some(line) = step.line {
        let ink = if line.hits { Ink::Red } else { Ink::Blue };
        scene.arrow(step.from, line.end, ink, if line.hits { Stroke::Bold } else { Stroke::Dashed });
        scene.marks.extend(
            line.squares().filter(|&square| square != line.end || !line.hits).map(|square| Mark::Landing(square, ink)),
        );
    }
    for square in step.added {
        scene.badge(square, Sign::Alert);
    }
    scene
}

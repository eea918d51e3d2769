//! The scenes of an exported picture.

use crate::app::state::{Answer, Export, State};
use crate::app::story::{question, verdict};
use crate::picture::Scene;

use super::{solved, unsolved};

pub struct Storyboard {
    pub captions: Vec<String>,
    /// Each scene with its time in hundredths of a second. A still picture has one.
    pub frames: Vec<(Scene, u16)>,
}

/// A GIF of a crowded board shows this many threats one by one.
const MOST_THREATS: usize = 24;

impl Storyboard {
    pub fn of(state: &State, export: Export) -> Self {
        let (puzzle, answer) = (state.puzzle(), state.answer());
        let has_solution = state.sharing.picture_has_solution || export == Export::Gif;
        let at = |step| solved(puzzle, &answer, state.solution, step);
        let mut frames = Vec::new();
        if export == Export::Gif {
            frames.push((unsolved(puzzle), 120));
            match &*answer {
                Answer::Wins(_, solutions) => {
                    (1..=solutions.moves()).for_each(|step| add_round(&mut frames, at(step.into())))
                }
                Answer::Threatened(squares) => {
                    frames.extend((1..=squares.len().min(MOST_THREATS)).map(|step| (at(step), 110)))
                }
                Answer::Impossible(_) => {}
            }
        }
        frames.push((if has_solution { at(0) } else { unsolved(puzzle) }, 300));
        frames.iter_mut().for_each(|(scene, _)| scene.numbering = state.numbering());

        let caption = state.words().say(&if has_solution { verdict(&answer) } else { question(puzzle).into() });
        Self {
            captions: [state.title().to_owned(), caption].into_iter().filter(|line| !line.is_empty()).collect(),
            frames,
        }
    }
}

/// The hunter's jump, the pawns' step, and a pause.
fn add_round(frames: &mut Vec<(Scene, u16)>, after: Scene) {
    let Some((before, _)) = frames.last() else { return };
    let before = Scene { marks: after.marks.clone(), ..before.clone() };
    for (hunter, pawns, time) in [(15, 0, 5), (50, 0, 5), (85, 0, 5), (100, 0, 20), (100, 50, 6)] {
        frames.push((before.towards(&after, hunter, pawns), time));
    }
    frames.push((after, 45));
}

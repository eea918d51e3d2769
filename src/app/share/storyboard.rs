//! The scenes of an exported picture.

use crate::Analysis;
use crate::app::offer::Picture;
use crate::app::puzzles;
use crate::app::reveal::Revealed;
use crate::picture::Scene;
use crate::words::{Phrase, Words};

/// A GIF of a crowded board shows this many threats one by one.
const MOST_THREATS: usize = 24;

pub struct Storyboard {
    captions: Vec<String>,
    words: Words,
    /// Each scene with its time in hundredths of a second. A still picture has one.
    frames: Vec<(Scene, u16)>,
}

impl Storyboard {
    fn new(frames: Vec<(Scene, u16)>, title: &str, caption: Phrase, words: Words) -> Self {
        let captions = [title.to_owned(), words.say(&caption).into()].into_iter().filter(|line| !line.is_empty());
        Self { captions: captions.collect(), words, frames }
    }

    pub fn still(Picture { puzzle, solution }: &Picture, has_solution: bool, title: &str, words: Words) -> Self {
        let (scene, caption) = match has_solution.then(|| Revealed::on_request(puzzle).answer()) {
            Some(answer) => (puzzles::solved(&answer, *solution, 0), puzzles::verdict(&answer)),
            None => (puzzles::unsolved(puzzle), puzzles::question(puzzle.kind())),
        };
        Self::new(vec![(scene, 0)], title, caption, words)
    }

    pub fn animated(Picture { puzzle, solution }: &Picture, title: &str, words: Words) -> Self {
        let answer = Revealed::on_request(puzzle).answer();
        let steps = (1..=puzzles::steps(&answer)).map(|step| puzzles::solved(&answer, *solution, step));
        let mut frames = vec![(puzzles::unsolved(puzzle), 120)];
        match answer {
            Analysis::Wins(..) | Analysis::Impossible(..) => steps.for_each(|after| add_round(&mut frames, after)),
            Analysis::Threats(..) => frames.extend(steps.take(MOST_THREATS).map(|scene| (scene, 110))),
        }
        frames.push((puzzles::solved(&answer, *solution, 0), 300));
        Self::new(frames, title, puzzles::verdict(&answer), words)
    }

    pub const fn frame_count(&self) -> usize {
        self.frames.len()
    }

    pub fn time_of(&self, frame: usize) -> u16 {
        self.frames[frame].1
    }

    pub fn svg(&self, frame: usize, pixels: i32) -> String {
        puzzles::labelled(self.frames[frame].0.clone(), self.words).file(&self.captions, pixels)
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

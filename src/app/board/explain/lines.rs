//! Chess 2, line by line. Step 0 is the bare board, step `n` is line `n - 1`, and one more step sums up.

use yew::Html;

use crate::app::board::parts::{Parts, Story};
use crate::app::puzzles::chess2;
use crate::app::widgets::group;
use crate::board::{Bitboard, Line, Square};
use crate::chess2::Position;
use crate::picture::{Ink, Mark, Scene, Sign, Stroke};
use crate::words::Words;

use super::{code, say};

pub struct Lines {
    position: Position,
    steps: Vec<LineStep>,
}

struct LineStep {
    from: Square,
    /// `None` for a kraken, which needs no lines.
    line: Option<Line>,
    /// The pieces found to be threatened up to and including this step, and those that this step adds.
    found: Bitboard,
    added: Bitboard,
}

impl Lines {
    pub fn new(position: Position) -> Self {
        let (mut steps, mut found) = (Vec::new(), Bitboard::EMPTY);
        for &(from, piece) in position.board().pieces() {
            let mut step = |line, hit: Bitboard| {
                steps.push(LineStep { from, line, found: found | hit, added: hit - found });
                found |= hit;
            };
            if piece.moves_anywhere() {
                step(None, position.occupied() - from.into());
            }
            for line in position.lines(from) {
                step(Some(line), position.occupied() & line.end.into());
            }
        }
        Self { position, steps }
    }

    pub const fn last_step(&self) -> usize {
        self.steps.len() + 1
    }

    /// The steps that finish a piece.
    pub fn chapter_ends(&self) -> Vec<usize> {
        let piece = |index: usize| self.steps.get(index).map(|step| step.from);
        (1..=self.steps.len()).filter(|&step| piece(step) != piece(step - 1)).collect()
    }

    pub fn view(&self, words: Words, step: usize, player: Html) -> Parts {
        let (scene, story, current) = match step.checked_sub(1).map(|index| self.steps.get(index)) {
            None => {
                let story = Story::new(say::lines_title(), vec![say::lines_start()]);
                (chess2::with_threatened(&self.position, Bitboard::EMPTY), story, 0)
            }
            Some(Some(step)) => {
                (self.scene(step), self.story(step), if step.line.is_none_or(|line| line.hits) { 2 } else { 1 })
            }
            Some(None) => {
                let found = self.steps.last().map_or(0, |step| step.found.len());
                (chess2::threats(&self.position, None), Story::new(say::threatened(found), vec![say::lines_done()]), 3)
            }
        };
        let lines =
            [(0, say::code_each_piece()), (1, say::code_follow()), (1, say::code_mark()), (0, say::code_count())];
        Parts { controls: group([code::listing(words, lines, current), player]), ..Parts::new(scene, story) }
    }

    fn scene(&self, step: &LineStep) -> Scene {
        let mut scene = chess2::with_threatened(&self.position, step.found);
        scene.marks.push(Mark::Ring(step.from, Ink::Blue));
        if let Some(line) = step.line {
            let (ink, stroke) = if line.hits { (Ink::Red, Stroke::Bold) } else { (Ink::Blue, Stroke::Dashed) };
            scene.arrow(step.from, line.end, ink, stroke);
            let landings = line.squares().filter(|&square| square != line.end || !line.hits);
            scene.marks.extend(landings.map(|square| Mark::Landing(square, ink)));
        }
        scene.marks.extend(step.added.map(|square| Mark::Badge(square, Sign::Alert)));
        scene
    }

    fn story(&self, step: &LineStep) -> Story {
        let piece_at = |square| chess2::piece_at(&self.position, square);
        let piece = piece_at(step.from);
        let detail = match step.line {
            None => say::line_everywhere(piece),
            Some(Line { end, hits: true, .. }) if step.added.is_empty() => say::line_counted(piece, piece_at(end)),
            Some(Line { end, hits: true, .. }) => say::line_threatens(piece, piece_at(end)),
            Some(Line { end, slides: true, .. }) => say::line_edge(piece, end),
            Some(Line { end, .. }) => say::line_empty(piece, end),
        };
        Story::new(say::so_far(step.found.len()), vec![detail])
    }
}

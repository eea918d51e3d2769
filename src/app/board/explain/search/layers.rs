//! How Horseplay's own solver works: its stages forwards, the walk back, and the path.

use std::fmt::Write;

use yew::prelude::*;

use crate::Analysis;
use crate::app::board::explain::code::{self, Line};
use crate::app::board::parts::{Parts, Story};
use crate::app::puzzles::{self, runner};
use crate::app::widgets::events::closest;
use crate::app::widgets::{Ui, drawn, group, row};
use crate::board::{Bitboard, Piece, Square};
use crate::picture::{Ink, Look, Mark, Scene, Sprite};
use crate::runner::Position;
use crate::runner::explain::{Layer, Layers};
use crate::words::{Phrase, Words};

use super::label::Dots;
use super::{say, tree};

/// The stages of one round that are drawn at once.
const ROWS: usize = 4;

pub struct Solving {
    start: Position,
    layers: Layers,
    /// The stages that the walk back keeps, the last first.
    kept: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Start,
    Forwards(usize),
    Back(usize),
    Over,
}

pub fn introduction() -> Story {
    Story::new(say::layers_title(), vec![say::layers_idea()])
}

/// `current` is the index of the line at work.
pub fn pseudocode(words: Words, current: usize) -> Html {
    let lines = [
        (0, say::code_each_stage()),
        (1, say::code_stage_won()),
        (1, say::code_drop_hopeless()),
        (1, say::code_move_at_once()),
        (0, say::code_walk_back()),
        (0, say::code_read_path()),
    ];
    code::view(
        words,
        (0..).zip(lines).map(|(index, (indent, code))| Line::new(indent, code, index == current)).collect(),
    )
}

impl Solving {
    pub fn new(start: Position, layers: Layers) -> Self {
        let kept = (0..layers.stages.len()).rev().filter(|&index| !layers.stages[index].winning.is_empty());
        // The winning stage is where the walk back starts from, and has had its step.
        Self { start, kept: kept.skip(1).collect(), layers }
    }

    pub const fn stages(&self) -> usize {
        self.layers.stages.len()
    }

    pub const fn last_step(&self) -> usize {
        self.stages() + self.kept.len() + 1
    }

    fn phase(&self, step: usize) -> Phase {
        let Some(index) = step.checked_sub(1) else { return Phase::Start };
        let Some(back) = index.checked_sub(self.stages()) else { return Phase::Forwards(index) };
        self.kept.get(back).map_or(Phase::Over, |&index| Phase::Back(index))
    }

    /// Its message is the step to go to.
    pub fn view(&self, ui: &Ui<usize>, step: usize, answer: Option<&Analysis>, player: Html) -> Parts {
        let phase = self.phase(step);
        let (scene, story, line) = match phase {
            Phase::Start => (runner::after(&self.start, &[]), introduction(), 0),
            Phase::Forwards(index) => {
                let stage = &self.layers.stages[index];
                (self.scene(stage, stage.hunters), self.forwards(index), if stage.pawns.is_empty() { 1 } else { 3 })
            }
            Phase::Back(index) => {
                let stage = &self.layers.stages[index];
                let detail = say::kept_squares(stage.winning.len(), stage.hunters.len(), named(stage.winning));
                (
                    self.scene(stage, stage.winning),
                    Story::new(say::walking_back(stage.round, stage.pawns.len()), vec![detail]),
                    4,
                )
            }
            Phase::Over => {
                let rounds = self.start.replay(self.layers.path.as_deref().unwrap_or_default());
                (
                    runner::solution(&self.start, &rounds, 0),
                    self.ending(answer),
                    if self.layers.path.is_some() { 5 } else { 0 },
                )
            }
        };
        let onclick =
            ui.on(|event: MouseEvent| closest(&event, "[data-step]")?.get_attribute("data-step")?.parse().ok());
        let chart = html! {
            <div class="forest">
                <div class="tree" role="img" aria-label={ui.label(say::layers_chart())} {onclick}>{drawn(self.chart(ui.words, phase))}</div>
            </div>
        };
        Parts {
            controls: group([row("stage", [chart]), row("transport", [player])]),
            footer: pseudocode(ui.words, line),
            ..Parts::new(scene, story)
        }
    }

    fn forwards(&self, index: usize) -> Story {
        let stage = &self.layers.stages[index];
        let detail = match stage.hunters.len() {
            _ if stage.pawns.is_empty() => say::first_stage_won(),
            1 => say::one_square(named(stage.hunters)),
            count => say::many_squares(count, named(stage.hunters)),
        };
        Story::new(say::stage_at(index + 1, stage.round, stage.pawns.len()), vec![detail])
    }

    fn ending(&self, answer: Option<&Analysis>) -> Story {
        let positions = self.layers.stages.iter().map(|stage| stage.hunters.len()).sum();
        let outcome = match &self.layers.path {
            Some(path) if path.is_empty() => say::won_in_no_steps(),
            Some(path) => say::path_read_off(Phrase::joined(", ", path.iter().copied())),
            None if self.stages() == 0 => say::lost_at_a_glance(),
            None => say::no_stage_wins(),
        };
        let work = answer.filter(|_| self.stages() > 1).map(|_| say::stages_for(self.stages(), positions));
        Story::new(
            answer.map_or_else(say::solver_is_done, puzzles::verdict),
            [outcome].into_iter().chain(work).collect(),
        )
    }

    fn scene(&self, stage: &Layer, lit: Bitboard) -> Scene {
        let pawn = |square: Square| {
            Sprite::new(
                square,
                Piece::Pawn,
                if square.rank() == 0 && stage.round > 0 { Look::Crowned } else { Look::Plain },
            )
        };
        let mut scene =
            Scene { goal_row: true, sprites: stage.pawns.map(pawn).collect(), ..Scene::empty(self.start.size()) };
        scene.marks.extend((stage.hunters - lit).map(|square| Mark::Landing(square, Ink::Grey)));
        scene.marks.extend(lit.map(|square| Mark::Tint(square, Ink::Blue)));
        // A hunter on each of a hundred squares would be slow to draw, and no clearer than a dot.
        if lit.len() <= 32 {
            scene.sprites.extend(lit.map(|square| Sprite::new(square, self.start.piece(), Look::Hunter)));
        } else {
            scene.marks.extend(lit.map(|square| Mark::Landing(square, Ink::Blue)));
        }
        scene
    }

    /// A column for each round, with a small board for each of its stages so far.
    fn chart(&self, words: Words, phase: Phase) -> String {
        let stages = &self.layers.stages;
        let (reached, current, walked) = match phase {
            Phase::Start => (stages.len().min(1), None, usize::MAX),
            Phase::Forwards(index) => (index + 1, Some(index), usize::MAX),
            Phase::Back(index) => (stages.len(), Some(index), index),
            Phase::Over => (stages.len(), None, if self.layers.path.is_some() { 0 } else { usize::MAX }),
        };
        let mut rounds = vec![Vec::new(); 5];
        for (index, stage) in stages[..reached].iter().enumerate() {
            rounds.resize(rounds.len().max(usize::from(stage.round) + 1), Vec::new());
            rounds[usize::from(stage.round)].push(index);
        }
        let (dots, mut columns) = (Dots::new(&self.start), String::new());
        for round in &rounds {
            let is_of_note =
                |&index: &usize| Some(index) == current || (index >= walked && !stages[index].winning.is_empty());
            let anchor = round.iter().position(is_of_note).unwrap_or(round.len());
            let shown = &round[(anchor + 1).min(round.len()).saturating_sub(ROWS)..];
            columns += "<div>";
            for &index in shown.iter().take(ROWS) {
                let class = match index {
                    _ if Some(index) == current => "current",
                    _ if index >= walked && stages[index].winning.is_empty() => "dropped",
                    _ if index >= walked => "kept",
                    _ => "",
                };
                let stage = &stages[index];
                let lit = if index >= walked { stage.winning } else { stage.hunters };
                let (board, dots) = (self.thumbnail(stage, lit), dots.drawn(stage.pawns, stage.round));
                let _ = write!(columns, "<figure class='{class}' data-step='{}'>{board}{dots}</figure>", index + 1);
            }
            if round.len() > ROWS {
                let _ = write!(columns, "<small>+{}</small>", round.len() - ROWS);
            }
            columns += "</div>";
        }
        let (count, focus) = (rounds.len(), current.map_or(0, |index| stages[index].round));
        let headings = tree::headings(words, count as u8);
        format!(
            "<div class='strip stages' style='--columns:{count};--focus:{focus};--dots:{}'>{headings}<div>{columns}</div></div>",
            dots.width()
        )
    }

    fn thumbnail(&self, stage: &Layer, lit: Bitboard) -> String {
        let side = self.start.size().side();
        let path = |squares: Bitboard| {
            squares.map(|square| format!("M{} {}h0", square.file(), side - 1 - square.rank())).collect::<String>()
        };
        let (others, lit, pawns) = (path(stage.hunters - lit), path(lit), path(stage.pawns));
        format!(
            "<svg viewBox='-.5 -.5 {side} {side}'><path d='{others}'/><path class='lit' d='{lit}'/><path class='pawns' d='{pawns}'/></svg>"
        )
    }
}

fn named(squares: Bitboard) -> Phrase {
    Phrase::Joined(", ", crate::prose::abridged(squares.map(Phrase::from).collect()))
}

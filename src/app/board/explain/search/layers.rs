//! How Horseplay's own solver works: its stages forwards, the walk back, and the path.

use std::fmt::Write;

use yew::prelude::*;

use crate::Analysis;
use crate::app::board::explain::code;
use crate::app::board::parts::{Parts, Story};
use crate::app::puzzles::{self, runner};
use crate::app::widgets::events::number_in;
use crate::app::widgets::{Ui, drawn};
use crate::board::{Bitboard, Piece, Square};
use crate::picture::{Ink, Look, Mark, Scene, Sprite};
use crate::runner::Position;
use crate::runner::explain::{Layer, Layers};
use crate::words::{Phrase, Words};

use super::label::{DotPaths, Dots};
use super::strip::{self, Strip};
use super::{say, stage};

/// The stages of one round that are drawn at once.
const ROWS: usize = 4;
/// A small board's side, and the height that it takes with its dots.
const SIDE: u32 = 64;
const ROW: u32 = 85;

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
    code::listing(words, lines, current)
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
        let onclick = ui.on(|event: MouseEvent| number_in(&event, "data-step"));
        let chart = html! {
            <div class="forest">
                <div class="tree" role="img" aria-label={ui.label(say::layers_chart())} {onclick}>{drawn(self.chart(ui.words, phase))}</div>
            </div>
        };
        Parts {
            controls: stage::view("stage", chart, player, Html::default()),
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
        let mut rounds = vec![Vec::new()];
        for (index, stage) in stages[..reached].iter().enumerate() {
            rounds.resize(rounds.len().max(usize::from(stage.round) + 1), Vec::new());
            rounds[usize::from(stage.round)].push(index);
        }
        let last_seen = current.map_or(u8::MAX, |index| stages[index].round + 1);
        let (strip, mut body) = (Strip { columns: rounds.len() as u8, width: SIDE, last_seen }, String::new());
        let (dots, mut dot_paths) = (Dots::new(&self.start), DotPaths::default());
        for (column, round) in (0..).zip(&rounds) {
            let is_of_note =
                |&index: &usize| Some(index) == current || (index >= walked && !stages[index].winning.is_empty());
            let anchor = round.iter().position(is_of_note).unwrap_or(round.len());
            let shown = &round[(anchor + 1).min(round.len()).saturating_sub(ROWS)..][..round.len().min(ROWS)];
            let (left, mut top) = (strip.left(column), strip::TOP + (ROWS - shown.len()) as u32 * ROW / 2);
            for &index in shown {
                let stage = &stages[index];
                let (class, lit) = match index {
                    _ if Some(index) == current && index < walked => ("current", stage.hunters),
                    _ if Some(index) == current => ("current", stage.winning),
                    _ if index < walked => ("", stage.hunters),
                    _ if stage.winning.is_empty() => ("dropped", stage.winning),
                    _ => ("kept", stage.winning),
                };
                let (step, board) = (index + 1, self.thumbnail(stage, lit));
                let _ = write!(
                    body,
                    "<g class='thumbnail {class}' data-step='{step}' transform='translate({left} {top})'>{board}</g>"
                );
                dots.add(&mut dot_paths, stage.pawns, stage.round, (left + (SIDE - dots.width()) / 2, top + SIDE + 10));
                top += ROW;
            }
            if round.len() > ROWS {
                let _ = write!(
                    body,
                    "<text class='headings' x='{}' y='{}'>+{}</text>",
                    left + SIDE / 2,
                    top + 10,
                    round.len() - ROWS
                );
            }
        }
        strip.drawn(words, &format!("{body}{dot_paths}"))
    }

    fn thumbnail(&self, stage: &Layer, lit: Bitboard) -> String {
        let (side, scale) = (self.start.size().side(), SIDE / u32::from(self.start.size().side()));
        let path = |squares: Bitboard| {
            squares.map(|square| format!("M{}.5 {}.5h0", square.file(), side - 1 - square.rank())).collect::<String>()
        };
        let (others, lit, pawns) = (path(stage.hunters - lit), path(lit), path(stage.pawns));
        format!(
            "<rect width='{SIDE}' height='{SIDE}' rx='3'/><g transform='scale({scale})'><path d='{others}'/>\
            <path class='lit' d='{lit}'/><path class='pawns' d='{pawns}'/></g>"
        )
    }
}

fn named(squares: Bitboard) -> Phrase {
    Phrase::joined(", ", crate::prose::abridged::<Phrase>(squares.map(Phrase::from).collect()))
}

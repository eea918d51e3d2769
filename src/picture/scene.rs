use crate::board::{Bitboard, Size, Square};
use crate::formats::Numbering;

use super::mark::{Arrow, Ink, Mark, Sign, Stroke};
use super::sprite::{Look, Sprite};

/// Everything on a board at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub size: Size,
    pub numbering: Numbering,
    /// Whether the last row is marked as the pawns' goal.
    pub goal_row: bool,
    /// What that row is called. A small picture goes without.
    pub goal_label: String,
    pub sprites: Vec<Sprite>,
    pub marks: Vec<Mark>,
}

impl Scene {
    pub const fn empty(size: Size) -> Self {
        Self {
            size,
            numbering: Numbering::Chess,
            goal_row: false,
            goal_label: String::new(),
            sprites: Vec::new(),
            marks: Vec::new(),
        }
    }

    /// The squares where a piece can be seen.
    pub fn occupied(&self) -> Bitboard {
        self.sprites.iter().filter(|sprite| sprite.shown().is_some()).map(|sprite| sprite.square).collect()
    }

    /// The squares where anything like a piece is drawn, however faintly.
    pub fn covered(&self) -> Bitboard {
        self.sprites.iter().filter(|sprite| sprite.look != Look::Caught).map(|sprite| sprite.square).collect()
    }

    pub fn arrow(&mut self, from: Square, to: Square, ink: Ink, stroke: Stroke) {
        self.marks.push(Mark::Arrow(Arrow { from, to, ink, stroke }));
    }

    /// The teacher's arrow, or their circle where both squares are the same.
    pub fn draw_by_hand(&mut self, tail: Square, head: Square) {
        if tail == head {
            self.marks.push(Mark::Ring(tail, Ink::Pen));
        } else {
            self.arrow(tail, head, Ink::Pen, Stroke::Bold);
        }
    }

    pub fn badge(&mut self, square: Square, sign: Sign) {
        self.marks.push(Mark::Badge(square, sign));
    }

    /// A frame on the way to `after`: hunters have gone `hunter` percent of their way, and the rest `others` percent.
    pub fn towards(&self, after: &Self, hunter: i32, others: i32) -> Self {
        let mut frame = self.clone();
        for (sprite, goal) in frame.sprites.iter_mut().zip(&after.sprites) {
            let percent = if sprite.look == Look::Hunter { hunter } else { others };
            let way = |from: u8, to: u8| (i32::from(to) - i32::from(from)) * percent;
            sprite.drift =
                (way(sprite.square.file(), goal.square.file()), way(goal.square.rank(), sprite.square.rank()));
            if goal.look == Look::Caught && hunter == 100 {
                sprite.look = Look::Caught;
            }
        }
        frame
    }
}

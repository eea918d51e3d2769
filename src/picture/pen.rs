//! Arrows, badges and the other marks, below and above the pieces.

use std::fmt::Display;

use crate::board::{Bitboard, Size, Square};

use super::batch::{Batch, Depth};
use super::board::centre;
use super::{Arrow, Ink, Mark, Scene, Stroke, Theme};

pub(super) struct Pen {
    batch: Batch,
    size: Size,
    theme: Theme,
    occupied: Bitboard,
    /// The square of each badge so far.
    badged: Vec<Square>,
}

impl Pen {
    pub fn new(scene: &Scene, theme: Theme) -> Self {
        let occupied = scene.sprites.iter().filter(|sprite| sprite.shown().is_some()).map(|sprite| sprite.square);
        Self { batch: Batch::default(), size: scene.size, theme, occupied: occupied.collect(), badged: Vec::new() }
    }

    pub fn below_pieces(mut self, marks: &[Mark]) -> Batch {
        for mark in marks {
            match *mark {
                Mark::Tint(square, ink) => self.wash(square, self.theme.ink(ink), 22),
                Mark::Value { square, ink, strength, .. } => self.wash(square, self.theme.ink(ink), strength),
                Mark::Descent { from, to } => self.descent(from, to),
                Mark::Arrow(arrow) if arrow.stroke == Stroke::Faint => self.arrow(arrow),
                _ => {}
            }
        }
        self.batch
    }

    pub fn above_pieces(mut self, marks: &[Mark]) -> Batch {
        let (size, theme) = (self.size, self.theme);
        for mark in marks {
            match *mark {
                Mark::Arrow(arrow) if arrow.stroke != Stroke::Faint => self.arrow(arrow),
                Mark::Ring(square, ink) => {
                    self.circle(Depth::Line, centre(square, size), 45, ("none", theme.ink(ink), 8))
                }
                Mark::Veil(square) => self.wash(square, theme.squares().0, 68),
                Mark::Target(square) => self.target(square),
                Mark::Landing(square, ink) => {
                    self.circle(Depth::Disc, centre(square, size), 13, ("#fff", theme.ink(ink), 7))
                }
                Mark::Value { square, number, .. } => self.value(square, number),
                Mark::Badge(square, sign) => self.badge(square, &sign, sign.look()),
                _ => {}
            }
        }
        self.batch
    }

    fn wash(&mut self, square: Square, ink: &str, percent: u8) {
        let (x, y) = centre(square, self.size);
        let look = format_args!(r#"fill="{ink}" fill-opacity=".{percent:02}""#);
        self.batch.add(Depth::Wash, look, format_args!("M{x} {y}m-50-50h100v100h-100z"));
    }

    fn circle(&mut self, depth: Depth, (x, y): (i32, i32), r: i32, (fill, stroke, width): (&str, &str, i32)) {
        let look = format_args!(r#"fill="{fill}" stroke="{stroke}" stroke-width="{width}""#);
        self.batch.add(depth, look, format_args!("M{} {y}A{r} {r} 0 0 0 {} {y}A{r} {r} 0 0 0 {0} {y}z", x - r, x + r));
    }

    fn text(&mut self, (x, y): (i32, i32), height: i32, fill: &str, text: &dyn Display) {
        let baseline = y + height * 36 / 100;
        let look = format_args!(r#"font-size="{height}" fill="{fill}""#);
        self.batch.add(Depth::Text, look, format_args!(r#"<tspan x="{x}" y="{baseline}">{text}</tspan>"#));
    }

    /// A length that is larger on the large board, whose squares are shown at half the size.
    fn scaled(&self, length: i32) -> i32 {
        if self.size == Size::Large { length * 3 / 2 } else { length }
    }

    fn target(&mut self, square: Square) {
        let (centre, ink) = (centre(square, self.size), self.theme.ink(Ink::Blue));
        let (radius, look) =
            if self.occupied.contains(square) { (45, ("none", ink, 6)) } else { (self.scaled(11), (ink, "none", 0)) };
        self.circle(Depth::Wash, centre, radius, look);
    }

    fn descent(&mut self, from: Square, to: Square) {
        let ((x, top), (_, bottom)) = (centre(from, self.size), centre(to, self.size));
        let (grey, width) = (self.theme.ink(Ink::Grey), self.scaled(4));
        let look = format_args!(
            r#"stroke="{grey}" stroke-opacity=".7" stroke-width="{width}" stroke-dasharray="{width} {}""#,
            width * 2
        );
        self.batch.add(Depth::Line, look, format_args!("M{x} {}V{}", top + 48, bottom - 34));
    }

    fn value(&mut self, square: Square, number: Option<u8>) {
        let (text, fill): (&dyn Display, _) = number.as_ref().map_or((&'–', "#6b746e"), |number| (number, "#111a24"));
        if self.occupied.contains(square) {
            self.badge(square, text, (Ink::Grey, false));
        } else {
            self.text(centre(square, self.size), self.scaled(33), fill, text);
        }
    }

    fn badge(&mut self, square: Square, text: &dyn Display, (ink, filled): (Ink, bool)) {
        const CORNERS: [(i32, i32); 4] = [(1, -1), (-1, -1), (1, 1), (-1, 1)];
        let ((x, y), ink) = (centre(square, self.size), self.theme.ink(ink));
        let earlier = self.badged.iter().filter(|&&other| other == square).count();
        self.badged.push(square);
        let (place, radius) = match (earlier + usize::from(self.occupied.contains(square))).checked_sub(1) {
            None => ((x, y), self.scaled(20)),
            Some(corner) => {
                let ((right, down), radius) = (CORNERS[corner % 4], self.scaled(17).min(22));
                ((x + right * (50 - radius), y + down * (50 - radius)), radius)
            }
        };
        let (fill, letters) = if filled { (ink, "#fff") } else { ("#fff", ink) };
        self.circle(Depth::Disc, place, radius, (fill, ink, self.scaled(3)));
        self.text(place, radius * 6 / 5, letters, text);
    }

    fn arrow(&mut self, Arrow { from, to, ink, stroke }: Arrow) {
        let point = |square| {
            let (x, y) = centre(square, self.size);
            Point(x as f32, y as f32)
        };
        let (width, opacity) = match (stroke, ink) {
            (Stroke::Faint, _) => (self.scaled(4), ".4"),
            (_, Ink::Pen) => (self.scaled(13), ".8"),
            _ => (self.scaled(7), ".85"),
        };
        // Arrows stop short of whatever stands at their ends.
        let clearance = |square| if self.occupied.contains(square) { 38 } else { self.scaled(22) } as f32;
        let (start, end) = (point(from), point(to));
        let bow = if stroke == Stroke::Curved { (start.distance(end) * 0.12).min(60.0) } else { 0.0 };
        let bend = start.towards(end, start.distance(end) / 2.0).beside(end, bow);
        let (start, tip) = (start.towards(bend, clearance(from)), end.towards(bend, clearance(to)));
        let head = (width as f32 * 2.8).min(start.distance(tip));
        // The bend of a short arrow can lie under its head, so the head takes its direction from the square.
        let neck = tip.towards(end, -head);
        let bend = if bow > 0.0 && bend.distance(end) > neck.distance(end) { bend } else { neck };
        let (left, right) = (neck.beside(end, head * 0.55), neck.beside(end, -head * 0.55));
        let (ink, dashes) = (self.theme.ink(ink), if stroke == Stroke::Dashed { "20 12" } else { "none" });
        let shaft = format_args!(
            r#"fill="none" stroke="{ink}" stroke-opacity="{opacity}" stroke-width="{width}" stroke-dasharray="{dashes}""#
        );
        self.batch.add(Depth::Line, shaft, format_args!("M{start}Q{bend} {neck}"));
        self.batch.add(
            Depth::Line,
            format_args!(r#"fill="{ink}" fill-opacity="{opacity}""#),
            format_args!("M{tip}L{left} {right}Z"),
        );
    }
}

#[derive(Clone, Copy)]
struct Point(f32, f32);

impl Point {
    fn distance(self, other: Self) -> f32 {
        let (x, y) = (other.0 - self.0, other.1 - self.1);
        (x * x + y * y).sqrt()
    }

    fn towards(self, other: Self, length: f32) -> Self {
        let share = length / self.distance(other);
        Self(self.0 + (other.0 - self.0) * share, self.1 + (other.1 - self.1) * share)
    }

    /// So far to the side of the way to `other`.
    fn beside(self, other: Self, length: f32) -> Self {
        let ahead = self.towards(other, length);
        Self(self.0 - (ahead.1 - self.1), self.1 + (ahead.0 - self.0))
    }
}

impl std::fmt::Display for Point {
    /// Whole units are finer than a pixel, and keep float formatting out of the page's download.
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", (self.0 + 0.5) as i32, (self.1 + 0.5) as i32)
    }
}

//! Arrows, badges and the other marks, below and above the pieces.

use crate::board::{Bitboard, Piece, Size, Square};

use super::board::centre;
use super::pieces::figure;
use super::svg::{escape, put};
use super::{Arrow, Ink, Look, Mark, Scene, Stroke, Theme};

pub(super) struct Pen<'a> {
    svg: &'a mut String,
    size: Size,
    theme: Theme,
    occupied: Bitboard,
}

impl<'a> Pen<'a> {
    pub fn new(svg: &'a mut String, scene: &Scene, theme: Theme) -> Self {
        let occupied = scene.sprites.iter().filter(|sprite| sprite.shown().is_some()).map(|sprite| sprite.square);
        Self { svg, size: scene.size, theme, occupied: occupied.collect() }
    }

    pub fn below_pieces(mut self, marks: &[Mark]) {
        for mark in marks {
            match *mark {
                Mark::Tint(square, ink) => self.wash(square, ink, 22),
                Mark::Value { square, ink, strength, .. } => self.wash(square, ink, strength),
                Mark::Descent { from, to } => self.descent(from, to),
                Mark::Arrow(arrow) if arrow.stroke == Stroke::Faint => self.arrow(arrow),
                _ => {}
            }
        }
    }

    pub fn above_pieces(mut self, marks: &[Mark]) {
        for mark in marks {
            match *mark {
                Mark::Arrow(arrow) if arrow.stroke != Stroke::Faint => self.arrow(arrow),
                Mark::Ring(square, ink) => self.circle(centre(square, self.size), 45, "none", self.theme.ink(ink), 8),
                Mark::Target(square) => self.target(square),
                _ => {}
            }
        }
        // Text and landings go last, where no arrow crosses them.
        let mut badged = Vec::new();
        for mark in marks {
            match *mark {
                Mark::Landing(square, ink) => {
                    self.circle(centre(square, self.size), 13, "#fff", self.theme.ink(ink), 7)
                }
                Mark::Value { square, ref text, .. } => self.value(square, text),
                Mark::Badge { square, ref text, ink, filled } => {
                    let earlier = badged.iter().filter(|&&other| other == square).count();
                    self.badge(square, earlier, text, ink, filled);
                    badged.push(square);
                }
                _ => {}
            }
        }
    }

    fn wash(&mut self, square: Square, ink: Ink, percent: u8) {
        let ((x, y), ink) = (centre(square, self.size), self.theme.ink(ink));
        put!(self.svg, r#"<path d="M{} {}h100v100h-100z" fill="{ink}" opacity=".{percent:02}"/>"#, x - 50, y - 50);
    }

    fn circle(&mut self, (x, y): (i32, i32), radius: i32, fill: &str, stroke: &str, width: i32) {
        put!(
            self.svg,
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>"#
        );
    }

    fn text(&mut self, (x, y): (i32, i32), height: i32, fill: &str, text: &str) {
        put!(
            self.svg,
            r#"<text x="{x}" y="{y}" dy=".36em" font-size="{height}" font-weight="700" text-anchor="middle" fill="{fill}">{}</text>"#,
            escape(text)
        );
    }

    /// A length that is larger on the large board, whose squares are shown at half the size.
    fn scaled(&self, length: i32) -> i32 {
        if self.size == Size::Large { length * 3 / 2 } else { length }
    }

    fn target(&mut self, square: Square) {
        let (centre, ink) = (centre(square, self.size), self.theme.ink(Ink::Blue));
        self.svg.push_str(r#"<g class="late" opacity=".62">"#);
        if self.occupied.contains(square) {
            self.circle(centre, 44, "none", ink, 9);
        } else {
            self.circle(centre, self.scaled(13), ink, "none", 0);
        }
        self.svg.push_str("</g>");
    }

    fn descent(&mut self, from: Square, to: Square) {
        if from == to {
            return;
        }
        let ((x, top), (_, bottom)) = (centre(from, self.size), centre(to, self.size));
        let (grey, width) = (self.theme.ink(Ink::Grey), self.scaled(4));
        put!(
            self.svg,
            r#"<path d="M{x} {}V{}" stroke="{grey}" stroke-width="{width}" stroke-linecap="round" stroke-dasharray=".1 {}" opacity=".7"/>"#,
            top + 48,
            bottom - 34,
            width * 3
        );
        if !self.occupied.contains(to) {
            let placed = format!(r#"opacity=".38" transform="matrix(.86 0 0 .86 {} {})""#, x - 43, bottom - 43);
            self.svg.push_str(&figure(Piece::Pawn, Look::Plain, self.theme, &placed));
        }
    }

    fn value(&mut self, square: Square, text: &str) {
        if self.occupied.contains(square) {
            self.badge(square, 0, text, Ink::Grey, false);
        } else {
            self.text(centre(square, self.size), self.scaled(36), "#111a24", text);
        }
    }

    fn badge(&mut self, square: Square, earlier: usize, text: &str, ink: Ink, filled: bool) {
        const CORNERS: [(i32, i32); 4] = [(1, -1), (-1, -1), (1, 1), (-1, 1)];
        let ((x, y), ink) = (centre(square, self.size), self.theme.ink(ink));
        let (place, radius) = match (earlier + usize::from(self.occupied.contains(square))).checked_sub(1) {
            None => ((x, y), self.scaled(20)),
            Some(corner) => {
                let ((right, down), radius) = (CORNERS[corner % 4], self.scaled(17));
                ((x + right * (48 - radius), y + down * (48 - radius)), radius)
            }
        };
        let (fill, letters) = if filled { (ink, "#fff") } else { ("#fff", ink) };
        self.circle(place, radius, fill, ink, self.scaled(3));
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
        let (ink, dashes) = (self.theme.ink(ink), if stroke == Stroke::Dashed { "10 16" } else { "none" });
        put!(
            self.svg,
            r#"<g opacity="{opacity}"><path d="M{start}Q{bend} {neck}" fill="none" stroke="{ink}" stroke-width="{width}" stroke-linecap="round" stroke-dasharray="{dashes}"/><path d="M{tip}L{left} {right}Z" fill="{ink}"/></g>"#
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

//! Arrows, badges and the other marks, below and above the pieces.

use std::fmt::Display;

use crate::board::{Bitboard, Size, Square};

use super::board::centre;
use super::mark::{Arrow, Ink, Mark, Stroke};
use super::point::Point;
use super::scene::Scene;
use super::shape::{Depth, Label, Paint, Shape, Shapes};
use super::theme::Theme;

/// A square's centre or one of its corners, as steps right and down.
type Place = (i32, i32);
const CENTRE: Place = (0, 0);
/// In the order that badges take them.
const PLACES: [Place; 5] = [CENTRE, (1, -1), (-1, -1), (1, 1), (-1, 1)];

pub(super) struct Pen {
    shapes: Shapes,
    size: Size,
    theme: Theme,
    occupied: Bitboard,
    /// The squares that badges and arrows keep clear of.
    covered: Bitboard,
    /// The places that badges and arrowheads have taken so far.
    taken: Vec<(Square, Place)>,
}

impl Pen {
    pub fn new(scene: &Scene, theme: Theme) -> Self {
        let (size, occupied) = (scene.size, scene.occupied());
        // On the large board a badge in a corner is hard to read, so it hides a faint pawn instead.
        let covered = if size == Size::Small { scene.covered() } else { occupied };
        Self { shapes: Shapes::default(), size, theme, occupied, covered, taken: Vec::new() }
    }

    pub fn below_pieces(mut self, marks: &[Mark]) -> Vec<Shape> {
        for mark in marks {
            match *mark {
                Mark::Tint(square, ink) => self.wash(square, self.theme.ink(ink), 22),
                Mark::Value { square, ink, strength, .. } => self.wash(square, self.theme.ink(ink), strength),
                Mark::Descent { from, to } => self.descent(from, to),
                _ => {}
            }
        }
        self.shapes.finish()
    }

    pub fn above_pieces(mut self, marks: &[Mark]) -> Vec<Shape> {
        let (size, theme) = (self.size, self.theme);
        for mark in marks {
            match *mark {
                Mark::Arrow(arrow) => self.arrow(arrow, marks.iter().any(|other| arrow.is_met_by(other))),
                Mark::Ring(square, ink) => {
                    self.circle(Depth::Line, centre(square, size), 45, Paint::stroked(theme.ink(ink), 8))
                }
                Mark::Veil(square) => self.wash(square, theme.squares().0, 68),
                Mark::StepDown(square) => self.chevron(square),
                Mark::Target(square) => self.target(square),
                Mark::Landing(square, ink) => self.circle(
                    Depth::Disc,
                    centre(square, size),
                    13,
                    Paint { fill: "#fff", ..Paint::stroked(theme.ink(ink), 7) },
                ),
                Mark::Value { square, number, .. } => self.value(square, number),
                Mark::Badge(square, sign) => self.badge(square, &sign, sign.look()),
                _ => {}
            }
        }
        self.shapes.finish()
    }

    fn wash(&mut self, square: Square, ink: &'static str, opacity: u8) {
        let (x, y) = centre(square, self.size);
        let paint = Paint { opacity, ..Paint::filled(ink) };
        self.shapes.add_path(Depth::Wash, paint, format_args!("M{x} {y}m-50-50h100v100h-100z"));
    }

    fn circle(&mut self, depth: Depth, (x, y): (i32, i32), r: i32, paint: Paint) {
        let outline = format_args!("M{} {y}A{r} {r} 0 0 0 {} {y}A{r} {r} 0 0 0 {0} {y}z", x - r, x + r);
        self.shapes.add_path(depth, paint, outline);
    }

    fn text(&mut self, (x, y): (i32, i32), height: i32, fill: &'static str, text: &dyn Display) {
        self.shapes.add_text(fill, height, Label { x, y: y + height * 36 / 100, text: text.to_string() });
    }

    /// A length that is larger on the large board, whose squares are shown at half the size.
    fn scaled(&self, length: i32) -> i32 {
        if self.size == Size::Large { length * 3 / 2 } else { length }
    }

    fn target(&mut self, square: Square) {
        let (centre, ink) = (centre(square, self.size), self.theme.ink(Ink::Blue));
        let (radius, paint) = if self.occupied.contains(square) {
            (45, Paint::stroked(ink, 6))
        } else {
            (self.scaled(11), Paint::filled(ink))
        };
        self.circle(Depth::Wash, centre, radius, paint);
    }

    fn descent(&mut self, from: Square, to: Square) {
        let ((x, top), (_, bottom)) = (centre(from, self.size), centre(to, self.size));
        let (grey, width) = (self.theme.ink(Ink::Grey), self.scaled(4));
        let paint = Paint { opacity: 70, dashes: Some((width, width * 2)), ..Paint::stroked(grey, width) };
        self.shapes.add_path(Depth::Line, paint, format_args!("M{x} {}V{}", top + 48, bottom - 34));
    }

    fn chevron(&mut self, square: Square) {
        let (x, y) = centre(square, self.size);
        let paint = Paint::stroked(self.theme.ink(Ink::Grey), self.scaled(6));
        self.shapes.add_path(Depth::Line, paint, format_args!("M{x} {y}m-13 44l13 13 13-13"));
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
        let ((x, y), ink) = (centre(square, self.size), self.theme.ink(ink));
        let mut places = PLACES.into_iter().skip(self.covered.contains(square).into());
        let (right, down) = places.find(|&place| !self.taken.contains(&(square, place))).unwrap_or(PLACES[1]);
        self.taken.push((square, (right, down)));
        let radius = if (right, down) == CENTRE { self.scaled(20) } else { self.scaled(17).min(22) };
        let place = (x + right * (50 - radius), y + down * (50 - radius));
        let (fill, letters) = if filled { (ink, "#fff") } else { ("#fff", ink) };
        self.circle(Depth::Disc, place, radius, Paint { fill, ..Paint::stroked(ink, self.scaled(3)) });
        self.text(place, radius * 6 / 5, letters, text);
    }

    fn arrow(&mut self, Arrow { from, to, ink, stroke }: Arrow, keeps_aside: bool) {
        let point = |square| {
            let (x, y) = centre(square, self.size);
            Point(x as f32, y as f32)
        };
        let (width, opacity) = match (stroke, ink) {
            (Stroke::Faint, _) => (self.scaled(5), 90),
            (_, Ink::Pen) => (self.scaled(13), 80),
            _ => (self.scaled(7), 85),
        };
        // Arrows stop short of whatever stands at their ends.
        let around_piece =
            if stroke == Stroke::Curved { 38.0 } else { (point(from).distance(point(to)) * 0.32).min(49.0) };
        let clearance = |square| if self.covered.contains(square) { around_piece } else { self.scaled(22) as f32 };
        let (aside, start, end) = (if keeps_aside { 14.0 } else { 0.0 }, point(from), point(to));
        let (start, end) = (start.beside(end, aside), end.beside(start, -aside));
        let bow = if stroke == Stroke::Curved { (start.distance(end) * 0.12).min(60.0) } else { 0.0 };
        let bend = start.towards(end, start.distance(end) / 2.0).beside(end, bow);
        let (start, tip) = (start.towards(bend, clearance(from)), end.towards(bend, clearance(to)));
        self.taken.push((to, (if tip.0 > end.0 { 1 } else { -1 }, if tip.1 > end.1 { 1 } else { -1 })));
        let head = (width as f32 * 2.8).max(self.scaled(22) as f32).min(start.distance(tip));
        // The bend of a short arrow can lie under its head, so the head takes its direction from the square.
        let neck = tip.towards(end, -head);
        let bend = if bow > 0.0 && bend.distance(end) > neck.distance(end) { bend } else { neck };
        let (left, right) = (neck.beside(end, head * 0.55), neck.beside(end, -head * 0.55));
        let ink = self.theme.ink(ink);
        let shaft =
            Paint { opacity, dashes: (stroke == Stroke::Dashed).then_some((20, 12)), ..Paint::stroked(ink, width) };
        self.shapes.add_path(Depth::Line, shaft, format_args!("M{start}Q{bend} {neck}"));
        self.shapes.add_path(
            Depth::Line,
            Paint { opacity, ..Paint::filled(ink) },
            format_args!("M{tip}L{left} {right}Z"),
        );
    }
}

//! The squares and their labels. A square is 100 units wide, and the board's top left corner is the origin.

use crate::board::{Size, Square};
use crate::formats::Numbering;

use super::mark::Ink;
use super::scene::Scene;
use super::theme::Theme;
use super::xml::{escape, put};

pub(super) fn width(size: Size) -> i32 {
    i32::from(size.side()) * 100
}

/// The room for labels, to the left and below. `board.css` relies on its being 4% of the width.
pub(super) fn margin(size: Size) -> i32 {
    width(size) / 25
}

pub(super) fn centre(square: Square, size: Size) -> (i32, i32) {
    (i32::from(square.file()) * 100 + 50, width(size) - i32::from(square.rank()) * 100 - 50)
}

pub(super) fn draw(svg: &mut String, scene: &Scene, theme: Theme) {
    let (size, width) = (scene.size, width(scene.size));
    let (light, dark) = theme.squares();
    put!(svg, r#"<g class="squares"><rect class="light" width="{width}" height="{width}" fill="{light}"/>"#);
    // Each dashed row is as thick as a square, and each dash as long.
    put!(svg, r#"<path class="dark" stroke="{dark}" stroke-width="100" stroke-dasharray="100" d=""#);
    for row in 0..width / 100 {
        put!(svg, "M{} {}H{width}", 100 - row % 2 * 100, row * 100 + 50);
    }
    svg.push_str(r#""/>"#);
    if theme == Theme::Paper {
        put!(svg, r##"<path d="M2 2H{0}V{0}H2z" fill="none" stroke="#000" stroke-width="4"/>"##, width - 2);
    }
    if scene.goal_row {
        goal_row(svg, scene, theme);
    }
    svg.push_str("</g>");
    labels(svg, size, scene.numbering, theme);
}

fn goal_row(svg: &mut String, scene: &Scene, theme: Theme) {
    let (width, top, red) = (width(scene.size), width(scene.size) - 100, theme.ink(Ink::Red));
    put!(svg, r#"<path d="M0 {top}H{width}" stroke="{red}" stroke-width="{}" stroke-dasharray="14 9"/>"#, width / 200);
    if scene.goal_label.is_empty() {
        return;
    }
    // On paper it makes way for a piece. Where pieces move, it would jump from end to end.
    let is_in_the_way = |square: Square| square.file() >= scene.size.side() * 5 / 8;
    let makes_way = theme == Theme::Paper && scene.occupied().on_rank(1).any(is_in_the_way);
    let (x, anchor) = if makes_way { (width / 100, "start") } else { (width - width / 100, "end") };
    let (ink, height) = (theme.goal_label(), width / 40);
    put!(svg, r#"<g class="goal" fill="{ink}" font-size="{height}" font-weight="700" text-anchor="{anchor}">"#);
    put!(svg, r#"<text x="{x}" y="{}">{}</text></g>"#, top - width / 100, escape(&scene.goal_label));
}

fn labels(svg: &mut String, size: Size, numbering: Numbering, theme: Theme) {
    let (grey, margin) = (theme.ink(Ink::Grey), margin(size));
    if numbering.edge_labels(0).is_none() {
        put!(svg, r##"<g fill="#39424c" font-size="{}">"##, 12 + size.side());
        for square in size.squares() {
            let (x, y) = centre(square, size);
            put!(svg, r#"<text x="{}" y="{}" dy="1em">{}</text>"#, x - 46, y - 49, numbering.name(square));
        }
    } else {
        let height = margin * if theme == Theme::Paper { 8 } else { 5 } / 10;
        put!(svg, r#"<g class="labels" fill="{grey}" font-size="{height}" text-anchor="middle">"#);
        for (index, (rank, file)) in (0..size.side()).filter_map(|index| Some((index, numbering.edge_labels(index)?))) {
            let (x, y) = centre(Square::new(index, index), size);
            put!(svg, r#"<text x="{}" y="{y}" dy=".35em">{rank}</text>"#, -margin / 2);
            put!(svg, r#"<text x="{x}" y="{}" dy=".3em">{file}</text>"#, width(size) + margin / 2);
        }
    }
    svg.push_str("</g>");
}

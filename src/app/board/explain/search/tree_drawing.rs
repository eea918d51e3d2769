//! The search tree as SVG. A step changes most of it, so it is written afresh, with as few elements as it can have.

use std::fmt::Write;

use crate::picture::{Sign, escape};
use crate::runner::Position;
use crate::runner::explain::Fate;
use crate::words::Words;

use super::label::{DotPaths, Dots, figures};
use super::outline::{Item, Outline, Spot, Window};
use super::record::{Moment, Phase};
use super::strip::{self, FEWEST_COLUMNS, GAP, Strip};

pub const LINES: u32 = 16;
/// As many lines as can be told apart in the whole shape.
pub const FINE_LINES: u32 = 150;
/// The width of a letter or digit of a label, and the room at its ends.
const LETTER: u32 = 9;
const PADDING: u32 = 6;

/// The labels of one look.
#[derive(Default)]
struct Labels {
    boxes: String,
    text: String,
    dots: DotPaths,
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Taken,
    Waiting,
    Current,
    Skipped,
    Hopeless,
    Won,
}

/// By [`Look`].
const CLASSES: [&str; 6] = ["taken", "waiting", "current", "skipped", "skipped hopeless", "won"];

fn look(moment: &Moment, item: Item) -> Look {
    match item {
        Item::Taken(node) | Item::Waiting(node) if node == moment.focus && !matches!(moment.phase, Phase::Over) => {
            Look::Current
        }
        Item::Taken(_) => Look::Taken,
        Item::Waiting(_) => Look::Waiting,
        Item::Move(_, fate) | Item::Moves(_, fate) => match fate {
            Fate::Wins => Look::Won,
            Fate::Lost | Fate::TooLate | Fate::OutOfReach => Look::Hopeless,
            Fate::AtLimit | Fate::Seen | Fate::New => Look::Skipped,
        },
    }
}

pub fn close_up(words: Words, moment: &Moment, outline: &Outline, window: Window) -> String {
    let (record, dots, spots) = (moment.record, Dots::new(&moment.record.start), outline.spots(window));
    let ending = |spot: &Spot| match spot.item {
        Item::Taken(node) | Item::Waiting(node) => figures(record.algorithm(), node),
        Item::Move(_, fate) | Item::Moves(_, fate) => Sign::Fate(fate).to_string(),
    };
    let name_width = if record.start.size().side() > 9 { 3 * LETTER + 4 } else { 2 * LETTER + 2 };
    let longest =
        spots.iter().filter(|spot| spot.item.node().is_some()).map(|spot| ending(spot).chars().count() as u32).max();
    let width = (2 * PADDING + name_width + dots.width() + longest.unwrap_or(0) * (LETTER + 1)).max(56);
    // Once the path is all traced, its end matters more than its start.
    let is_traced = matches!(moment.phase, Phase::TracingBack) && moment.focus.depth == 0;
    let strip =
        Strip { columns: outline.width(), width, last_seen: if is_traced { u8::MAX } else { moment.focus.depth + 1 } };
    let y = |y: u32| strip::TOP + (y + LINES - window.lines) * strip::HEIGHT / (2 * LINES);

    let (mut edges, mut all_labels) = (Edges::default(), <[Labels; CLASSES.len()]>::default());
    // The position of the latest node in each column, which is the parent of any in the next.
    let mut lineage: Vec<Position> = Vec::new();
    for spot in &spots {
        let (labels, left, middle) =
            (&mut all_labels[look(moment, spot.item) as usize], strip.left(spot.column), y(spot.y));
        edges.add(moment, spot, (left.saturating_sub(GAP), y(spot.parent_y)), (left, middle));
        let _ = write!(labels.boxes, "<rect x='{left}' y='{}' width='{width}' height='19' rx='9.5'", middle - 9);
        let name = match spot.item {
            Item::Taken(node) | Item::Waiting(node) => {
                lineage.truncate(spot.column.into());
                let position = lineage.last().map_or(record.start, |parent| parent.play(node.square).after);
                lineage.push(position);
                dots.add(&mut labels.dots, position.pawns(), node.depth, (left + PADDING + name_width, middle));
                let _ = write!(labels.boxes, " data-node='{}'", record.trace.number(node));
                format!("{}{}", words.say(&node.square.into()), dots.count(position.pawns()))
            }
            Item::Move(to, _) => words.say(&to.into()).into(),
            Item::Moves(count, _) => format!("{count}×"),
        };
        labels.boxes += "/>";
        let _ = write!(labels.text, "<tspan x='{}' y='{}'>{name}</tspan>", left + PADDING, middle + 5);
        if let Some(ending) = Some(ending(spot)).filter(|ending| !ending.is_empty()) {
            let _ = write!(labels.text, "<tspan class='end' x='{}'>{ending}</tspan>", left + width - PADDING);
        }
    }
    let mut body = edges.to_string();
    for (Labels { boxes, text, dots }, class) in
        all_labels.iter().zip(CLASSES).filter(|(labels, _)| !labels.boxes.is_empty())
    {
        let _ = write!(body, "<g class='{class}'>{boxes}<text>{text}</text>{dots}</g>");
    }
    strip.drawn(words, &body)
}

pub fn whole(words: Words, outline: &Outline) -> String {
    let (columns, mut headings, mut bands) = (outline.width().max(FEWEST_COLUMNS), String::new(), String::new());
    for column in 0..columns {
        let name = if columns > FEWEST_COLUMNS { column.into() } else { strip::heading(column) };
        let _ = write!(headings, "<p>{}</p>", escape(&words.say(&name)));
    }
    for band in 0..LINES {
        let _ = write!(bands, "<p data-row='{}'></p>", (2 * band + 1) * outline.height() / (2 * LINES));
    }
    format!(
        "<div class='columns'>{headings}</div><div class='whole'>{}{bands}</div>",
        shape(outline, FINE_LINES, columns)
    )
}

/// The whole tree as dots and lines, stretched to its box. Where it has more rows than lines, a line shows the first
/// of its rows.
pub fn shape(outline: &Outline, lines: u32, columns: u8) -> String {
    let (window, moment) = (outline.whole(lines), outline.moment());
    let (mut edges, mut dots, lines) =
        (Edges::default(), <[String; CLASSES.len()]>::default(), window.lines.max(LINES));
    for spot in outline.spots(window) {
        let (look, x, margin) = (look(moment, spot.item), u32::from(spot.column) * 100 + 50, lines - window.lines);
        if !matches!(look, Look::Skipped | Look::Hopeless) {
            let _ = write!(dots[look as usize], "M{x} {}h0", spot.y + margin);
            edges.add(moment, &spot, (x.saturating_sub(100), spot.parent_y + margin), (x, spot.y + margin));
        }
    }
    let dots: String =
        dots.iter().zip(CLASSES).map(|(path, class)| format!("<path class='{class}' d='{path}'/>")).collect();
    let size = if lines > 50 { "small" } else { "large" };
    format!(
        "<svg preserveAspectRatio='none' viewBox='0 0 {columns}00 {}'>{edges}<g class='{size}'>{dots}</g></svg>",
        2 * lines
    )
}

/// One path for each look of line.
#[derive(Default)]
struct Edges {
    plain: String,
    skipped: String,
    fresh: String,
    lit: String,
}

impl Edges {
    /// Adds the line from a spot's parent, if it has one.
    fn add(&mut self, moment: &Moment, spot: &Spot, (x, y): (u32, u32), to: (u32, u32)) {
        // All of the route is picked out, or as much as has been traced back.
        let is_lit = match moment.phase {
            Phase::Over => false,
            Phase::TracingBack => spot.is_on_route && spot.column > moment.focus.depth,
            Phase::Start | Phase::Expanded(_) | Phase::Trying(_) | Phase::Inspecting => spot.is_on_route,
        };
        let path = match spot.item {
            _ if spot.column == 0 => return,
            _ if is_lit => &mut self.lit,
            Item::Move(..) | Item::Moves(..) => &mut self.skipped,
            Item::Waiting(node) if node.parent == moment.latest() && matches!(moment.phase, Phase::Expanded(_)) => {
                &mut self.fresh
            }
            Item::Taken(_) | Item::Waiting(_) => &mut self.plain,
        };
        let _ =
            write!(path, "M{x} {y}C{middle} {y} {middle} {end} {} {end}", to.0, middle = (x + to.0) / 2, end = to.1);
    }
}

impl std::fmt::Display for Edges {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { plain, skipped, fresh, lit } = self;
        write!(
            f,
            "<g class='edges'><path d='{plain}'/><path class='dashed' d='{skipped}'/><path class='fresh' d='{fresh}'/>\
            <path class='lit' d='{lit}'/></g>"
        )
    }
}

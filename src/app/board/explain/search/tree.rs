//! The search tree: close up with a label on every node, or its whole shape.
//!
//! A step changes most of it, so it is written as markup, which a browser takes in faster than so many nodes. Lines
//! are shares of its height and columns are sized by the style sheet, so nothing here needs to measure the screen.

use std::fmt::Write;

use yew::prelude::*;

use crate::app::widgets::events::closest;
use crate::app::widgets::{Icon, Ui, drawn};
use crate::picture::{Sign, escape};
use crate::runner::explain::Fate;
use crate::words::{Phrase, Words};

use super::label::{Dots, figures};
use super::outline::{Item, Outline, Spot, Window};
use super::record::{Moment, Phase};
use super::say;

const LINES: u32 = 16;
const FEWEST_COLUMNS: u8 = 5;
/// As many lines as can be told apart in the whole shape.
const FINE_LINES: u32 = 150;
/// The share of a column that a label takes, in percent. The style sheet has it too.
const LABEL: u32 = 82;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Lens {
    #[default]
    Following,
    /// Close up, round a row that the reader chose.
    At(u32),
    Whole,
}

#[derive(Clone, Copy)]
pub enum Msg {
    Look(Lens),
    /// A node was picked, in a window that this lens would keep.
    Pick {
        number: usize,
        lens: Lens,
    },
}

pub fn view(ui: &Ui<Msg>, moment: &Moment, lens: Lens) -> Html {
    let outline = Outline::new(moment);
    let (window, drawing) = match lens {
        Lens::Whole => (outline.whole(FINE_LINES), whole(ui.words, &outline)),
        Lens::Following | Lens::At(_) => {
            let window = outline.close_up(LINES, if let Lens::At(row) = lens { Some(row) } else { None });
            (window, close_up(ui.words, moment, &outline, window))
        }
    };
    let middle = window.first + LINES / 2;
    let onclick = ui.on(move |event: MouseEvent| {
        let number = |name| closest(&event, &format!("[{name}]"))?.get_attribute(name)?.parse().ok();
        let pick = number("data-node").map(|number| Msg::Pick { number, lens: Lens::At(middle) });
        pick.or_else(|| Some(Msg::Look(Lens::At(number("data-row")? as u32))))
    });
    let above = (window.first > 0).then(|| middle.saturating_sub(LINES - 2));
    let below = (window.first + window.lines * window.stride < outline.height()).then_some(middle + LINES - 2);
    html! {
        <div class="forest">
            <div class="tree" role="img" aria-label={ui.label(say::search_tree())} {onclick}>{drawn(drawing)}</div>
            <Tools ui={ui.clone()} is_whole={lens == Lens::Whole} {above} {below} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ToolsProps {
    ui: Ui<Msg>,
    is_whole: bool,
    /// The rows to page to, where there is more.
    above: Option<u32>,
    below: Option<u32>,
}

#[component]
fn Tools(&ToolsProps { ref ui, is_whole, above, below }: &ToolsProps) -> Html {
    let page = |label, row: Option<u32>, hook| {
        ui.button(label, Msg::Look(Lens::At(row.unwrap_or(0)))).only_icon(Icon::Menu).hook(hook).enabled(row.is_some())
    };
    let other = if is_whole { Lens::Following } else { Lens::Whole };
    html! {
        <div class="tree-tools">
            {ui.button(say::whole_tree(), Msg::Look(other)).hook("whole-tree").pressed(is_whole)}
            {page(say::tree_up(), above, "tree-up")}
            {page(say::tree_down(), below, "tree-down")}
        </div>
    }
}

fn close_up(words: Words, moment: &Moment, outline: &Outline, window: Window) -> String {
    let (record, trace) = (moment.record, &moment.record.trace);
    let (dots, columns, margin) = (Dots::new(&record.start), outline.width().max(FEWEST_COLUMNS), LINES - window.lines);
    let (mut edges, mut labels) = (Edges::default(), String::new());
    // The position of the latest node in each column, which is the parent of any in the next.
    let mut lineage = Vec::new();
    for spot in outline.spots(window) {
        let is_lit = is_lit(moment, &spot);
        edges.add(moment, &spot, margin, LABEL, 0);
        let _ = write!(labels, "<p style='--x:{};--y:{}' ", spot.column, spot.y + margin);
        let _ = match spot.item {
            Item::Taken(node) | Item::Waiting(node) => {
                lineage.truncate(spot.column.into());
                let position = lineage
                    .last()
                    .map_or(record.start, |parent: &crate::runner::Position| parent.play(node.square).after);
                lineage.push(position);
                let class = match spot.item {
                    _ if node == moment.focus && !matches!(moment.phase, Phase::Over) => "current",
                    Item::Taken(_) if is_lit => "taken lit",
                    Item::Taken(_) => "taken",
                    _ => "waiting",
                };
                let (number, name) = (trace.number(node), words.say(&node.square.into()));
                let (dots, figures) =
                    (dots.drawn(position.pawns(), node.depth), figures(record.algorithm(), node).unwrap_or_default());
                write!(labels, "class='{class}' data-node='{number}'><b>{name}</b>{dots}<i>{figures}</i></p>")
            }
            Item::Move(to, fate) => write!(
                labels,
                "class='{}'><b>{}</b><i>{}</i></p>",
                class(fate),
                words.say(&to.into()),
                Sign::Fate(fate)
            ),
            Item::Moves(count, fate) => {
                write!(labels, "class='{}'><b>{count}×</b><i>{}</i></p>", class(fate), Sign::Fate(fate))
            }
        };
    }
    // Wide enough for the longest label that this board can have, in characters.
    let digits = if record.start.size().side() > 9 { 2 } else { 1 };
    let letters =
        1 + digits + figures(record.algorithm(), trace.start()).map_or(0, |figures| figures.len().min(4) + digits);
    format!(
        "<div class='strip' translate='no' style='--columns:{columns};--focus:{};--letters:{letters};--dots:{}'>{}<div>{}{labels}</div></div>",
        moment.focus.depth,
        dots.width(),
        headings(words, columns),
        edges.drawn(columns, LINES),
    )
}

fn whole(words: Words, outline: &Outline) -> String {
    let (columns, mut bands) = (outline.width().max(FEWEST_COLUMNS), String::new());
    for band in 0..LINES {
        let _ = write!(bands, "<a data-row='{}'></a>", (2 * band + 1) * outline.height() / (2 * LINES));
    }
    let shape = shape(outline, FINE_LINES, columns);
    format!(
        "<div class='whole' style='--columns:{columns}'>{}<div>{shape}{bands}</div></div>",
        headings(words, columns)
    )
}

/// The whole tree as dots and lines. Where it has more rows than lines, a line shows the first of its rows.
pub fn shape(outline: &Outline, lines: u32, columns: u8) -> String {
    let (window, moment) = (outline.whole(lines), outline.moment());
    let (mut edges, lines) = (Edges::default(), window.lines.max(LINES));
    let (mut taken, mut waiting, mut current) = (String::new(), String::new(), String::new());
    for spot in outline.spots(window) {
        let dots = match spot.item {
            Item::Taken(node) | Item::Waiting(node) if node == moment.focus && !matches!(moment.phase, Phase::Over) => {
                &mut current
            }
            Item::Taken(_) => &mut taken,
            Item::Waiting(_) | Item::Move(_, Fate::Wins) => &mut waiting,
            Item::Move(..) | Item::Moves(..) => continue,
        };
        let _ = write!(dots, "M{} {}h0", u32::from(spot.column) * 100 + 50, spot.y + lines - window.lines);
        edges.add(moment, &spot, lines - window.lines, 50, 50);
    }
    let size = if lines > 40 { "small" } else { "large" };
    edges.more = format!(
        "<g class='{size}'><path class='taken' d='{taken}'/><path class='waiting' d='{waiting}'/><path class='current' d='{current}'/></g>"
    );
    edges.drawn(columns, lines)
}

/// A heading for each column of moves. The style sheet shows the bare numbers where the words would not fit.
pub fn headings(words: Words, columns: u8) -> String {
    let heading = |column| {
        let name: Phrase = if column == 0 { say::tree_start() } else { say::tree_move(column) };
        format!("<span data-short='{column}'><i>{}</i></span>", escape(&words.say(&name)))
    };
    format!("<div class='columns'>{}</div>", (0..columns).map(heading).collect::<String>())
}

const fn class(fate: Fate) -> &'static str {
    match fate {
        Fate::Wins => "won",
        Fate::Lost | Fate::TooLate | Fate::OutOfReach => "skipped bad",
        Fate::AtLimit | Fate::Seen | Fate::New => "skipped",
    }
}

/// Whether the way to a spot is picked out: all of the route, or as much as has been traced back.
fn is_lit(moment: &Moment, spot: &Spot) -> bool {
    match moment.phase {
        Phase::Over => false,
        Phase::TracingBack => spot.is_on_route && spot.column > moment.focus.depth,
        Phase::Start | Phase::Expanded(_) | Phase::Trying(_) | Phase::Inspecting => spot.is_on_route,
    }
}

/// One path for each look of line. A column is 100 wide, and a line 2 high.
#[derive(Default)]
struct Edges {
    plain: String,
    skipped: String,
    fresh: String,
    lit: String,
    more: String,
}

impl Edges {
    /// `from` and `to` are where in their columns the line starts and ends.
    fn add(&mut self, moment: &Moment, spot: &Spot, margin: u32, from: u32, to: u32) {
        let Some(before) = u32::from(spot.column).checked_sub(1) else { return };
        let path = match spot.item {
            _ if is_lit(moment, spot) => &mut self.lit,
            Item::Move(..) | Item::Moves(..) => &mut self.skipped,
            Item::Waiting(node) if node.parent == moment.latest() && matches!(moment.phase, Phase::Expanded(_)) => {
                &mut self.fresh
            }
            Item::Taken(_) | Item::Waiting(_) => &mut self.plain,
        };
        let (width, rise) = (100 + to - from, spot.y as i32 - spot.parent_y as i32);
        let _ = write!(
            path,
            "M{} {}c{half} 0 {half} {rise} {width} {rise}",
            before * 100 + from,
            spot.parent_y + margin,
            half = width / 2
        );
    }

    fn drawn(self, columns: u8, lines: u32) -> String {
        let Self { plain, skipped, fresh, lit, more } = self;
        format!(
            "<svg class='edges' preserveAspectRatio='none' viewBox='0 0 {columns}00 {}'><path d='{plain}'/>\
            <path class='skipped' d='{skipped}'/><path class='fresh' d='{fresh}'/><path class='lit' d='{lit}'/>{more}</svg>",
            2 * lines
        )
    }
}

//! The search tree. Every node has its final place from the start, so the tree grows without anything moving.

use std::fmt::Write;
use std::ops::Range;

use yew::prelude::*;

use crate::app::widgets::events::closest;
use crate::app::widgets::{Ui, group, row};
use crate::words::Phrase;

use super::record::{Moment, Record};
use super::say;

/// The drawing stretches to its box, while its strokes keep their width.
const WIDTH: usize = 999;
const HEIGHT: usize = 999;

struct Layout {
    /// The nodes of each move.
    layers: Vec<Range<usize>>,
    places: Vec<(usize, usize)>,
}

impl Layout {
    fn new(search: &Record, columns: usize) -> Self {
        let (mut layers, mut places) = (Vec::new(), Vec::new());
        for layer in search.trace.nodes.chunk_by(|a, b| a.depth == b.depth) {
            let x = (2 * layers.len() + 1) * WIDTH / (2 * columns);
            // A few nodes keep to the middle; many fill the height.
            let spread = (HEIGHT - 80).min(layer.len() * 100);
            layers.push(places.len()..places.len() + layer.len());
            places.extend(
                (0..layer.len()).map(|index| (x, (HEIGHT - spread) / 2 + (2 * index + 1) * spread / (2 * layer.len()))),
            );
        }
        Self { layers, places }
    }

    fn edges(&self, search: &Record, nodes: &mut dyn Iterator<Item = usize>) -> String {
        let mut path = String::new();
        for node in nodes.filter(|&node| node > 0) {
            let ((x0, y0), (x1, y1)) = (self.places[search.trace.nodes[node].parent], self.places[node]);
            let _ = write!(path, "M{x0} {y0}C{middle} {y0} {middle} {y1} {x1} {y1}", middle = (x0 + x1) / 2);
        }
        path
    }

    /// Strokes of no length, whose round ends are the dots.
    fn dots(&self, nodes: Range<usize>) -> String {
        let mut path = String::new();
        for (x, y) in self.places.get(nodes).unwrap_or_default() {
            let _ = write!(path, "M{x} {y}h0");
        }
        path
    }
}

/// `width` is in hundredths of an em.
fn stroke(class: &'static str, path: String, width: usize) -> Html {
    html! { <path {class} d={path} stroke-width={format!(".{width:02}em")} /> }
}

/// Its message is the node that was clicked.
pub fn view(ui: &Ui<Option<usize>>, search: &Record, step: usize, inspected: Option<usize>, is_revealed: bool) -> Html {
    let (trace, queue) = (&search.trace, search.queue(step));
    let depth = |node: usize| trace.nodes[node].depth;
    // The number of columns would give the answer away.
    let columns =
        1 + if is_revealed { depth(trace.nodes.len() - 1).max(2) } else { search.start().size().side().into() };
    let layout = Layout::new(search, columns);
    let (current, lit, fresh) = match (inspected, search.moment(step)) {
        (Some(node), _) => (node, trace.lineage(node), 0..0),
        (_, Moment::Expanding(node)) => (node, trace.lineage(node), trace.expansions[node].children.clone()),
        (_, Moment::TracingBack(node)) => (node, search.winning_from(node)[1..].to_vec(), 0..0),
        _ => (0, Vec::new(), 0..0),
    };
    // A path for each layer, so that a step repaints only the layers that it changes.
    let edges =
        |layer: &Range<usize>| stroke("edge", layout.edges(search, &mut (layer.start..layer.end.min(queue.end))), 6);
    let dots = |layer: &Range<usize>| {
        let width = (HEIGHT / layer.len()).clamp(20, 54);
        group([
            stroke("expanded", layout.dots(layer.start..layer.end.min(queue.start)), width),
            stroke("waiting", layout.dots(layer.start.max(queue.start)..layer.end.min(queue.end)), width),
        ])
    };
    let places = layout.places[..queue.end].to_vec();
    let onclick = ui.on(move |event: MouseEvent| {
        let frame = closest(&event, ".tree")?.get_bounding_client_rect();
        let x = ((f64::from(event.client_x()) - frame.left()) / frame.width() * WIDTH as f64) as usize;
        let y = ((f64::from(event.client_y()) - frame.top()) / frame.height() * HEIGHT as f64) as usize;
        let nearest = (0..places.len()).min_by_key(|&node| places[node].0.abs_diff(x) + places[node].1.abs_diff(y));
        Some(nearest)
    });
    let heading = |column| match column {
        0 if columns <= 8 => say::start(),
        _ if columns <= 8 => say::move_number(column),
        _ => Phrase::from(column),
    };
    html! {
        <div class="forest">
            <svg class="tree" preserveAspectRatio="none" viewBox={format!("0 0 {WIDTH} {HEIGHT}")}
                role="img" aria-label={ui.label(say::tree())} {onclick}>
                {group(layout.layers.iter().map(edges))}
                {stroke("waiting", layout.edges(search, &mut { fresh }), 8)}
                {stroke("waiting", layout.edges(search, &mut lit.into_iter()), 16)}
                {group(layout.layers.iter().map(dots))}
                {stroke("waiting", layout.dots(current..current + 1), 94)}
                {stroke("hole", layout.dots(current..current + 1), 56)}
            </svg>
            {row("columns", (0..columns).map(|column| ui.paragraph("", heading(column))))}
        </div>
    }
}

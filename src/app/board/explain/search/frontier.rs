//! The frontier, in the order in which it will be taken.

use yew::prelude::*;

use crate::app::widgets::{Ui, drawn, group};
use crate::runner::explain::{Algorithm, Node};
use crate::words::{Phrase, Words};

use super::label::Dots;
use super::record::{Moment, Phase, Record};
use super::{names, say};

const SHOWN: usize = 7;

/// Its message is the number of the node to look at, or `None` to stop looking.
pub fn view(ui: &Ui<Option<usize>>, moment: &Moment) -> Html {
    let (record, (size, first)) = (moment.record, moment.frontier(SHOWN));
    let dots = Dots::new(&record.start);
    let entry = |&node: &Node| {
        let is_inspected = matches!(moment.phase, Phase::Inspecting) && node == moment.focus;
        let number = record.trace.number(node);
        let onclick = ui.sends((!is_inspected).then_some(number));
        let (name, face) = entry(ui.words, record, &dots, node, reason(record, node));
        html! {
            <li key={number}>
                <button type="button" aria-label={name} aria-pressed={is_inspected.to_string()} {onclick}>{face}</button>
            </li>
        }
    };
    let legend = match record.algorithm() {
        Algorithm::BreadthFirst => say::legend_number(),
        Algorithm::DepthFirst | Algorithm::Deepening => say::legend_ties(),
        Algorithm::Greedy => say::legend_estimate(),
        Algorithm::AStar => say::legend_sum(),
    };
    html! {
        <div class="frontier" style={format!("--dots:{}", dots.width())}>
            <h3>{ui.text(say::frontier(size))}</h3>
            {ui.paragraph("order", names::order(record.algorithm()))}
            <ol>{group(first.iter().map(entry))}</ol>
            if size > first.len() { {ui.paragraph("rest", say::and_more(size - first.len()))} }
            <div class="legend">{ui.paragraph("", say::legend_dots())}{ui.paragraph("", legend)}</div>
        </div>
    }
}

/// A position as a button's name and its face.
pub fn entry(words: Words, record: &Record, dots: &Dots, node: Node, figures: Phrase) -> (AttrValue, Html) {
    let (pawns, square, figures) =
        (record.trace.position(node).pawns(), words.say(&node.square.into()), words.say(&figures));
    let name = format!("{square} {figures}, {}", words.say(&say::pawns_remaining(pawns.len())));
    let face = format!("<b>{square}</b> {}<i>{}</i>", dots.inline(pawns, node.depth), crate::picture::escape(&figures));
    (name.into(), drawn(face))
}

/// The figure that gives a node its place.
fn reason(record: &Record, node: Node) -> Phrase {
    match (record.algorithm(), node.estimate) {
        (Algorithm::BreadthFirst, _) => say::node_number(record.trace.number(node)),
        (Algorithm::DepthFirst | Algorithm::Deepening, _) => say::move_count(node.depth.into()),
        (_, None) => "∞".into(),
        (Algorithm::Greedy, Some(estimate)) => estimate.to_string().into(),
        (Algorithm::AStar, Some(estimate)) => {
            format!("{} + {estimate} = {}", node.depth, u16::from(node.depth) + estimate).into()
        }
    }
}

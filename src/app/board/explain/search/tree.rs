//! The search tree: close up with a label on every node, or its whole shape.

use yew::prelude::*;

use crate::app::widgets::events::number_in;
use crate::app::widgets::{Icon, Ui, drawn};

use super::outline::Outline;
use super::record::Moment;
use super::say;
use super::tree_drawing::{FINE_LINES, LINES, close_up, whole};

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
        let pick = number_in(&event, "data-node").map(|number| Msg::Pick { number, lens: Lens::At(middle) });
        pick.or_else(|| Some(Msg::Look(Lens::At(number_in(&event, "data-row")? as u32))))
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
        ui.button(label, Msg::Look(Lens::At(row.unwrap_or(0)))).only_icon(Icon::Down).hook(hook).enabled(row.is_some())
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

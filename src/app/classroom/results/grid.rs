//! The table on screen. It may have thousands of cells, so a row is drawn again only when it changes, and the whole
//! table is one stop for Tab, with the arrow keys moving in it.

use std::rc::Rc;

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::Grade;
use crate::app::commons::Key;
use crate::app::widgets::events::{key_of, number_in};
use crate::app::widgets::{Ui, group, stars, text};
use crate::formats::hand_in::Ruling;
use crate::words::{Phrase, Words};

use super::table::{Boards, PupilRow, RowOrder, Table};
use super::{Msg, say};

pub const CHOSEN_CELL: &str = ".grades [aria-current]";

/// `chosen` is an entry's id, and a place in it.
pub fn view(ui: &Ui<Msg>, table: &Rc<Table>, order: RowOrder, chosen: Option<(u32, usize)>) -> Html {
    let (hardest, rows, pupils) = (table.hardest(), table.in_order(order), table.pupils());
    let class = |place| hardest.contains(&place).then_some("hardest");
    let sorter = |label, by, direction| {
        html! { <th scope="col" aria-sort={(order == by).then_some(direction)}>{ui.button(label, Msg::Sort(by)).class("quiet")}</th> }
    };
    let column = |place: usize| {
        let word = ui.text(Phrase::joined(" ", [say::puzzle(), "".into()]));
        html! { <th scope="col" class={class(place)}><div><span class="word">{word}</span>{ui.text(place + 1)}</div></th> }
    };
    let solvers = |place| {
        html! {
            <td class={class(place)}>
                {ui.text(say::solvers_of_all(table.solvers_of(place), pupils))}
                if class(place).is_some() { <small>{ui.text(say::hardest_column())}</small> }
            </td>
        }
    };
    let row = |(index, &row): (usize, &&PupilRow)| {
        let place = chosen.filter(|&(id, _)| id == row.entry.id).map(|(_, place)| place);
        html! { <Pupil key={row.entry.id} ui={ui.clone()} row={row.clone()} {place} is_way_in={chosen.is_none() && index == 0} /> }
    };
    html! {
        <div class={if table.puzzles() > 6 { "grades terse" } else { "grades" }} style={format!("--puzzles:{}", table.puzzles())}>
            <table aria-labelledby="headline">
                <thead>
                    <tr>
                        {sorter(say::name_column(), RowOrder::Name, "ascending")}
                        {group((0..table.puzzles()).map(column))}
                        {sorter(say::stars_column(), RowOrder::Stars, "descending")}
                    </tr>
                </thead>
                <tbody onkeydown={on_arrow(ui, table.clone(), order)}>{group(rows.iter().enumerate().map(row))}</tbody>
                <tfoot>
                    <tr><th scope="row">{ui.text(say::solved_row())}</th>{group((0..table.puzzles()).map(solvers))}<td /></tr>
                </tfoot>
            </table>
        </div>
    }
}

fn on_arrow(ui: &Ui<Msg>, table: Rc<Table>, order: RowOrder) -> Callback<KeyboardEvent> {
    ui.on(move |event: KeyboardEvent| {
        let (rows, id, place) =
            (table.in_order(order), number_in(&event, "data-entry")?, number_in(&event, "data-place")?);
        let row = rows.iter().position(|row| row.entry.id as usize == id)?;
        let (row, place) = match key_of(&event)? {
            Key::Left => (row, place.saturating_sub(1)),
            Key::Right => (row, place + 1),
            Key::Home => (row, 0),
            Key::End => (row, usize::MAX),
            Key::Up => (row.saturating_sub(1), place),
            Key::Down => (row + 1, place),
            Key::PageUp => (row.saturating_sub(10), place),
            Key::PageDown => (row + 10, place),
            _ => return None,
        };
        event.prevent_default();
        Some(Msg::Choose(rows[row.min(rows.len() - 1)].entry.clone(), place.min(table.puzzles() - 1)))
    })
}

#[derive(PartialEq, Properties)]
struct PupilProps {
    ui: Ui<Msg>,
    row: PupilRow,
    /// The chosen one.
    place: Option<usize>,
    /// Whether Tab stops at its first cell.
    is_way_in: bool,
}

#[component]
fn Pupil(&PupilProps { ref ui, row: PupilRow { ref entry, boards, counts }, place, is_way_in }: &PupilProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), place), |(row, place)| place.and_then(|_| follow_with_focus(row)).unwrap_or(()));
    let cell = |(index, &ruling): (usize, &Ruling)| {
        let is_chosen = place == Some(index);
        let tabindex = if is_chosen || (is_way_in && index == 0) { "0" } else { "-1" };
        html! {
            <td>
                <button type="button" {tabindex} data-place={index.to_string()} aria-current={is_chosen.then_some("true")}>
                    {mark(ui.words, ruling)}
                </button>
            </td>
        }
    };
    let chosen = entry.clone();
    let onclick = ui.on(move |event: MouseEvent| Some(Msg::Choose(chosen.clone(), number_in(&event, "data-place")?)));
    let (name, total) = (AttrValue::from(entry.name().to_owned()), entry.stars());
    html! {
        <tr ref={node} {onclick} data-entry={entry.id.to_string()} data-pupil={counts.then(|| name.clone())}
            data-second={(!counts).then(|| name.clone())} data-total={total.to_string()}>
            <th scope="row">
                <bdi translate="no" title={&name}>{text(&name)}</bdi>
                if !counts { <small class="doubt">{ui.text(say::second_hand_in())}</small> }
                if let Some(label) = boards.name() {
                    <small class={(boards == Boards::UnlikeMost).then_some("doubt")}>{ui.text(label)}</small>
                }
            </th>
            {group(entry.rulings.iter().enumerate().map(cell))}
            <td>{text(format!("{total} / {}", entry.rulings.len() * usize::from(Grade::MOST_STARS)))}</td>
        </tr>
    }
}

/// The focus goes with the choice, if it is in the table.
fn follow_with_focus(row: &NodeRef) -> Option<()> {
    let body = row.cast::<HtmlElement>()?.closest("tbody:focus-within").ok()??;
    wasm_bindgen::JsCast::unchecked_into::<HtmlElement>(body.query_selector(CHOSEN_CELL).ok()??).focus().ok()
}

fn mark(words: Words, ruling: Ruling) -> Html {
    let (class, word) = match ruling {
        Ruling::Fair(Grade::Won { stars: earned }) => return stars(words, earned),
        Ruling::Fair(Grade::Lost) => ("lost", say::cell_lost()),
        Ruling::Fair(Grade::Unfinished) => ("begun", say::cell_begun()),
        Ruling::Fair(Grade::Untried) => ("untried", say::cell_untried()),
        Ruling::Illegal(_) => ("illegal", say::cell_illegal()),
    };
    html! { <i {class}>{words.text(word)}</i> }
}

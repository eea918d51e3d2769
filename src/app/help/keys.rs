use yew::prelude::*;

use crate::app::widgets::{Ui, group, row};
use crate::words::Phrase;

use super::say;

/// Its message is whether single letters are to be shortcuts.
pub fn keys(ui: &Ui<bool>, letter_keys: bool) -> Html {
    // `␣` stands for the space bar.
    let key = |key: &str| html! { <kbd>{ui.text(if key == "␣" { say::space_bar() } else { key.into() })}</kbd> };
    let entry = |(keys, meaning): (&str, Phrase)| html! { <><dt>{group(keys.split(' ').map(key))}</dt><dd>{ui.text(meaning)}</dd></> };
    let section = |heading, entries: Vec<_>| {
        html! { <section><h3>{ui.text(heading)}</h3><dl>{group(entries.into_iter().map(entry))}</dl></section> }
    };
    let on_board = vec![
        ("← ↑ → ↓", say::key_cursor()),
        ("Enter ␣", say::key_click()),
        ("M", say::key_carry()),
        ("Delete", say::remove()),
        ("P N K Q R B S A E X", say::key_pieces()),
    ];
    let stepping = vec![
        ("␣", say::key_run()),
        ("← →", say::key_step()),
        ("Shift+← Shift+→", say::key_chapter()),
        ("Home End", say::key_ends()),
        ("+ -", say::speed()),
        ("[ ]", say::key_solutions()),
    ];
    let anywhere = vec![
        ("Ctrl+Z", say::undo()),
        ("Ctrl+Y", say::redo()),
        ("Ctrl+V", say::key_paste()),
        ("H", say::hint()),
        ("F", say::present()),
        ("?", say::keys()),
    ];
    let presenting = vec![
        ("PgUp PgDn", say::key_step()),
        ("R", say::reveal()),
        ("Q", say::qr_code()),
        ("D", say::key_pen()),
        ("Esc", say::exit()),
    ];
    let sections = [
        section(say::board(), on_board),
        section(say::keys_stepping(), stepping),
        section(say::keys_anywhere(), anywhere),
        section(say::keys_presenting(), presenting),
    ];
    group([row("rules", sections), ui.checkbox(say::letter_keys(), letter_keys, !letter_keys)])
}

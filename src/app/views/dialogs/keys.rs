use yew::prelude::*;

use crate::app::state::{Action, Settings};
use crate::app::views::Ui;
use crate::app::views::controls::{group, row};
use crate::words::Label;

/// Headings, each with its keys and what they do. `␣` stands for the space bar.
const KEYS: [(Label, &[(&str, Label)]); 4] = [
    (
        Label::Board,
        &[
            ("← ↑ → ↓", Label::KeyCursor),
            ("Enter ␣", Label::KeyClick),
            ("M", Label::KeyCarry),
            ("Delete", Label::Remove),
            ("P N K Q R B S A E X", Label::KeyPieces),
        ],
    ),
    (
        Label::KeysStepping,
        &[
            ("␣", Label::KeyRun),
            ("← →", Label::KeyStep),
            ("Shift+← Shift+→", Label::KeyChapter),
            ("Home End", Label::KeyEnds),
            ("+ -", Label::Speed),
            ("[ ]", Label::KeySolutions),
        ],
    ),
    (
        Label::KeysAnywhere,
        &[
            ("Ctrl+Z", Label::Undo),
            ("Ctrl+Y", Label::Redo),
            ("H", Label::Hint),
            ("F", Label::Present),
            ("?", Label::Keys),
        ],
    ),
    (
        Label::KeysPresenting,
        &[
            ("PgUp PgDn", Label::KeyStep),
            ("R", Label::Reveal),
            ("Q", Label::QrCode),
            ("D", Label::KeyPen),
            ("Esc", Label::Exit),
        ],
    ),
];

pub fn view(ui: &Ui) -> Html {
    let key = |key: &'static str| html! { <kbd>{if key == "␣" { ui.t(Label::SpaceBar) } else { key }}</kbd> };
    let entry = |&(keys, label): &(&'static str, Label)| {
        html! { <><dt>{group(keys.split(' ').map(key))}</dt><dd>{ui.t(label)}</dd></> }
    };
    let section = |(heading, entries): (Label, &[_])| {
        html! { <section><h3>{ui.t(heading)}</h3><dl>{group(entries.iter().map(entry))}</dl></section> }
    };
    let toggled = Settings { letter_keys: !ui.settings.letter_keys, ..ui.settings };
    group([
        row("rules", KEYS.map(section)),
        ui.checkbox(Label::LetterKeys, ui.settings.letter_keys, Action::SetSettings(toggled)),
    ])
}

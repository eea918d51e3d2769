//! The controls under the answer. An edit redraws none of them unless it changes what they show.

use yew::prelude::*;

use crate::Kind;
use crate::app::widgets::{Icon, Ui, group, row};
use crate::board::Size;
use crate::words::{Phrase, Words};

use super::map::Map;
use super::{Msg, say};

#[derive(PartialEq, Properties)]
pub struct HelpProps {
    pub words: Words,
    pub brief: Phrase,
    pub how: Phrase,
}

#[component]
pub fn Help(HelpProps { words, brief, how }: &HelpProps) -> Html {
    row("help", [brief, how].map(|phrase| words.paragraph("", phrase.clone())))
}

#[derive(PartialEq, Properties)]
pub struct EditsProps {
    pub ui: Ui<Msg>,
    pub size: Size,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[component]
pub fn Edits(EditsProps { ui, size, can_undo, can_redo }: &EditsProps) -> Html {
    let resize = |(to, hook): (Size, _)| ui.button(to.to_string(), Msg::Resize(to)).hook(hook).pressed(*size == to);
    html! {
        <div class="row edits">
            {ui.segmented(say::size(), [(Size::Small, "size-8"), (Size::Large, "size-16")].map(resize))}
            {ui.button(say::undo(), Msg::Undo).only_icon(Icon::Undo).hook("undo").class("quiet").enabled(*can_undo)}
            {ui.button(say::redo(), Msg::Redo).only_icon(Icon::Redo).hook("redo").class("quiet").enabled(*can_redo)}
            {ui.button(say::clear(), Msg::Clear).hook("clear").class("quiet")}
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ShortcutsProps {
    pub ui: Ui<Msg>,
}

/// The ways to another board.
#[component]
pub fn Shortcuts(ShortcutsProps { ui }: &ShortcutsProps) -> Html {
    group([
        ui.button(say::examples(), Msg::Examples).hook("examples").view(),
        ui.button(say::new(), Msg::New).hook("new").view(),
    ])
}

#[derive(PartialEq, Properties)]
pub struct MoreProps {
    pub ui: Ui<Msg>,
    pub kind: Kind,
    pub map: Option<Map>,
    pub contest_numbering: bool,
    pub is_contest_case: bool,
}

#[component]
pub fn More(MoreProps { ui, kind, map, contest_numbering, is_contest_case }: &MoreProps) -> Html {
    let maps = [None].into_iter().chain(Map::all(*kind).iter().copied().map(Some));
    let maps = maps.map(|choice| (choice.map_or_else(say::map_off, Map::name), choice == *map, Msg::ShowMap(choice)));
    let labels = [(say::chess_names(), false), (say::contest_numbers(), true)];
    let labels = labels.map(|(name, choice)| (name, choice == *contest_numbering, Msg::Numbering(choice)));
    html! {
        <details>
            <summary>{ui.text(say::more())}</summary>
            {row("options", [ui.select(say::map(), maps), ui.select(say::square_labels(), labels)])}
            if *is_contest_case {
                {ui.button(say::copy_case(), Msg::CopyCase).hook("copy-case")}
            } else {
                {ui.paragraph("fine", say::no_contest_case())}
            }
        </details>
    }
}

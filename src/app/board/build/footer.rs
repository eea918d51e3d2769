//! The controls under the answer. An edit redraws none of them unless it changes what they show.

use yew::prelude::*;

use crate::Kind;
use crate::app::widgets::{Icon, Ui, group, row};
use crate::board::Size;
use crate::formats::Page;
use crate::words::{Phrase, Words};

use super::map::Map;
use super::{Msg, say};

#[derive(PartialEq, Properties)]
pub struct HelpProps {
    pub words: Words,
    pub paragraphs: Vec<Phrase>,
}

#[component]
pub fn Help(HelpProps { words, paragraphs }: &HelpProps) -> Html {
    row("help", paragraphs.iter().map(|phrase| words.paragraph("", phrase.clone())))
}

#[derive(PartialEq, Properties)]
pub struct InvitationsProps {
    pub ui: Ui<Box<Page>>,
}

/// For a visitor who would rather play than build.
#[component]
pub fn Invitations(InvitationsProps { ui }: &InvitationsProps) -> Html {
    let card = |heading, label, page| ui.button(label, Box::new(page)).picture(html! { <b>{ui.text(heading)}</b> });
    let learn = card(say::new_here(), say::learn_to_play(), Page::Learn).hook("offer-learn");
    let daily = card(say::todays_puzzle(), say::play_it(), Page::Daily).hook("offer-daily");
    row("invitations", [learn.view(), daily.view()])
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
    pub kind: Kind,
    /// Every map gives the answer away.
    pub offers_maps: bool,
    pub has_map: bool,
}

/// The ways to another board, and to the maps.
#[component]
pub fn Shortcuts(ShortcutsProps { ui, kind, offers_maps, has_map }: &ShortcutsProps) -> Html {
    let label = match kind {
        Kind::Runner => say::what_if(),
        Kind::Chess2 => say::attacks(),
    };
    let maps =
        ui.button(label, Msg::ShowMap((!has_map).then(|| Map::all(*kind)[0]))).hook("what-if").expanded(*has_map);
    html! {
        <>
            {ui.button(say::examples(), Msg::Examples).hook("examples")}
            {ui.button(say::new(), Msg::New).hook("new")}
            if *offers_maps { {maps} }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct MapsProps {
    pub ui: Ui<Option<Map>>,
    pub kind: Kind,
    pub map: Map,
    pub sentences: Vec<Phrase>,
}

/// The choice of map, and what the one on the board says.
#[component]
pub fn Maps(MapsProps { ui, kind, map, sentences }: &MapsProps) -> Html {
    let choice = match Map::all(*kind) {
        [only] => ui.paragraph("field", only.name()),
        all => ui.select(say::map(), all.iter().map(|&choice| (choice.name(), choice == *map, Some(choice)))),
    };
    let close = ui.button(say::close(), None).only_icon(Icon::Close).hook("close-map").class("quiet");
    html! {
        <div class="maps">
            {row("row", [choice, close.view()])}
            <div class="findings">{group(sentences.iter().map(|sentence| ui.paragraph("", sentence.clone())))}</div>
        </div>
    }
}

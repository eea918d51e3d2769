use yew::prelude::*;

use crate::app::board;
use crate::app::language::own_name;
use crate::app::route::{self, Tab};
use crate::app::widgets::{Icon, Ui, drawn, group};
use crate::board::Piece;
use crate::formats::{Keyword, Language};
use crate::picture::{Look, icon};

use super::dialogs::{self, Opener};
use super::{Msg, say};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ui: Ui<Msg>,
    pub tab: Option<Tab>,
    /// The one chosen, which may still be on its way.
    pub language: Language,
    pub is_menu_open: bool,
    pub can_present: bool,
    pub can_share: bool,
}

#[component]
pub fn Header(Props { ui, tab: current, language: chosen, is_menu_open, can_present, can_share }: &Props) -> Html {
    let tab = |tab: Tab| ui.button(tab.name(), Msg::Go(tab)).pressed(Some(tab) == *current).view();
    let language = |&(language, _): &(Language, _)| {
        (own_name(language).into(), language == *chosen, Msg::ChooseLanguage(language))
    };
    let opens = |label, dialog| ui.button(label, Msg::Dialog(dialogs::Msg::Open(dialog)));
    let menu = ui
        .button(say::menu(), Msg::Menu(!is_menu_open))
        .showing(ui.label(current.map_or("Horseplay".into(), Tab::name)));
    html! {
        <header class={if *is_menu_open { "open" } else { "" }}>
            <span class="brand" translate="no">{drawn(icon(Piece::Knight, Look::Hunter))}<b>{"Horseplay"}</b></span>
            {menu.icon(Icon::Down).class("menu").expanded(*is_menu_open)}
            // It takes the tap that closes the menu, which would otherwise land on the board.
            if *is_menu_open { <div class="scrim" onclick={ui.sends(Msg::Menu(false))} /> }
            <div class="drawer">
                <nav>{group(Tab::all().map(tab))}</nav>
                {opens(say::rules(), Opener::Rules).class("quiet")}
                {opens(say::keys(), Opener::Keys).class("quiet")}
                {ui.select(say::language(), Language::KEYWORDS.iter().map(language))}
            </div>
            if *can_present {
                {ui.button(say::present(), Msg::Screen(route::Msg::Board(board::Msg::Present(true)))).icon(Icon::Screen).hook("present")}
            }
            if *can_share { {opens(say::share(), Opener::Share).hook("share").class("primary")} }
        </header>
    }
}

use yew::prelude::*;

use crate::Kind;
use crate::app::state::{Action, Dialog, Screen};
use crate::board::Piece;
use crate::formats::{Keyword, Language};
use crate::picture::{Look, icon};
use crate::words::Label;

use super::controls::{Icon, group};
use super::{Ui, drawn, heading};

pub fn view(ui: &Ui) -> Html {
    let on_board = ui.screen == Screen::Board;
    let puzzles = Kind::ALL.map(|kind| {
        let current = on_board && !ui.shows_worksheet() && ui.puzzle().kind() == kind;
        ui.text_button(kind.name().into(), Action::ShowPuzzle(kind)).pressed(current)
    });
    let pages = [
        ui.button(Label::Worksheets, Action::ShowScreen(Screen::Worksheet)).pressed(ui.shows_worksheet()),
        ui.button(Label::ContestFiles, Action::ShowScreen(Screen::Contest)).pressed(ui.screen == Screen::Contest),
    ];
    let language = |&(language, _): &(Language, _)| {
        (language.own_name().into(), language == ui.language(), Action::SetLanguage(language))
    };
    html! {
        <header class={if ui.menu_open { "open" } else { "" }}>
            <span class="brand">{drawn(icon(Piece::Knight, Look::Hunter))}<b>{"Horseplay"}</b></span>
            {ui.button(Label::Menu, Action::Menu).showing(heading(ui).into())
                .icon(Icon::Menu).class("menu").pressed(ui.menu_open)}
            <div class="drawer">
                <nav>{group(puzzles.into_iter().chain(pages).map(Html::from))}</nav>
                {ui.button(Label::Rules, Action::Dialog(Some(Dialog::Rules))).class("quiet")}
                {ui.button(Label::Keys, Action::Dialog(Some(Dialog::Keys))).class("quiet")}
                {ui.select(Label::Language, Language::KEYWORDS.iter().map(language).collect())}
                if on_board { {ui.button(Label::Present, Action::Present(true)).hook("present")} }
            </div>
            if ui.screen != Screen::Contest {
                {ui.button(Label::Share, Action::Dialog(Some(Dialog::Share))).hook("share").class("primary")}
            }
        </header>
    }
}

use yew::prelude::*;

use crate::app::widgets::{Icon, Ui, drawn, group};
use crate::board::Piece;
use crate::picture::{Look, icon};
use crate::words::Phrase;

use super::edit::Tool;
use super::say;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ui: Ui<Tool>,
    pub in_hand: Tool,
    /// Where the puzzle has a hunter, the palette offers pawns and other hunters.
    pub hunter: Option<Piece>,
}

#[component]
pub fn Palette(Props { ui, in_hand, hunter }: &Props) -> Html {
    let is_open = use_state(|| false);
    let button = |piece: Piece| {
        let look = if *hunter == Some(piece) { Look::Hunter } else { Look::Plain };
        let button = ui.button(Phrase::from(piece).capitalised(), Tool::Piece(piece)).picture(drawn(icon(piece, look)));
        button.tool(piece.letter().into()).pressed(*in_hand == Tool::Piece(piece))
    };
    let erase =
        ui.button(say::erase(), Tool::Erase).icon(Icon::Erase).tool("erase".into()).pressed(*in_hand == Tool::Erase);
    // A hunter that is on the board or in hand stays in sight.
    let is_shown = |&piece: &Piece| *is_open || *hunter == Some(piece) || *in_hand == Tool::Piece(piece);
    let other_hunters = Piece::FIGURES.into_iter().filter(|&piece| piece != Piece::Knight).filter(is_shown);
    let state = is_open.setter();
    let toggle = Ui::new(ui.words, (move |opens| state.set(opens)).into()).button(say::other_hunters(), !*is_open);
    html! {
        <div class="palette" role="group" aria-label={ui.label(say::pieces())}>
            if hunter.is_some() {
                {button(Piece::Pawn)}
                {button(Piece::Knight)}
            } else {
                {group(Piece::FIGURES.map(|piece| button(piece).view()))}
            }
            {erase}
            if hunter.is_some() {
                {toggle.icon(Icon::Down).hook("hunters").expanded(*is_open)}
                {group(other_hunters.map(|piece| html! { <key={piece.letter().to_string()}>{button(piece)}</> }))}
            }
        </div>
    }
}

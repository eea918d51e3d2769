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
    let button = |piece: Piece| {
        let look = if *hunter == Some(piece) { Look::Hunter } else { Look::Plain };
        let button = ui.button(Phrase::from(piece).capitalised(), Tool::Piece(piece)).picture(drawn(icon(piece, look)));
        button.tool(piece.letter().into()).pressed(*in_hand == Tool::Piece(piece))
    };
    let erase =
        ui.button(say::erase(), Tool::Erase).icon(Icon::Erase).tool("erase".into()).pressed(*in_hand == Tool::Erase);
    let other_hunters = Piece::FIGURES.into_iter().filter(|&piece| piece != Piece::Knight);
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
                <div class="hunters">
                    {ui.paragraph("", say::other_hunters())}
                    {group(other_hunters.map(|piece| button(piece).showing("").view()))}
                </div>
            }
        </div>
    }
}

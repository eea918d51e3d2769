use yew::prelude::*;

use crate::app::state::{Action, Tool};
use crate::board::Piece;
use crate::picture::{Look, icon};
use crate::words::Label;

use super::controls::{Icon, group, paragraph};
use super::{Ui, drawn};

pub fn view(ui: &Ui) -> Html {
    let hunter = ui.hunter().map(|(_, piece)| piece);
    let in_hand = |tool| ui.desk().tool == tool && !ui.draws();
    let button = |piece: Piece| {
        let look = if hunter == Some(piece) { Look::Hunter } else { Look::Plain };
        ui.text_button(ui.piece(piece).into(), Action::Pick(Tool::Piece(piece)))
            .picture(drawn(icon(piece, look)))
            .attribute("data-tool", piece.letter().to_string().into())
            .pressed(in_hand(Tool::Piece(piece)))
    };
    let erase =
        ui.button(Label::Erase, Action::Pick(Tool::Erase)).icon(Icon::Erase).attribute("data-tool", "erase".into());
    let figures = Piece::FIGURES.into_iter();
    let other_hunters = figures.clone().filter(|&piece| piece != Piece::Knight);
    html! {
        <div class="palette" role="group" aria-label={ui.t(Label::Pieces)}>
            if hunter.is_some() {
                {button(Piece::Pawn)}
                {button(Piece::Knight)}
            } else {
                {group(figures.map(|piece| button(piece).view()))}
            }
            {erase.pressed(in_hand(Tool::Erase))}
            if hunter.is_some() {
                <div class="hunters">
                    {paragraph("", ui.t(Label::OtherHunters))}
                    {group(other_hunters.map(|piece| button(piece).showing(String::new()).view()))}
                </div>
            }
        </div>
    }
}

use yew::prelude::*;

use crate::Kind;
use crate::app::scenes::moves_of;
use crate::app::views::controls::{group, paragraph, row};
use crate::app::views::{Ui, drawn};
use crate::board::Piece;
use crate::picture::Theme;
use crate::words::{Label, capitalised};

pub fn view(ui: &Ui) -> Html {
    let puzzle = |kind: Kind, rules: &[Label]| {
        html! { <section><h3>{kind.name()}</h3>{group(rules.iter().map(|&rule| paragraph("", ui.t(rule))))}</section> }
    };
    let piece = |piece: Piece| {
        html! {
            <figure>
                {drawn(moves_of(piece).diagram(Theme::Colour))}
                <figcaption>
                    <b>{format!("{} ({})", ui.piece(piece), piece.letter())}</b>
                    {capitalised(ui.t(Label::of_moves(piece)))}
                </figcaption>
            </figure>
        }
    };
    let runner = [Label::RuleRunnerGoal, Label::RuleRunnerRound, Label::RuleRunnerLoss, Label::CreditRunner];
    group([
        row(
            "rules",
            [
                puzzle(Kind::Runner, &runner),
                puzzle(Kind::Chess2, &[Label::RuleChess2, Label::RuleChess2Lines, Label::CreditChess2]),
            ],
        ),
        row("gallery", Piece::FIGURES.into_iter().chain([Piece::Pawn]).map(piece)),
    ])
}

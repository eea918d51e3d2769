//! Build: the answer's details, and the controls that change the board.

use yew::prelude::*;

use crate::app::state::{Action, Answer, Dialog, Motion, Overlay, Settings, Tool};
use crate::app::story::{Story, notation};
use crate::board::{Bitboard, Piece, Size};
use crate::formats::contest;
use crate::picture::{Look, icon};
use crate::runner::WhatIf;
use crate::words::{Label, Phrase};
use crate::{Puzzle, chess2};

use super::controls::{Icon, group, paragraph, row};
use super::{Ui, drawn, player};

/// The buttons that page through the shortest solutions.
pub fn pager(ui: &Ui) -> Html {
    let page = |label, forwards| ui.button(label, Action::PageSolutions { forwards }).class("quiet");
    match &*ui.answer() {
        Answer::Wins(_, solutions) if solutions.count() > 1 => group([
            page(Label::PreviousSolution, false).only_icon(Icon::Left).hook("previous-solution").view(),
            page(Label::NextSolution, true).only_icon(Icon::Right).hook("next-solution").view(),
        ]),
        _ => Html::default(),
    }
}

pub fn answer(ui: &Ui, story: &Story) -> Html {
    let answer = ui.answer();
    match (&*answer, ui.puzzle()) {
        (Answer::Wins(_, solutions), _) if solutions.moves() > 0 => {
            let chip = |(step, round): (usize, crate::runner::Round)| {
                let text = notation(&round, ui.numbering());
                let chip = ui.text_button(text.into(), Action::Step(Motion::To(step)));
                chip.picture(html! { <i>{step}</i> }).pressed(ui.player.step == step).view()
            };
            group([
                row("moves", (1..).zip(answer.rounds(ui.solution)).map(chip)),
                player::view(ui, Label::Animate, None),
            ])
        }
        (Answer::Threatened(squares), Puzzle::Chess2(position)) if !position.occupied().is_empty() => {
            let focus =
                if story.asides.is_empty() { ui.t(Label::PointAtAPiece).into() } else { ui.sentences(&story.asides) };
            group([threats(ui, position, *squares), paragraph("relations", focus)])
        }
        _ => Html::default(),
    }
}

fn threats(ui: &Ui, position: &chess2::Position, squares: Bitboard) -> Html {
    const FEW: usize = 7;
    let spotlight = ui.spotlight();
    let listed = if ui.lists_all_threats || squares.len() == FEW + 1 { usize::MAX } else { FEW };
    let threat = |square| {
        let piece = drawn(icon(position.piece_at(square).unwrap_or(Piece::King), Look::Threatened));
        let attackers = ui.say(&Phrase::By(ui.attackers(&position.attacks_on(square))));
        ui.text_button(attackers.into(), Action::Point(Some(square)))
            .picture(html! { <>{piece}<b>{ui.name(square)}</b></> })
            .attribute("data-points", square.to_string().into())
            .pressed(spotlight == Some(square))
            .view()
    };
    html! {
        <div class="threats">
            {group(squares.take(listed).map(threat))}
            if squares.len() > FEW + 1 {
                {ui.button(if ui.lists_all_threats { Label::ShowFewer } else { Label::ShowAll }, Action::ListAllThreats)
                    .class("all")}
            }
        </div>
    }
}

const fn overlay_words(overlay: Overlay) -> (Label, Label) {
    match overlay {
        Overlay::WhatIf(WhatIf::HunterStarts) => (Label::MapHunter, Label::MapHunterLegend),
        Overlay::WhatIf(WhatIf::PawnAdded) => (Label::MapPawn, Label::MapPawnLegend),
        Overlay::Attackers => (Label::MapAttackers, Label::MapAttackersLegend),
    }
}

fn help(ui: &Ui) -> Html {
    let rule = ui.hunter().map_or(Label::Chess2Brief.into(), |(_, piece)| Phrase::RunnerBrief(piece));
    let how = match (ui.shown_overlay(), ui.desk().tool) {
        (Some(overlay), _) => overlay_words(overlay).1,
        (_, Tool::Erase) => Label::HowToErase,
        (_, Tool::Piece(Piece::Pawn)) => Label::HowToPawn,
        _ if ui.hunter().is_some() => Label::HowToHunter,
        _ => Label::HowToPiece,
    };
    row("help", [paragraph("", ui.say(&rule)), paragraph("", ui.t(how))])
}

pub fn footer(ui: &Ui) -> Html {
    if ui.presentation.is_some() {
        return Html::default();
    }
    let size = |size: Size, hook| {
        ui.text_button(size.to_string().into(), Action::Resize(size))
            .hook(hook)
            .pressed(ui.puzzle().size() == size)
            .view()
    };
    let history = &ui.desk().history;
    let edits = vec![
        ui.segmented(Label::Size, vec![size(Size::Small, "size-8"), size(Size::Large, "size-16")]),
        ui.button(Label::Undo, Action::Undo)
            .only_icon(Icon::Undo)
            .hook("undo")
            .class("quiet")
            .enabled(history.can_undo())
            .view(),
        ui.button(Label::Redo, Action::Redo)
            .only_icon(Icon::Redo)
            .hook("redo")
            .class("quiet")
            .enabled(history.can_redo())
            .view(),
        ui.button(Label::Clear, Action::Clear).hook("clear").class("quiet").view(),
    ];
    html! {
        <>
            {help(ui)}
            <div class="footer">
                {row("row edits", edits)}
                if !ui.embed {
                    <div class="row">
                        {ui.board_field(ui.puzzle().board().to_string())}
                        {ui.button(Label::Examples, Action::Dialog(Some(Dialog::Examples))).hook("examples")}
                        {ui.button(Label::New, Action::New).hook("new")}
                    </div>
                    {more(ui)}
                }
            </div>
        </>
    }
}

fn more(ui: &Ui) -> Html {
    let overlays = Overlay::ALL.into_iter().filter(|overlay| overlay.kind() == ui.puzzle().kind()).map(Some);
    let overlay = |overlay: Option<Overlay>| {
        let label = overlay.map_or(Label::MapOff, |overlay| overlay_words(overlay).0);
        (ui.t(label).into(), ui.overlay == overlay, Action::SetOverlay(overlay))
    };
    let numbering = |(label, contest_numbering)| {
        let current = ui.settings.contest_numbering == contest_numbering;
        (ui.t(label).into(), current, Action::SetSettings(Settings { contest_numbering, ..ui.settings }))
    };
    html! {
        <details>
            <summary>{ui.t(Label::More)}</summary>
            <div class="options">
                {ui.select(Label::Map, [None].into_iter().chain(overlays).map(overlay).collect())}
                {ui.select(Label::SquareLabels,
                    [(Label::ChessNames, false), (Label::ContestNumbers, true)].map(numbering).into())}
            </div>
            if contest::write_case(ui.puzzle()).is_ok() {
                {ui.button(Label::CopyCase, Action::CopyCase).hook("copy-case")}
            } else {
                {paragraph("fine", ui.t(Label::NoContestCase))}
            }
        </details>
    }
}

//! What stands beside the board: the modes, the card with the answer, and each mode's controls.

use yew::prelude::*;

use crate::app::state::{Action, Dialog, Presentation, Standing};
use crate::app::story::Story;
use crate::board::Size;
use crate::formats::Mode;
use crate::words::{Label, Phrase};

use super::controls::{Icon, group, paragraph, row};
use super::{Ui, build, explain, play};

pub fn view(ui: &Ui, story: &Story) -> Html {
    let modes = [(Mode::Build, Label::Build), (Mode::Play, Label::Play), (Mode::Explain, Label::Explain)];
    let modes = modes.map(|(mode, label)| ui.button(label, Action::SetMode(mode)).pressed(ui.mode() == mode).view());
    let zoom = ui.button(Label::Zoom, Action::Zoom).icon(Icon::Zoom).hook("zoom").pressed(ui.zoomed);
    html! {
        <div class="panel">
            <div class="lead">
                if !ui.embed { {ui.segmented(Label::Mode, modes.into())} }
                if !ui.title().is_empty() { {paragraph("caption", ui.title().to_owned())} }
                {lesson(ui)}
            </div>
            if ui.puzzle().size() == Size::Large { {row("zoom", [zoom.view(), paragraph("", ui.t(Label::ZoomHelp))])} }
            {card(ui, story)}
            {match ui.mode() {
                Mode::Build => build::footer(ui),
                Mode::Play => play::footer(ui),
                Mode::Explain => explain::footer(ui),
            }}
            if let Some(presentation) = &ui.presentation { {presenter(ui, presentation)} }
            if ui.embed {
                <a class="way-out" href={ui.full_app_url()} target="_blank" rel="noopener">{ui.t(Label::OpenFullApp)}</a>
            }
        </div>
    }
}

fn card(ui: &Ui, story: &Story) -> Html {
    let outcome = (ui.mode() == Mode::Play).then(|| match ui.standing() {
        Standing::Playing => "playing",
        Standing::Won => "won",
        Standing::Lost => "lost",
    });
    let answer = ui.shows_answer().then(|| ui.answer().plain());
    let reveal = ui.button(Label::Reveal, Action::Reveal).hook("reveal").class("primary");
    html! {
        <section class="card" data-outcome={outcome} aria-labelledby="headline">
            <h2 id="headline" tabindex="-1" data-answer={answer}>{ui.say(&story.headline)}</h2>
            <div class="details">
                <p>{group(story.details.iter().map(|detail| html! { <span>{ui.say(detail) + " "}</span> }))}</p>
                if ui.shows_answer() { {build::pager(ui)} }
            </div>
            if ui.shows_answer() { {build::answer(ui, story)} }
            {match ui.mode() {
                Mode::Build if ui.is_concealed() => reveal.view(),
                Mode::Build => Html::default(),
                Mode::Play => play::controls(ui, story),
                Mode::Explain => explain::working(ui),
            }}
        </section>
    }
}

fn lesson(ui: &Ui) -> Html {
    let sheet = ui.worksheet.sheet();
    let Some(open) = sheet.open else { return Html::default() };
    let turn = |label, icon, forwards| {
        let neighbour = ui.worksheet.neighbour(forwards);
        ui.button(label, Action::OpenLesson(neighbour.unwrap_or(open), ui.mode()))
            .only_icon(icon)
            .enabled(neighbour.is_some())
    };
    let place = Phrase::PuzzleOf(open % sheet.per_version() + 1, sheet.per_version());
    let solved = ui.mode() == Mode::Play && ui.standing() == Standing::Won && ui.worksheet.neighbour(true).is_some();
    row(
        "lesson",
        [
            turn(Label::PreviousPuzzle, Icon::Left, false).hook("previous-puzzle").view(),
            paragraph("", ui.say(&place)),
            turn(Label::NextPuzzle, Icon::Right, true)
                .hook("next-puzzle")
                .class(if solved { "primary" } else { "" })
                .view(),
        ],
    )
}

fn presenter(ui: &Ui, presentation: &Presentation) -> Html {
    let can_undo = presentation.drawings.can_undo() || ui.mode() == Mode::Build && ui.desk().history.can_undo();
    let reveal =
        ui.button(if ui.is_concealed() { Label::Reveal } else { Label::Conceal }, Action::Reveal).hook("reveal");
    html! {
        <div class="presenter">
            if ui.mode() == Mode::Explain || ui.mode() == Mode::Build && !ui.is_concealed() { {reveal} }
            {ui.button(Label::Pen, Action::Pen).icon(Icon::Pen).hook("pen").pressed(presentation.pen)}
            if ui.mode() != Mode::Play {
                {ui.button(Label::Undo, Action::Undo).only_icon(Icon::Undo).hook("undo").enabled(can_undo)}
            }
            {ui.button(Label::Wipe, Action::WipeDrawings).only_icon(Icon::Erase)
                .enabled(!presentation.drawings.now().is_empty())}
            {ui.button(Label::QrCode, Action::Dialog(Some(Dialog::QrCode))).hook("qr")}
            {ui.button(Label::Exit, Action::Present(false)).hook("exit")}
        </div>
    }
}

//! The board screen's layout: the palette, the board, and the panel with the card.

use yew::prelude::*;

use crate::app::commons::Commons;
use crate::app::daily;
use crate::app::widgets::board::{BoardView, Handling, Pen};
use crate::app::widgets::{Icon, Ui, group, row};
use crate::board::Size;
use crate::formats::{Keyword, Mode};
use crate::words::Phrase;

use super::activity;
use super::parts::{Parts, Subject, Surround};
use super::present::Presentation;
use super::say;
use super::session::{Msg, Session};

impl Session {
    pub fn view(&self, ui: &Ui<Msg>, commons: &Commons) -> Html {
        let (puzzle, mode, answer) = (self.puzzle(), self.mode(), commons.secrets.answer(self.puzzle()));
        let surround = match (self.is_presenting(), commons.is_embedded) {
            (true, _) => Surround::Presenting,
            (false, true) => Surround::Embedded,
            (false, false) => Surround::App,
        };
        let subject = Subject {
            puzzle,
            answer: answer.as_deref(),
            desk: self.source.desk(),
            surround,
            settings: commons.settings(),
        };
        let mut parts = self.activity.view(&ui.map(Msg::Activity), &subject, self.terms(), commons);
        let set = self.source.set();
        if let Some(set) = set.filter(|_| self.activity.is_untouched_game()) {
            set.show_idea(&mut parts);
        }
        let Parts {
            mut scene,
            story,
            answer: plain_answer,
            outcome,
            movable,
            points,
            beat,
            palette,
            tabs,
            question,
            beside_details,
            controls,
            footer,
        } = parts;
        let is_game_over = self.activity.is_game() && answer.is_some() && surround != Surround::Presenting;
        let caption = match self.source.day() {
            Some(day) => Some(Phrase::joined(" · ", [say::todays_puzzle(), daily::date(*day)])),
            None => (!self.title().is_empty()).then(|| self.title().into()),
        };
        scene.numbering = ui.numbering;
        if let Some(presentation) = &self.presentation {
            presentation.draw_on(&mut scene);
        }
        let handling =
            Handling { movable, points, pen: self.presentation.as_ref().map_or(Pen::Absent, Presentation::pen) };
        let can_zoom = puzzle.size() == Size::Large && surround != Surround::Presenting;
        let detail = |detail: &Phrase| ui.text(Phrase::joined(" ", [detail.clone(), "".into()]));
        html! {
            <main class="workspace" data-source={set.map(|set| if set.chapter().is_some() { "chapter" } else { "set" })} data-mode={mode.keyword()} data-puzzle={puzzle.kind().keyword()}>
                <h1 class="unseen">{ui.text(puzzle.kind().name())}</h1>
                {palette}
                <BoardView ui={ui.map(Msg::Gesture)} {scene} {handling} opening={self.opening} {beat} is_zoomed={can_zoom && self.is_zoomed} />
                <div class="panel">
                    <div class="lead">
                        if !commons.is_embedded { <Modes ui={ui.map(Msg::ChooseMode)} {mode} /> }
                        if let Some(set) = set {
                            {set.bar(&ui.map(Msg::Turn), self.title(), is_game_over, surround, &commons.memory)}
                            {set.words_with_puzzle(ui.words)}
                        } else if let Some(caption) = caption {
                            {ui.paragraph("caption", caption)}
                        }
                    </div>
                    if can_zoom { <Zoom ui={ui.clone()} is_on={self.is_zoomed} /> }
                    {tabs}
                    <section class="card" data-outcome={outcome} aria-labelledby="headline">
                        {question}
                        <h2 id="headline" tabindex="-1" data-answer={plain_answer}>{ui.text(story.headline.clone())}</h2>
                        <div class="details"><p>{group(story.details.iter().map(detail))}</p>{beside_details}</div>
                        {controls}
                    </section>
                    {footer}
                    if let Some(presentation) = &self.presentation { {self.presenter(ui, presentation, commons)} }
                    if commons.is_embedded { {self.way_out(ui, commons)} }
                </div>
                <p class="unseen" aria-live="polite" aria-atomic="true">{ui.text(story.speech())}</p>
            </main>
        }
    }

    fn presenter(&self, ui: &Ui<Msg>, presentation: &Presentation, commons: &Commons) -> Html {
        let (can_conceal, undoes_board) = (!self.activity.is_game(), self.activity.can_undo_edit(&self.source));
        let undo = ui.button(say::undo(), self.undo(commons).unwrap_or(Msg::Presentation(super::present::Msg::Undo)));
        let undo = undo.only_icon(Icon::Undo).hook(if can_conceal { "undo" } else { "undo-drawing" });
        html! {
            <div class="presenter">
                if can_conceal && !commons.secrets.is_withheld(self.puzzle()) { {ui.button(say::conceal(), Msg::Conceal).hook("reveal")} }
                {presentation.view(&ui.map(Msg::Presentation), undo.enabled(undoes_board || presentation.can_undo()).view())}
                {ui.button(say::qr_code(), Msg::QrCode).hook("qr")}
                {ui.button(say::exit(), Msg::Present(false)).hook("exit")}
            </div>
        }
    }

    fn way_out(&self, ui: &Ui<Msg>, commons: &Commons) -> Html {
        let href = commons.url_to_share(self.link(commons));
        html! { <a class="way-out" {href} target="_blank" rel="noopener">{ui.text(say::open_full_app())}</a> }
    }
}

#[derive(PartialEq, Properties)]
struct ModesProps {
    ui: Ui<Mode>,
    mode: Mode,
}

#[component]
fn Modes(ModesProps { ui, mode: current }: &ModesProps) -> Html {
    let tab = |&(mode, _): &(Mode, _)| ui.button(activity::names(mode).0, mode).pressed(mode == *current);
    ui.segmented(say::mode(), Mode::KEYWORDS.iter().map(tab))
}

#[derive(PartialEq, Properties)]
struct ZoomProps {
    ui: Ui<Msg>,
    is_on: bool,
}

#[component]
fn Zoom(ZoomProps { ui, is_on }: &ZoomProps) -> Html {
    let button = ui.button(say::zoom(), Msg::Zoom).icon(Icon::Zoom).hook("zoom").pressed(*is_on);
    row("zoom", [button.view(), ui.paragraph("", say::zoom_help())])
}

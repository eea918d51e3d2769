//! The state as HTML. Views are plain functions of a [`Ui`]; only parts that are costly to redraw are components.

mod board;
mod build;
mod cases;
mod contest;
mod controls;
mod dialogs;
mod explain;
mod grid;
mod header;
mod memo;
mod palette;
mod panel;
mod paper;
mod play;
mod player;
mod tree;
mod worksheet;

use yew::prelude::*;

use crate::board::Piece;
use crate::formats::{Keyword, Mode};
use crate::words::{Label, Phrase, capitalised};

use super::state::{Action, Screen, State};
use controls::Icon;

/// The state to show, and the way to act on it.
pub struct Ui<'a> {
    state: &'a State,
    send: &'a Callback<Action>,
}

impl std::ops::Deref for Ui<'_> {
    type Target = State;

    fn deref(&self) -> &State {
        self.state
    }
}

impl Ui<'_> {
    fn t(&self, label: Label) -> &'static str {
        self.words().label(label)
    }

    fn say(&self, phrase: &Phrase) -> String {
        self.words().say(phrase)
    }

    /// A piece's name, to stand alone.
    fn piece(&self, piece: Piece) -> String {
        capitalised(self.words().piece(piece))
    }

    fn sentences(&self, phrases: &[Phrase]) -> String {
        phrases.iter().map(|phrase| self.say(phrase)).collect::<Vec<_>>().join(" ")
    }
}

/// Markup that `picture` or the worker drew. A user's text gets into it only through `picture::escape`.
fn drawn(svg: String) -> Html {
    Html::from_html_unchecked(svg.into())
}

fn heading(state: &State) -> &'static str {
    match state.screen {
        Screen::Board => state.puzzle().kind().name(),
        Screen::Worksheet => state.words().label(Label::Worksheets),
        Screen::Contest => state.words().label(Label::ContestFiles),
    }
}

/// The window's title.
pub fn title(state: &State) -> String {
    let untitled = state.title().is_empty() || state.screen == Screen::Contest;
    format!("{} · Horseplay", if untitled { heading(state) } else { state.title() })
}

pub fn page(state: &State, send: &Callback<Action>) -> Html {
    let ui = &Ui { state, send };
    let frame = match (ui.presentation.is_some(), ui.embed) {
        (true, _) => "app presenting",
        (_, true) => "app embedded",
        _ => "app",
    };
    html! {
        <div class={frame}>
            if frame == "app" { {header::view(ui)} }
            {match ui.screen {
                Screen::Board => board_screen(ui),
                Screen::Worksheet => worksheet::view(ui),
                Screen::Contest => contest::view(ui),
            }}
            {dialogs::view(ui)}
            {messages(ui, ui.dialog.is_none())}
        </div>
    }
}

fn board_screen(ui: &Ui) -> Html {
    let story = ui.story();
    let mut headline = ui.say(&story.headline);
    if !headline.ends_with(['!', '?']) {
        headline.push('.');
    }
    // A running player would talk without pause.
    let spoken = if ui.player.running {
        String::new()
    } else if story.asides.is_empty() {
        format!("{headline} {}", ui.sentences(&story.details))
    } else if ui.mode() == Mode::Build && ui.player.step == 0 {
        format!("{headline} {}", ui.sentences(&story.asides))
    } else {
        ui.sentences(&story.asides[story.asides.len() - 1..])
    };
    html! {
        <main class="workspace" data-mode={ui.mode().keyword()} data-puzzle={ui.puzzle().kind().keyword()}>
            <h1 class="unseen">{heading(ui)}</h1>
            if ui.mode() == Mode::Build { {palette::view(ui)} }
            {board::view(ui)}
            {panel::view(ui, &story)}
            <p class="unseen" aria-live="polite" aria-atomic="true">{spoken}</p>
        </main>
    }
}

/// The current error and notice. An open dialog shows them itself, since it hides the rest of the page.
fn messages(ui: &Ui, shown: bool) -> Html {
    html! {
        <div class="messages">
            if let Some(problem) = ui.problem.as_ref().filter(|_| shown) {
                <div class="problem">
                    <p role="alert">{ui.words().explain(problem)}</p>
                    {ui.button(Label::Close, Action::Dismiss).only_icon(Icon::Close).class("quiet")}
                </div>
            }
            <div role="status">
                if let Some(notice) = ui.notice.as_ref().filter(|_| shown) { <p class="notice">{ui.say(notice)}</p> }
            </div>
        </div>
    }
}

//! The page's one dialog, with whatever it is showing.

use yew::prelude::*;

use crate::app::board::QrCode;
use crate::app::commons::{Cx, Key, Press, Question, Setting};
use crate::app::route::Screen;
use crate::app::share::{self, Share};
use crate::app::widgets::{Ui, group, row};
use crate::app::{examples, help};
use crate::formats::{Link, Mode};
use crate::words::Phrase;
use crate::{Kind, Puzzle};

use super::{App, Input, say};

#[allow(clippy::large_enum_variant)]
pub enum Dialog {
    Rules,
    Keys,
    Examples(Kind, Mode),
    Share(Share),
    QrCode(QrCode),
    Question(Question),
}

/// The dialogs that the header opens.
#[derive(Clone, Copy)]
pub enum Opener {
    Rules,
    Keys,
    Share,
}

#[derive(Clone)]
pub enum Msg {
    Open(Opener),
    Close,
    Yes,
    LetterKeys(bool),
    Example(Box<Link>),
    Share(share::Msg),
    QrCode(Option<Vec<String>>),
}

impl Dialog {
    pub fn key(&self, press: Press) -> Option<Msg> {
        let closes =
            matches!(self, Self::QrCode(_)) && (press.key == Key::Letter('q') || press.key.on_clicker().is_some());
        closes.then_some(Msg::Close)
    }
}

impl App {
    pub(super) fn show_qr_code(&mut self, puzzle: Puzzle) {
        let mut cx = Cx::new(&mut self.commons, self.send.reform(|message| Input::Event(super::Msg::Dialog(message))));
        self.dialog = Some(Dialog::QrCode(QrCode::new(puzzle, &mut cx.map(Msg::QrCode))));
    }

    pub(super) fn update_dialog(&mut self, message: Msg) {
        let words = self.words();
        let mut cx = Cx::new(&mut self.commons, self.send.reform(|message| Input::Event(super::Msg::Dialog(message))));
        match message {
            Msg::Open(Opener::Rules) => self.dialog = Some(Dialog::Rules),
            Msg::Open(Opener::Keys) => self.dialog = Some(Dialog::Keys),
            Msg::Open(Opener::Share) => {
                if let Screen::Board(session) = &mut self.screen {
                    session.pause();
                }
                self.dialog = self.screen.offer(&cx).map(|offer| Dialog::Share(Share::open(offer, &mut cx)));
            }
            Msg::Close => self.dialog = None,
            Msg::Yes => {
                if let Some(Dialog::Question(question)) = self.dialog.take() {
                    question.on_yes.emit(());
                }
            }
            Msg::LetterKeys(on) => cx.memory.choose(Setting::LetterKeys(on)),
            Msg::Example(link) => self.visit(&link),
            Msg::Share(message) => {
                let Some(Dialog::Share(share)) = &mut self.dialog else { return };
                if let share::Msg::Title(title) = &message {
                    self.screen.set_title(title.clone());
                }
                share.update(message, words, &mut cx.map(Msg::Share));
            }
            Msg::QrCode(codes) => self.dialog = codes.map(|codes| Dialog::QrCode(QrCode::from_reply(&codes))),
        }
    }

    /// The open dialog's class and title, and its contents.
    pub(super) fn dialog_view(&self, ui: &Ui<Msg>) -> Option<((&'static str, Phrase), Html)> {
        Some(match self.dialog.as_ref()? {
            Dialog::Rules => (("wide", say::rules()), help::rules(ui.words)),
            Dialog::Keys => {
                (("wide", say::keys()), help::keys(&ui.map(Msg::LetterKeys), self.commons.settings().letter_keys))
            }
            &Dialog::Examples(kind, mode) => {
                (("wide", say::examples()), html! { <examples::Gallery ui={ui.map(Msg::Example)} {kind} {mode} /> })
            }
            Dialog::Share(share) => (("share", say::share()), share.view(&ui.map(Msg::Share), &self.commons)),
            Dialog::QrCode(code) => (("qr-code", say::scan_to_play()), code.view(ui.words, &self.commons)),
            Dialog::Question(question) => {
                let choices = [
                    ui.button(say::keep_trying(), Msg::Close).class("primary").view(),
                    ui.button(say::show_answer(), Msg::Yes).hook("confirm").view(),
                ];
                (
                    ("narrow", say::spoiler_title()),
                    group([ui.paragraph("", question.warning.clone()), row("row choices", choices)]),
                )
            }
        })
    }
}

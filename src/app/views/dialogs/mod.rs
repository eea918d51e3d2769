//! The page's one dialog, with whatever it is showing.

mod examples;
mod keys;
mod rules;
mod share;

use yew::prelude::*;

use crate::app::browser::address;
use crate::app::state::{Action, Dialog};
use crate::jobs::Reply;
use crate::words::Label;

use super::controls::{Icon, group, paragraph, row};
use super::{Ui, drawn, messages};

pub fn view(ui: &Ui) -> Html {
    let shown = ui.dialog.as_ref().map(|dialog| match dialog {
        Dialog::Rules => ("wide", Label::Rules, rules::view(ui)),
        Dialog::Keys => ("wide", Label::Keys, keys::view(ui)),
        Dialog::Examples => ("wide", Label::Examples, examples::view(ui)),
        Dialog::Share => ("share", Label::Share, share::view(ui)),
        Dialog::QrCode => ("qr-code", Label::ScanToPlay, qr_code(ui)),
        Dialog::Spoiler(action) => ("narrow", Label::SpoilerTitle, spoiler(ui, action)),
    });
    let oncancel = ui.send.reform(|_: Event| Action::Dialog(None));
    // The contents cover the dialog, so only a press on the backdrop has the dialog itself as its target.
    let onpointerdown = ui.on(|event: PointerEvent| {
        (event.target_unchecked_into::<web_sys::Element>().tag_name() == "DIALOG").then_some(Action::Dialog(None))
    });
    html! {
        <dialog class={shown.as_ref().map(|(class, ..)| *class)} aria-labelledby="dialog-title" {oncancel} {onpointerdown}>
            if let Some((_, title, contents)) = shown {
                <div class="contents">
                    <div class="title-bar">
                        <h2 id="dialog-title" tabindex="-1">{ui.t(title)}</h2>
                        {ui.button(Label::Close, Action::Dialog(None)).only_icon(Icon::Close).hook("close").class("quiet")}
                    </div>
                    {contents}
                    {messages(ui, true)}
                </div>
            }
        </dialog>
    }
}

fn spoiler(ui: &Ui, action: &Action) -> Html {
    let warning = if matches!(action, Action::SetMode(_)) { Label::Spoiler } else { Label::SpoilerKey };
    let choices = vec![
        ui.button(Label::KeepTrying, Action::Dialog(None)).class("primary").view(),
        ui.button(Label::ShowAnswer, Action::Confirm).hook("confirm").view(),
    ];
    group([paragraph("", ui.t(warning)), row("row choices", choices)])
}

fn qr_code(ui: &Ui) -> Html {
    let code = if let Some(Reply::QrCodes(codes)) = ui.finding() { codes.concat() } else { String::new() };
    html! {
        <>
            <div class="qr" role="img" aria-label={ui.t(Label::QrCode)}>{drawn(code)}</div>
            if address::is_local() { {paragraph("note bad", ui.t(Label::LocalAddress))} }
        </>
    }
}

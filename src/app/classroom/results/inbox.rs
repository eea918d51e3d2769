//! Where hand-ins are pasted, dropped or opened, and the word on what came of it.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, FileList, HtmlInputElement};
use yew::prelude::*;

use crate::app::commons::{Attachment, Key};
use crate::app::widgets::events::{key_of, value_of};
use crate::app::widgets::{Icon, Ui, group};
use crate::words::Phrase;

use super::intake::{Delivery, Intake, Msg, Origin, Receipt};
use super::say;

fn files(list: Option<FileList>) -> Option<Msg> {
    let list = list.filter(|list| list.length() > 0)?;
    let delivery = |file: web_sys::File| Delivery {
        origin: Origin::File(file.name()),
        bytes: file.size() as usize,
        attachment: Attachment::Held(file.into()),
    };
    Some(Msg::Files((0..list.length()).filter_map(|index| list.get(index)).map(delivery).collect()))
}

/// The listener for a drop of files, or of a link or text dragged from another window.
pub fn on_drop(ui: &Ui<Msg>) -> Callback<DragEvent> {
    ui.on(|event: DragEvent| {
        event.prevent_default();
        let dropped = event.data_transfer()?;
        files(dropped.files()).or_else(|| dropped.get_data("text").ok().map(Msg::Pasted))
    })
}

impl Intake {
    /// `beside` goes after its own button.
    pub fn view(&self, ui: &Ui<Msg>, beside: Html) -> Html {
        let oninput = ui.on(|event: InputEvent| Some(Msg::Typed(value_of(&event))));
        let onkeydown = ui.on(|event: KeyboardEvent| {
            (key_of(&event)? == Key::Enter).then(|| event.prevent_default())?;
            (!value_of(&event).trim().is_empty()).then_some(Msg::Enter)
        });
        // A class's links never go into the box, which would take a while to lay them out.
        let onpaste = ui.on(|event: Event| {
            let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
            event.prevent_default();
            let text = pasted.get_data("text").ok().filter(|text| !text.is_empty());
            text.map(|text| Msg::Pasted(value_of(&event) + &text)).or_else(|| files(pasted.files()))
        });
        let onchange = ui.on(|event: Event| {
            let picker: HtmlInputElement = event.target_unchecked_into();
            // Emptied, so that choosing the same file again reads it again.
            files(picker.files()).inspect(|_| picker.set_value(""))
        });
        let prompt = ui.label(say::paste_hand_ins());
        html! {
            <div class="inbox">
                <textarea data-input="results" aria-label={&prompt} placeholder={&prompt} spellcheck="false"
                    autocapitalize="off" autocomplete="off" enterkeyhint="go" value={self.draft.clone()}
                    {oninput} {onkeydown} {onpaste} />
                <label class="picker">
                    {ui.text(say::open_hand_in_files())}<input class="unseen" type="file" multiple=true {onchange} />
                </label>
                {beside}
            </div>
        }
    }
}

impl Receipt {
    pub fn tally(&self) -> Option<Phrase> {
        let counts =
            [(self.added, say::hand_ins_added(self.added)), (self.repeats, say::hand_ins_repeated(self.repeats))];
        let sentences = counts.into_iter().filter(|(count, _)| *count > 0).map(|(_, sentence)| sentence);
        (self.added + self.repeats > 0).then(|| Phrase::joined(" ", sentences))
    }

    /// The page has one alert at a time, so these are one only if nothing else has gone wrong.
    pub fn problems_view(&self, ui: &Ui<Msg>, is_alert: bool) -> Html {
        const MOST_LISTED: usize = 300;
        let unlisted = self.problems.len().saturating_sub(MOST_LISTED);
        let listed =
            self.problems.iter().take(MOST_LISTED).cloned().chain((unlisted > 0).then(|| say::more_problems(unlisted)));
        html! {
            if !self.problems.is_empty() {
                <div class="problem" data-output="problems">
                    <div role={is_alert.then_some("alert")} tabindex="0">
                        {group(listed.map(|problem| ui.paragraph("", problem.capitalised())))}
                    </div>
                    {ui.button(say::close(), Msg::Dismiss).only_icon(Icon::Close).class("quiet")}
                </div>
            }
        }
    }
}

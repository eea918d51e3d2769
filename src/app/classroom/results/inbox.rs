//! Where hand-ins are pasted, dropped or opened, and the word on what came of it.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{FileList, HtmlTextAreaElement};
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
        files(dropped.files()).or_else(|| dropped.get_data("text").ok().map(Msg::Entered))
    })
}

impl Intake {
    /// `beside` goes after its own button.
    pub fn view(&self, ui: &Ui<Msg>, beside: Html) -> Html {
        html! {
            <div class="inbox">
                <PasteBox ui={ui.clone()} draft={self.draft.clone()} />
                {ui.file_picker(say::open_hand_in_files(), "results-files", true, |list| files(Some(list)))}
                {beside}
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct PasteBoxProps {
    ui: Ui<Msg>,
    draft: AttrValue,
}

/// What is typed stays in it until Enter. More at once is read straight away.
#[component]
fn PasteBox(PasteBoxProps { ui, draft }: &PasteBoxProps) -> Html {
    /// More than a key, or a word of a phone's keyboard, puts in.
    const LONGEST_KEYSTROKE: usize = 20;
    let node = use_node_ref();
    // A class's links never go into the box, which would take seconds to lay them out. Yew lacks this event.
    let on_insert = ui.on(|event: InputEvent| {
        let text = event.data().filter(|text| text.len() > LONGEST_KEYSTROKE && !event.is_composing())?;
        event.prevent_default();
        Some(Msg::Entered(value_of(&event) + &text))
    });
    use_effect_with(node.clone(), move |node| {
        let options = EventListenerOptions::enable_prevent_default();
        let on_event = move |event: &Event| on_insert.emit(event.clone().unchecked_into());
        let listener = node.get().map(|area| EventListener::new_with_options(&area, "beforeinput", options, on_event));
        move || drop(listener)
    });
    let typed = draft.len();
    let oninput = ui.on(move |event: InputEvent| {
        let text = value_of(&event);
        if text.len() <= typed + LONGEST_KEYSTROKE {
            return Some(Msg::Typed(text));
        }
        event.target_unchecked_into::<HtmlTextAreaElement>().set_value("");
        Some(Msg::Entered(text))
    });
    let onkeydown = ui.on(|event: KeyboardEvent| {
        (key_of(&event)? == Key::Enter).then(|| event.prevent_default())?;
        Some(value_of(&event)).filter(|text| !text.trim().is_empty()).map(Msg::Entered)
    });
    let prompt = ui.label(say::paste_hand_ins());
    html! {
        <textarea ref={node} data-input="results" aria-label={&prompt} placeholder={&prompt} spellcheck="false"
            autocapitalize="off" autocomplete="off" enterkeyhint="go" value={draft} {oninput} {onkeydown} />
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

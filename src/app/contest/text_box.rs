//! The page's texts: those that can be typed, pasted, dropped or opened, and small ones to copy.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, FileList};
use yew::prelude::*;

use crate::app::commons::Attachment;
use crate::app::widgets::events::value_of;
use crate::app::widgets::{Ui, text};
use crate::jobs::contest::{Report, Side};
use crate::words::Phrase;

use super::texts::Content;
use super::{Msg, say};

/// The text area's id, which is also its `data-input`.
pub const fn id_of(side: Side) -> &'static str {
    match side {
        Side::Input => "judge",
        Side::Theirs => "compare",
    }
}

fn first_file(list: Option<FileList>) -> Option<Content> {
    let file = list?.get(0)?;
    Some(Content::File { name: file.name(), bytes: file.size() as usize, attachment: Attachment::Held(file.into()) })
}

pub fn view(ui: &Ui<Msg>, side: Side, content: &Content, notes: Html) -> Html {
    let (label, prompt) = match side {
        Side::Input => (say::input(), say::input_placeholder()),
        Side::Theirs => (say::your_output(), say::your_output_placeholder()),
    };
    let placeholder = match content {
        Content::Typed(_) => prompt,
        Content::File { name, bytes, .. } => say::long_text(name.clone(), bytes / 1024),
    };
    let set = move |content| Msg::Set(side, content);
    let oninput = ui.on(move |event: InputEvent| Some(set(Content::of_text(&value_of(&event)))));
    let onpaste = ui.on(move |event: Event| {
        let text = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok()?;
        (text.len() > Report::LONGEST_EDITABLE).then(|| event.prevent_default()).map(|()| set(Content::of_text(&text)))
    });
    let ondrop = ui.on(move |event: DragEvent| {
        first_file(event.data_transfer()?.files()).inspect(|_| event.prevent_default()).map(set)
    });
    html! {
        <section class="card" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            <div class="heading">
                <h2>{ui.text(label.clone())}</h2>
                {ui.button(say::clear(), set(Content::default())).class("quiet").enabled(!content.is_empty())}
            </div>
            <textarea id={id_of(side)} class="code" data-input={id_of(side)} aria-label={ui.label(label)}
                spellcheck="false" autocapitalize="off" wrap="off"
                value={AttrValue::from(content.shown())} placeholder={ui.label(placeholder)} {oninput} {onpaste} />
            <div class="row">
                {ui.file_picker(say::open_file(), "contest-file", false, move |files| first_file(Some(files)).map(set))}
                if side == Side::Input && !content.shown().is_empty() {
                    {ui.button(say::copy(), Msg::CopyInput).hook("copy-input")}
                    {ui.button(say::download(), Msg::DownloadInput).hook("download-input")}
                }
            </div>
            {notes}
        </section>
    }
}

/// A small contest file with its Copy button. The id is also its `data-output`.
pub fn to_copy(ui: &Ui<Msg>, id: &'static str, label: Phrase, file: &str, copy: Msg, hook: &'static str) -> Html {
    html! {
        <div class="to-copy" role="group" aria-label={ui.label(label.clone())}>
            {ui.paragraph("fine", label)}
            <pre {id} class="code" translate="no" data-output={id} tabindex="0">{text(file.to_owned())}</pre>
            {ui.button(say::copy(), copy).hook(hook)}
        </div>
    }
}

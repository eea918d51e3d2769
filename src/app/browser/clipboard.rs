//! Handing text to other programs.

use std::ops::Range;

use gloo::utils::{document, window};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlInputElement, HtmlTextAreaElement, ShareData};

/// Starts within the click itself, as some browsers require, and tells whether it worked.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let clipboard = window().navigator().clipboard();
    // Plain http has no clipboard.
    let writing = clipboard.is_truthy().then(|| JsFuture::from(clipboard.write_text(text)));
    async { if let Some(writing) = writing { writing.await.is_ok() } else { false } }
}

pub fn has_share_sheet() -> bool {
    Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

/// Tells whether the sheet opened. Closing it without choosing is no failure.
pub fn share(title: &str, url: &str) -> impl Future<Output = bool> + use<> {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(url);
    let sharing = JsFuture::from(window().navigator().share_with_data(&data));
    async { sharing.await.err().is_none_or(|error| error.unchecked_into::<js_sys::Error>().name() == "AbortError") }
}

pub fn share_text(text: &str) {
    let data = ShareData::new();
    data.set_text(text);
    let sharing = JsFuture::from(window().navigator().share_with_data(&data));
    spawn_local(async { drop(sharing.await) });
}

/// Selects the text in an element, or a range of a text area's.
pub fn select(id: &str, range: Option<Range<u32>>) {
    let Some(element) = document().get_element_by_id(id) else { return };
    if let (Some(area), Some(Range { start, end })) = (element.dyn_ref::<HtmlTextAreaElement>(), range) {
        // Browsers scroll to a caret on focus, but not to a selection.
        let _ = area.set_selection_range(start, start).and(area.focus()).and(area.set_selection_range(start, end));
    } else if let Some(field) = element.dyn_ref::<HtmlInputElement>() {
        let _ = field.focus();
        field.select();
    } else if let Ok(Some(selection)) = window().get_selection() {
        let _ = selection.select_all_children(&element);
    }
}

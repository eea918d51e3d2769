use gloo::utils::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlInputElement;
use yew::Callback;

/// Copies text, and reports whether that worked.
pub fn copy(text: &str, done: Callback<bool>) {
    let clipboard = window().navigator().clipboard();
    // Plain http has no clipboard.
    let writing = clipboard.is_truthy().then(|| JsFuture::from(clipboard.write_text(text)));
    wasm_bindgen_futures::spawn_local(async move {
        done.emit(if let Some(writing) = writing { writing.await.is_ok() } else { false });
    });
}

/// Selects the text in an element, for the reader to copy by hand.
pub fn select(id: &str) {
    let Some(field) = super::find::<HtmlInputElement>(&format!("#{id}")) else { return };
    let _ = field.focus();
    if field.tag_name() == "INPUT" {
        field.select();
    } else if let Ok(Some(selection)) = window().get_selection() {
        let _ = selection.select_all_children(&field);
    }
}

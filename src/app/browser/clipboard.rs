use gloo::utils::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlInputElement;
use yew::Callback;

/// Copies text, and reports whether that worked. Where it did not, selects the element that shows the text.
pub fn copy(text: &str, field: &'static str, done: Callback<bool>) {
    let clipboard = window().navigator().clipboard();
    // Plain http has no clipboard.
    let writing = clipboard.is_truthy().then(|| JsFuture::from(clipboard.write_text(text)));
    wasm_bindgen_futures::spawn_local(async move {
        let copied = if let Some(writing) = writing { writing.await.is_ok() } else { false };
        if !copied {
            select(field);
        }
        done.emit(copied);
    });
}

fn select(id: &str) {
    let Some(field) = super::find::<HtmlInputElement>(&format!("#{id}")) else { return };
    let _ = field.focus();
    if field.tag_name() == "INPUT" {
        field.select();
    } else if let Ok(Some(selection)) = window().get_selection() {
        let _ = selection.select_all_children(&field);
    }
}

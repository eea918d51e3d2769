use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

pub fn is_held() -> bool {
    document().active_element().is_some_and(|element| element != *body())
}

/// Returns whether there is such an element.
pub fn move_to(selector: &str) -> bool {
    let Ok(Some(element)) = document().query_selector(selector) else { return false };
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.unchecked_into::<HtmlElement>().focus_with_options(&options).is_ok()
}

pub fn scroll_to(selector: &str) {
    let Ok(Some(element)) = document().query_selector(selector) else { return };
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// For when the focused control has left the page, which would send the reader back to its top.
pub fn rescue() {
    if !is_held() && !move_to("dialog[open] h2") {
        move_to("#headline");
    }
}

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

pub fn is_held() -> bool {
    document().active_element().is_some_and(|element| element != *body())
}

/// For when the focused control has left the page, which would send the reader back to its top.
pub fn rescue() {
    if !is_held()
        && let Some(headline) =
            ["dialog[open] h2", "#headline"].iter().find_map(|it| document().query_selector(it).ok()?)
    {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = headline.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

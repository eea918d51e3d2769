//! The window round the page.

use gloo::utils::{document, document_element};

pub fn is_fullscreen() -> bool {
    document().fullscreen_element().is_some()
}

/// Where full screen is refused, as on an iPhone, presenting fills the window instead.
pub fn set_fullscreen(on: bool) {
    if on && document().fullscreen_enabled() {
        let _ = document_element().request_fullscreen();
    } else if !on && is_fullscreen() {
        document().exit_fullscreen();
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn set_language(code: &str) {
    let _ = document_element().set_attribute("lang", code);
}

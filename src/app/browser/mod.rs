//! The browser's own functions, each wrapped once.

pub mod address;
pub mod clipboard;
pub mod events;
pub mod export;
pub mod files;
pub mod focus;
mod keys;
pub mod language;
mod pointer;
pub mod storage;
pub mod worker;

use gloo::utils::{document, document_element};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement};

use crate::board::Square;

pub fn find<T: JsCast>(selector: &str) -> Option<T> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// The address of a file that the build named by its contents, so that a page only ever meets its own.
fn built_file(name: &str) -> Option<String> {
    find::<Element>(&format!("meta[name={name}]"))?.get_attribute("content")
}

/// The event's target or its nearest ancestor that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The board square that an event happened on.
pub fn square_of(event: &Event) -> Option<Square> {
    square_in(&closest(event, "[data-square]")?, "data-square")
}

/// The square that one of an element's attributes names.
fn square_in(element: &Element, attribute: &str) -> Option<Square> {
    Square::named(&element.get_attribute(attribute)?)
}

/// Gives each control the value in its `data-value`. Yew sets no select's value, and sets a slider's before its
/// maximum, which the browser then holds it to.
pub fn set_values() {
    for control in
        document().query_selector_all("[data-value]").iter().flat_map(|list| (0..).map_while(|index| list.item(index)))
    {
        // Selects have the same `value` property.
        let control: HtmlInputElement = control.unchecked_into();
        if let Some(value) = control.get_attribute("data-value").filter(|value| *value != control.value()) {
            control.set_value(&value);
        }
    }
}

fn is_fullscreen() -> bool {
    document().fullscreen_element().is_some()
}

/// Where full screen is refused, as on an iPhone, presenting fills the window instead.
pub fn set_fullscreen(on: bool) {
    if on && document().fullscreen_enabled() {
        let _ = document_element().request_fullscreen();
    } else if is_fullscreen() {
        document().exit_fullscreen();
    }
}

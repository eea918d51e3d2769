//! Reading DOM events.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent};

use crate::app::commons::{Key, Keystroke};
use crate::board::Square;

/// The event's target or its nearest ancestor that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The board square that an event happened on.
pub fn square_of(event: &Event) -> Option<Square> {
    Square::named(&closest(event, "[data-square]")?.get_attribute("data-square")?)
}

/// The number in the nearest such attribute.
pub fn number_in(event: &Event, attribute: &str) -> Option<usize> {
    closest(event, &format!("[{attribute}]"))?.get_attribute(attribute)?.parse().ok()
}

/// The value of the field, text area or slider that an event happened in.
pub fn value_of(event: &Event) -> String {
    event.target().map(|field| field.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default()
}

pub fn key_of(event: &KeyboardEvent) -> Option<Key> {
    let (key, code) = (&event.key(), &event.code());
    let command = event.ctrl_key() || event.meta_key();
    Keystroke { key, code, command, alt: event.alt_key(), shift: event.shift_key() }.meaning()
}

//! Keys and pastes that no field has a use for.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event};

use crate::app::commons::{Focus, Press};
use crate::app::widgets::events::{closest, key_of, square_of};

const FIELDS: &str = "textarea, select, input:not([type=range], [type=checkbox], [type=radio])";

pub fn press(event: &Event) -> Option<Press> {
    let is_in = |selector| closest(event, selector).is_some();
    let focus = match square_of(event) {
        _ if event.default_prevented() || is_in(FIELDS) => return None,
        Some(square) if is_in("[data-steering]") => Focus::Square(square),
        _ if is_in("input") => Focus::Input,
        _ if is_in("button, summary, a") => Focus::Button,
        _ => Focus::Page,
    };
    Some(Press { key: key_of(event.dyn_ref()?)?, focus })
}

/// The pasted text, and whether it went to the field for boards, where it may be only a part of one.
pub fn paste(event: &Event) -> Option<(String, bool)> {
    let is_in_board_field = closest(event, "[data-input=board]").is_some();
    if !is_in_board_field && closest(event, "textarea, input[type=text], input[type=number]").is_some() {
        return None;
    }
    let text = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok()?;
    (!text.is_empty()).then_some((text, is_in_board_field))
}

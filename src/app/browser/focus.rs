//! Keeps the keyboard's focus where the reader expects it.

use gloo::utils::{body, document};
use web_sys::{HtmlDialogElement, HtmlElement};

use crate::board::Square;

use super::find;

fn cell(square: Square) -> Option<HtmlElement> {
    find(&format!("[data-square={square}]"))
}

pub fn move_to(square: Square) {
    cell(square).map(|cell| cell.focus());
}

/// Scrolls the zoomed board, and not the page, to a square.
pub fn centre_on(square: Square) {
    if let (Some(cell), Some(frame)) = (cell(square), find::<HtmlElement>(".board-frame")) {
        let (width, rows_above) = (cell.client_width(), 15 - i32::from(square.rank()));
        frame.set_scroll_left((i32::from(square.file()) + 1) * width - frame.client_width() / 2);
        frame.set_scroll_top(rows_above * width - frame.client_width() / 2);
    }
}

pub fn is_held() -> bool {
    document().active_element().is_some_and(|element| element != *body())
}

/// For when the focused control has left the page, which would send the reader back to its top.
pub fn rescue() {
    if !is_held() {
        find::<HtmlElement>("dialog[open] h2, #headline").map(|headline| headline.focus());
    }
}

/// The page's one dialog takes the focus when it opens, and gives it back when it closes.
pub fn show_dialog(open: bool) {
    match find::<HtmlDialogElement>("dialog") {
        Some(dialog) if open && !dialog.open() => drop(dialog.show_modal()),
        Some(dialog) if !open => dialog.close(),
        _ => {}
    }
}

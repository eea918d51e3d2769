//! Mouse, touch and pen to actions.
//!
//! Placing is left to `click`, which a swipe never fires and a screen reader does. A drag moves one element by its
//! style, so the state hears only of its start and its end.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, PointerEvent};

use crate::Kind;
use crate::app::state::{Action, Grab, State};
use crate::board::{Piece, Square};
use crate::formats::Mode;

use super::{closest, find, square_in, square_of};

/// How far a press may wander, in pixels, and still be a click.
const SLACK: i32 = 6;
const RIGHT_BUTTON: i16 = 2;

#[derive(Default)]
pub struct Pointer {
    press: Option<Press>,
    /// The square last pressed, whose focus therefore does not come from the keyboard.
    pressed: Option<Square>,
    is_touch: bool,
    /// A drag's end fires a click too.
    has_dragged: bool,
}

struct Press {
    grab: Grab,
    at: (i32, i32),
    square_width: f64,
}

impl Pointer {
    pub const EVENTS: [&str; 10] = [
        "pointerdown",
        "pointermove",
        "pointerup",
        "pointercancel",
        "mousedown",
        "click",
        "contextmenu",
        "focusin",
        "focusout",
        "keyup",
    ];

    pub fn handle(&mut self, event: &Event, state: &State, send: &dyn Fn(Action)) {
        let pointer: &PointerEvent = event.unchecked_ref();
        match (event.type_().as_str(), square_of(event)) {
            ("pointerdown", square) if pointer.is_primary() => self.down(pointer, square, state, send),
            ("pointermove", square) if pointer.is_primary() => self.moved(pointer, square, state, send),
            ("pointerup", _) if pointer.is_primary() && self.press.take().is_some() && self.has_dragged => {
                send(Action::Drop(square_under(pointer)));
            }
            ("pointercancel", _) if self.press.take().is_some() => send(Action::Release),
            // Drawing leaves the focus where it is, so that a clicker's arrows go on stepping.
            ("mousedown", Some(_))
                if state.presentation.is_some() && (state.draws() || pointer.button() == RIGHT_BUTTON) =>
            {
                event.prevent_default()
            }
            ("click", Some(square)) if !std::mem::take(&mut self.has_dragged) => send(Action::Click(square)),
            ("contextmenu", Some(square)) => {
                event.prevent_default();
                if self.is_touch {
                    // A finger cannot hover, so a long press points.
                    send(Action::Point(Some(square)));
                } else if state.presentation.is_none() {
                    send(Action::Remove(square));
                }
            }
            // Windows opens the menu where the button is let go, which for an arrow may be off the board.
            ("contextmenu", None) if self.has_dragged => event.prevent_default(),
            ("focusin", Some(square)) if self.pressed != Some(square) => send(Action::Steer(square)),
            ("focusout", Some(square)) if state.steering && !enters_square(event) => {
                send(Action::Touch(square));
                send(Action::Point(None));
            }
            ("keyup", _) => self.pressed = None,
            _ => {}
        }
    }

    fn down(&mut self, event: &PointerEvent, square: Option<Square>, state: &State, send: &dyn Fn(Action)) {
        *self = Self { press: None, pressed: square, is_touch: event.pointer_type() == "touch", has_dragged: false };
        let grab = match (square, event.button()) {
            (Some(square), RIGHT_BUTTON) if state.presentation.is_some() => Some(Grab::Arrow(square)),
            (Some(square), 0) => state.grab_at(square),
            // A finger on the palette scrolls the page.
            (None, 0) if !self.is_touch => palette_piece(event).map(Grab::FromPalette),
            _ => None,
        };
        let square_width =
            || find::<HtmlElement>("[data-square]").map_or(0.0, |cell| cell.get_bounding_client_rect().width());
        self.press =
            grab.map(|grab| Press { grab, at: (event.client_x(), event.client_y()), square_width: square_width() });
        if let Some(square) = square {
            send(Action::Touch(square));
        }
        // The right button fires no click, so even a circle is a drag.
        if let Some(grab) = grab.filter(|_| event.button() == RIGHT_BUTTON) {
            self.has_dragged = true;
            send(Action::Grab(grab));
        }
    }

    fn moved(&mut self, event: &PointerEvent, mut square: Option<Square>, state: &State, send: &dyn Fn(Action)) {
        let mut points = !self.is_touch && state.puzzle().kind() == Kind::Chess2 && state.mode() == Mode::Build;
        if let Some(press) = &self.press {
            let (x, y) = (event.client_x(), event.client_y());
            if !self.has_dragged && (x - press.at.0).abs().max((y - press.at.1).abs()) > SLACK {
                self.has_dragged = true;
                send(Action::Grab(press.grab));
            }
            points = matches!(press.grab, Grab::Arrow(_));
            if points {
                square = square_under(event);
            } else if let Some(ghost) = find::<HtmlElement>("#carried") {
                let style = format!("width:{}px;translate:{x}px {y}px", press.square_width as i32);
                ghost.style().set_css_text(&style);
            }
        } else if points {
            // The list of threats points at pieces too.
            let listed = || square_in(&closest(event, "[data-points]")?, "data-points");
            square = square.filter(|&square| state.puzzle().piece_at(square).is_some()).or_else(listed);
        }
        if points && square != state.pointed {
            send(Action::Point(square));
        }
    }
}

/// A finger's events stay with the element that it first touched, so the square is found by position.
fn square_under(event: &PointerEvent) -> Option<Square> {
    let element = document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
    square_in(&element, "data-square")
}

fn enters_square(event: &Event) -> bool {
    let next = event.unchecked_ref::<web_sys::FocusEvent>().related_target();
    next.is_some_and(|next| next.unchecked_into::<HtmlElement>().has_attribute("data-square"))
}

fn palette_piece(event: &Event) -> Option<Piece> {
    Piece::from_letter(closest(event, "[data-tool]")?.get_attribute("data-tool")?.parse().ok()?)
}

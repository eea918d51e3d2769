//! The browser's pointer, key and focus events, for the [`Hand`]. A drag moves one element by its style, so nothing
//! is redrawn but at its start and its end.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::app::commons::Key;
use crate::app::widgets::events::{closest, key_of, square_of};
use crate::board::{Piece, Size, Square};

use super::hand::{Button, Gesture, Hand, Handling, Input, Load, Pen, Target};

/// What the listeners and the view both need.
pub struct Controls {
    pub hand: Hand,
    pub handling: Handling,
    pub size: Size,
    /// The board's one tab stop, which follows the focus.
    pub cursor: Square,
    /// Whether the keyboard, not a pointer, put the focus there.
    pub is_steering: bool,
    /// The square last pressed, whose focus therefore does not come from the keyboard.
    pressed: Option<Square>,
    pub carried: NodeRef,
}

pub fn cell(square: Square) -> Option<HtmlElement> {
    document().query_selector(&format!("[data-square={square}]")).ok()?.map(JsCast::unchecked_into)
}

pub fn listen(controls: &Rc<RefCell<Controls>>, send: Callback<Gesture>, redraw: Callback<()>) -> Vec<EventListener> {
    let on = |name, handler: fn(&mut Controls, &Event) -> Option<Gesture>| {
        let (controls, send, redraw) = (controls.clone(), send.clone(), redraw.clone());
        // On the document, so that these hear a key before the window's shortcuts do.
        EventListener::new_with_options(
            &document(),
            name,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                let before = controls.borrow().visible();
                let gesture = handler(&mut controls.borrow_mut(), event);
                let (after, cursor) = (controls.borrow().visible(), controls.borrow().cursor);
                if name == "keydown" && event.default_prevented() && square_of(event).is_some_and(|at| at != cursor) {
                    cell(cursor).map(|cell| cell.focus());
                }
                if after != before {
                    redraw.emit(());
                }
                if let Some(gesture) = gesture {
                    send.emit(gesture);
                }
            },
        )
    };
    let lost_window = controls.clone();
    vec![
        on("pointerdown", |controls, event| controls.down(event.unchecked_ref())),
        on("pointermove", |controls, event| controls.moved(event.unchecked_ref())),
        on("pointerup", |controls, event| controls.up(event.unchecked_ref())),
        on("pointercancel", |controls, _| controls.handle(Input::Cancel)),
        on("mousedown", Controls::keep_focus),
        on("click", |controls, event| controls.click(event.unchecked_ref())),
        on("contextmenu", Controls::menu),
        on("keydown", |controls, event| controls.key(event.dyn_ref()?)),
        on("focusin", Controls::focus_in),
        on("focusout", |controls, event| controls.focus_out(event.unchecked_ref())),
        // The button may be let go where the page cannot hear it.
        EventListener::new(&window(), "blur", move |_| {
            let mut controls = lost_window.borrow_mut();
            if controls.hand.load().is_some() {
                controls.handle(Input::Cancel);
                redraw.emit(());
            }
        }),
    ]
}

type Visible = (Option<Load>, Option<(Square, Square)>, Option<Square>);

impl Controls {
    pub fn new(handling: Handling, size: Size, cursor: Square) -> Self {
        let (hand, carried) = (Hand::default(), NodeRef::default());
        Self { hand, handling, size, cursor, is_steering: false, pressed: None, carried }
    }

    fn visible(&self) -> Visible {
        (self.hand.load(), self.hand.arrow(), self.is_steering.then_some(self.cursor))
    }

    fn handle(&mut self, input: Input) -> Option<Gesture> {
        self.hand.handle(input, &self.handling)
    }

    fn down(&mut self, event: &PointerEvent) -> Option<Gesture> {
        let button = match event.button() {
            _ if !event.is_primary() => return self.handle(Input::Cancel),
            0 if event.pointer_type() == "touch" => Button::Finger,
            0 => Button::Main,
            2 => Button::Right,
            _ => return None,
        };
        self.pressed = square_of(event);
        self.is_steering = false;
        let palette = || Piece::from_letter(closest(event, "[data-tool]")?.get_attribute("data-tool")?.parse().ok()?);
        let target = self.pressed.map(Target::Square).or_else(|| palette().map(Target::Palette));
        self.handle(Input::Down(target.unwrap_or(Target::Elsewhere), button, (event.client_x(), event.client_y())))
    }

    fn moved(&mut self, event: &PointerEvent) -> Option<Gesture> {
        let (x, y) = (event.client_x(), event.client_y());
        if !self.hand.is_pressing() {
            return (event.pointer_type() != "touch").then(|| self.handle(Input::Move(square_of(event), (x, y))))?;
        }
        // A second button is reported as a move.
        if event.buttons().count_ones() > 1 {
            return self.handle(Input::Cancel);
        }
        if let (Some(carried), Some(cell)) = (self.carried.cast::<HtmlElement>(), cell(self.cursor)) {
            carried.style().set_css_text(&format!("width:{}px;translate:{x}px {y}px", cell.client_width()));
        }
        self.handle(Input::Move(square_under(event), (x, y)))
    }

    fn up(&mut self, event: &PointerEvent) -> Option<Gesture> {
        self.hand.is_pressing().then(|| self.handle(Input::Up(square_under(event))))?
    }

    /// In front of a room, a press leaves the focus where it is, so that a clicker's arrows go on stepping.
    fn keep_focus(&mut self, event: &Event) -> Option<Gesture> {
        if self.handling.pen != Pen::Absent && square_of(event).is_some() {
            event.prevent_default();
        }
        None
    }

    fn click(&mut self, event: &MouseEvent) -> Option<Gesture> {
        // Safari follows Ctrl+click's `contextmenu` with a click.
        self.handle(Input::Click { square: square_of(event)?, ends_press: event.detail() > 0 || event.ctrl_key() })
    }

    fn menu(&mut self, event: &Event) -> Option<Gesture> {
        // Windows opens the menu where the button is let go, which may be off the board.
        let square = square_of(event);
        if square.is_some() || self.pressed.is_some() && self.hand.is_busy() {
            event.prevent_default();
        }
        self.handle(Input::Menu(square))
    }

    fn key(&mut self, event: &KeyboardEvent) -> Option<Gesture> {
        self.pressed = None;
        let key = key_of(event)?;
        if key == Key::Escape && self.hand.load().is_some() {
            event.prevent_default();
            return self.handle(Input::Key(key, self.cursor));
        }
        let square = square_of(event)?;
        let step = |step| square.offset(step, self.size).unwrap_or(square);
        self.cursor = match key {
            Key::Up => step((0, 1)),
            Key::Down => step((0, -1)),
            Key::Left | Key::ShiftLeft => step((-1, 0)),
            Key::Right | Key::ShiftRight => step((1, 0)),
            Key::Home => Square::new(0, square.rank()),
            Key::End => Square::new(self.size.side() - 1, square.rank()),
            Key::Enter | Key::Space | Key::Delete | Key::Letter('m') => square,
            _ => return None,
        };
        event.prevent_default();
        self.is_steering = true;
        self.handle(Input::Key(key, square))
    }

    fn focus_in(&mut self, event: &Event) -> Option<Gesture> {
        self.cursor = square_of(event)?;
        self.is_steering = self.pressed != Some(self.cursor);
        // An arrow that the keyboard draws follows the focus.
        self.is_steering.then(|| self.handle(Input::Move(Some(self.cursor), (0, 0))))?
    }

    fn focus_out(&mut self, event: &FocusEvent) -> Option<Gesture> {
        let stays =
            event.related_target().is_some_and(|next| next.unchecked_into::<Element>().has_attribute("data-square"));
        if stays || !self.is_steering {
            return None;
        }
        self.is_steering = false;
        self.handle(Input::Move(None, (0, 0)))
    }
}

/// A finger's events stay with the element that it first touched, so the square is found by position.
fn square_under(event: &PointerEvent) -> Option<Square> {
    let element = document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
    Square::named(&element.get_attribute("data-square")?)
}

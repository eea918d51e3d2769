//! A double tap is one gesture. If its first tap puts something else under the finger, the second does nothing.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

const MILLISECONDS: f64 = 500.0;
/// How far apart the two may land, in pixels.
const MOUSE_SLACK: i32 = 4;
const FINGER_SLACK: i32 = 24;

struct Tap {
    time: f64,
    place: (i32, i32),
    control: Option<Element>,
}

fn control_at((x, y): (i32, i32)) -> Option<Element> {
    let element = document().element_from_point(x as f32, y as f32)?;
    element.closest("button, a, label, summary, dialog, [data-square], .scrim").ok()?
}

impl Tap {
    fn is_overtaken_by(&self, second: &Self, slack: i32) -> bool {
        let distance = (second.place.0 - self.place.0).abs().max((second.place.1 - self.place.1).abs());
        second.time - self.time < MILLISECONDS && distance <= slack && control_at(self.place) != self.control
    }
}

pub fn guard() -> EventListener {
    let mut first: Option<Tap> = None;
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "click", options, move |event| {
        let click: &PointerEvent = event.unchecked_ref();
        // Keys, screen readers and scripts click without a place.
        if click.detail() == 0 {
            return;
        }
        let place = (click.client_x(), click.client_y());
        let tap = Tap { time: click.time_stamp(), place, control: control_at(place) };
        let is_mouse = js_sys::Reflect::get(click, &"pointerType".into()).is_ok_and(|kind| kind == "mouse");
        let slack = if is_mouse { MOUSE_SLACK } else { FINGER_SLACK };
        if first.as_ref().is_some_and(|first| first.is_overtaken_by(&tap, slack)) {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else {
            first = Some(tap);
        }
    })
}

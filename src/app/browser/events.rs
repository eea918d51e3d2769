//! The window's events, as actions.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Event;
use yew::Callback;

use crate::app::state::{Action, State};

use super::pointer::Pointer;
use super::{address, keys, storage};

pub fn listen(state: &Rc<RefCell<State>>, send: &Callback<Action>) -> Vec<EventListener> {
    type Handler = Box<dyn Fn(&Event, &State, &dyn Fn(Action))>;
    let on = |name: &'static str, handler: Handler| {
        let (state, send) = (state.clone(), send.clone());
        EventListener::new_with_options(&window(), name, EventListenerOptions::enable_prevent_default(), move |event| {
            // Effects fire events of their own, such as a download's click, which are not the reader's.
            if let Ok(state) = state.try_borrow() {
                handler(event, &state, &|action| send.emit(action));
            }
        })
    };
    let mut listeners = vec![
        // The last event that a page is sure to get, before a reload or a phone's putting it to sleep.
        on("visibilitychange", Box::new(|_, state, _| storage::save_visit(state, &address::fragment()))),
        on("hashchange", Box::new(|event, _, send| send(Action::Arrive(address::fragment_of(event))))),
        on(
            "fullscreenchange",
            Box::new(|_, _, send| {
                if !super::is_fullscreen() {
                    send(Action::LeftFullscreen);
                }
            }),
        ),
        on(
            "keydown",
            Box::new(|event, state, send| {
                if let Some(action) = event.dyn_ref().and_then(|event| keys::press(event, state)) {
                    event.prevent_default();
                    send(action);
                }
            }),
        ),
    ];
    let pointer = Rc::new(RefCell::new(Pointer::default()));
    for name in Pointer::EVENTS {
        let pointer = pointer.clone();
        listeners.push(on(name, Box::new(move |event, state, send| pointer.borrow_mut().handle(event, state, send))));
    }
    listeners
}

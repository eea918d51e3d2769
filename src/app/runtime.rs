//! Feeds the browser's events to the model, and carries out the model's effects.
//!
//! A message is handled within its own event, before anything is drawn: a reload takes whatever the address is at
//! that moment, and browsers allow copying and sharing only within a click.

use std::cell::{Cell, Ref, RefCell};
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::browser::address::{self, AddressBar};
use super::browser::worker::Worker;
use super::browser::{clipboard, clock, double_tap, files, focus, keys, language, pictures, programs, screen, storage};
use super::commons::{Effect, Memory, Site, Wanted};
use super::frame::{App, Input, Msg, Way};

pub struct Runtime {
    this: Weak<Self>,
    app: RefCell<App>,
    /// The first is being handled. Any others were sent in the course of that.
    inbox: RefCell<VecDeque<Option<Input>>>,
    redraw: Callback<()>,
    stop: Callback<()>,
    address: RefCell<AddressBar>,
    address_retry: Cell<Option<Timeout>>,
    worker: Worker,
    timers: RefCell<Vec<(Wanted, Timeout)>>,
    /// These three wait for the next drawing.
    to_select: Cell<Option<Selection>>,
    to_scroll_to: Cell<Option<&'static str>>,
    had_focus: Cell<bool>,
}

/// An element's id, and any range of its text.
type Selection = (&'static str, Option<Range<u32>>);

fn sender(runtime: &Weak<Runtime>) -> Callback<Input> {
    let runtime = runtime.clone();
    Callback::from(move |input| {
        if let Some(runtime) = runtime.upgrade() {
            runtime.handle(input);
        }
    })
}

pub fn listen(runtime: &Rc<Runtime>) -> Vec<EventListener> {
    let on = |name, handler: fn(&Runtime, &Event)| {
        let (runtime, options) = (runtime.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), name, options, move |event| handler(&runtime, event))
    };
    vec![
        double_tap::guard(),
        on("hashchange", |runtime, _| {
            // After several quick steps back, the first event already finds the last address.
            if runtime.address.borrow().has_changed() {
                let way = if address::is_revisited() { Way::History } else { Way::Link };
                let fragment = runtime.address.borrow_mut().read();
                runtime.handle(Input::Action(Msg::Arrive(fragment, way)));
            }
        }),
        // The last event that a page is sure to get, before a reload or a phone's putting it to sleep.
        on("visibilitychange", |runtime, _| runtime.tell(Msg::VisibilityChanged)),
        on("storage", |runtime, event| {
            if let Some((name, value)) = storage::written_elsewhere(event) {
                runtime.tell(Msg::StoredElsewhere(name, value));
            }
        }),
        on("online", |runtime, _| runtime.tell(Msg::Online)),
        on("fullscreenchange", |runtime, _| {
            if !screen::is_fullscreen() {
                runtime.tell(Msg::LeftFullscreen);
            }
        }),
        on("keydown", |runtime, event| runtime.claim(event, |app| app.key(keys::press(event)?))),
        on("paste", |runtime, event| {
            runtime.claim(event, |app| keys::paste(event).and_then(|(text, in_field)| app.paste(text, in_field)));
        }),
    ]
}

impl Runtime {
    pub fn start(redraw: Callback<()>, stop: Callback<()>) -> Rc<Self> {
        let site = Site {
            address: address::base(),
            is_local: address::is_local(),
            has_share_sheet: clipboard::has_share_sheet(),
            language: language::preferred(),
            seed: (js_sys::Math::random() * 2f64.powi(53)) as u64,
            clock: clock::now(),
        };
        let mut address = AddressBar::default();
        let fragment = address.read();
        let stored = programs::memory_handed_over().unwrap_or_else(|| storage::everything().collect());
        let memory = Memory::new(stored, storage::is_denied());
        let runtime = Rc::new_cyclic(|this| Self {
            this: this.clone(),
            app: RefCell::new(App::new(&fragment, site, memory, sender(this))),
            inbox: RefCell::default(),
            redraw,
            stop,
            address: RefCell::new(address),
            address_retry: Cell::default(),
            worker: Worker::new(sender(this).reform(|event| Input::Event(Msg::Worker(event)))),
            timers: RefCell::default(),
            to_select: Cell::default(),
            to_scroll_to: Cell::default(),
            had_focus: Cell::default(),
        });
        runtime.tell(Msg::Started);
        runtime
    }

    pub fn app(&self) -> Ref<'_, App> {
        self.app.borrow()
    }

    /// Does what had to wait for the page to be drawn.
    pub fn drawn(&self) {
        if let Some((id, range)) = self.to_select.take() {
            clipboard::select(id, range);
        }
        if let Some(selector) = self.to_scroll_to.take() {
            focus::scroll_to(selector);
        }
        if self.had_focus.take() {
            focus::rescue();
        }
    }

    fn tell(&self, message: Msg) {
        self.handle(Input::Event(message));
    }

    /// Keeps an event from the browser, if the model has a use for it.
    fn claim(&self, event: &Event, meaning: impl FnOnce(&App) -> Option<Msg>) {
        let message = meaning(&self.app.borrow());
        if let Some(message) = message {
            event.prevent_default();
            self.handle(Input::Action(message));
        }
    }

    fn handle(&self, input: Input) {
        self.inbox.borrow_mut().push_back(Some(input));
        self.had_focus.set(self.had_focus.get() || focus::is_held());
        // An empty place at the front means that an outer call is at work, and will get to this one.
        let next = || self.inbox.borrow_mut().front_mut()?.take();
        while let Some(input) = next() {
            self.app.borrow_mut().set_clock(clock::now());
            let effects = self.app.borrow_mut().update(input);
            effects.into_iter().for_each(|effect| self.perform(effect));
            self.inbox.borrow_mut().pop_front();
        }
        self.timers.borrow_mut().retain(|(wanted, _)| wanted.still());
        self.redraw.emit(());
    }

    fn perform(&self, effect: Effect) {
        let tell = sender(&self.this).reform(Input::Event);
        match effect {
            Effect::Address { fragment, is_new_entry } => {
                self.address.borrow_mut().set(fragment, is_new_entry);
                self.write_address();
            }
            Effect::Store { area, name, value } => {
                if !storage::set(area, &name, &value) {
                    tell.emit(Msg::StorageFull(area, name));
                }
            }
            Effect::After { milliseconds, wanted, then } => {
                self.timers.borrow_mut().push((wanted, Timeout::new(milliseconds, move || then.emit(()))));
            }
            Effect::Work(parcel) => self.worker.switch_to(Some(parcel)),
            Effect::StopWork => self.worker.switch_to(None),
            Effect::FetchWholeProgram { then } => spawn_local(async move { then.emit(programs::fetch_whole().await) }),
            Effect::HandOver(memory) => {
                programs::hand_over(memory);
                self.stop.emit(());
            }
            Effect::FetchTranslation { language, then } => {
                spawn_local(async move { then.emit(language::fetch(language).await) });
            }
            Effect::Copy { text, field } => {
                let copying = clipboard::copy(&text);
                spawn_local(async move { tell.emit(if copying.await { Msg::Copied } else { Msg::NotCopied(field) }) });
            }
            Effect::Focus(selector) => _ = focus::move_to(selector),
            Effect::ScrollTo(selector) => self.to_scroll_to.set(Some(selector)),
            Effect::Select { id, range } => self.to_select.set(Some((id, range))),
            Effect::ShareSheet { title, url, on_failure } => {
                let sharing = clipboard::share(&title, &url);
                spawn_local(async move {
                    if !sharing.await {
                        on_failure.emit(());
                    }
                });
            }
            Effect::ShareText(text) => clipboard::share_text(&text),
            Effect::Download { name, bytes } => {
                files::download(&name, &bytes).unwrap_or_else(|_| tell.emit(Msg::DownloadFailed));
            }
            Effect::DownloadPng { name, svg } => spawn_local(async move {
                pictures::download_png(name, &svg).await.unwrap_or_else(|_| tell.emit(Msg::DownloadFailed));
            }),
            Effect::Draw { svg, then } => spawn_local(async move { then.emit(pictures::pixels(&svg).await.ok()) }),
            Effect::Fullscreen(on) => screen::set_fullscreen(on),
            Effect::Print => drop(window().print()),
        }
    }

    fn write_address(&self) {
        let this = self.this.clone();
        let retry = move || {
            if let Some(runtime) = this.upgrade() {
                runtime.write_address();
            }
        };
        self.address_retry.set(self.address.borrow_mut().write().then(|| Timeout::new(500, retry)));
    }
}

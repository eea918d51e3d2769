//! The page's end of the line to the worker, which starts on first use.
//!
//! This drives the browser's `Worker` directly, since the wrappers can neither stop a running job nor pass a file
//! without copying it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessageEvent;
use yew::Callback;

use crate::app::commons::{Attachment, Parcel, WorkerEvent};
use crate::jobs::News;

use super::files;

/// How long the worker may take to download and start, in milliseconds.
const PATIENCE: u32 = 20_000;
/// How long a job that nobody wants may go on. Most end by then, which saves starting the worker again.
const GRACE: u32 = 50;

pub struct Worker(Rc<RefCell<Line>>);

struct Line {
    this: Weak<RefCell<Self>>,
    listener: Callback<WorkerEvent>,
    thread: Option<(Thread, State)>,
    /// The job to start as soon as the worker is free.
    next: Option<Parcel>,
}

enum State {
    Starting { _deadline: Timeout },
    Free,
    Running,
    Abandoned { _deadline: Timeout },
}

enum Event {
    News(News),
    Broken,
    Overdue,
}

struct Thread {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Worker {
    pub fn new(listener: Callback<WorkerEvent>) -> Self {
        Self(Rc::new_cyclic(|this| RefCell::new(Line { this: this.clone(), listener, thread: None, next: None })))
    }

    /// Gives up on any job in hand, and starts this one if there is one.
    pub fn switch_to(&self, parcel: Option<Parcel>) {
        let mut line = self.0.borrow_mut();
        let on_overdue = line.on(Event::Overdue);
        if let Some((_, state @ State::Running)) = &mut line.thread {
            *state = State::Abandoned { _deadline: Timeout::new(GRACE, on_overdue) };
        }
        line.next = parcel;
        line.feed();
    }
}

impl Line {
    /// A function that makes an event happen, and tells the page of it once the line is free for the next job.
    fn sender(&self) -> impl Fn(Event) + use<> {
        let (this, listener) = (self.this.clone(), self.listener.clone());
        move |event| {
            if let Some(told) = this.upgrade().and_then(|line| line.borrow_mut().hear(event)) {
                listener.emit(told);
            }
        }
    }

    fn on(&self, event: Event) -> impl FnOnce() + use<> {
        let send = self.sender();
        move || send(event)
    }

    fn hear(&mut self, event: Event) -> Option<WorkerEvent> {
        let (thread, state) = self.thread.take().unzip();
        let is_wanted = matches!(state, Some(State::Running));
        let (state, told) = match event {
            Event::News(News::Ready) => (Some(State::Free), None),
            Event::News(News::Progress(percent)) => (state, is_wanted.then_some(WorkerEvent::Progress(percent))),
            Event::News(News::Reply(bytes)) => (Some(State::Free), is_wanted.then_some(WorkerEvent::Reply(bytes))),
            Event::Overdue => (None, None),
            Event::Broken => {
                self.next = None;
                (None, Some(WorkerEvent::Failed))
            }
        };
        self.thread = thread.zip(state);
        self.feed();
        told
    }

    fn feed(&mut self) {
        let outcome = match (&mut self.thread, self.next.take()) {
            (Some((thread, state @ State::Free)), Some(parcel)) => {
                *state = State::Running;
                thread.worker.post_message(&message(&parcel)).ok()
            }
            (thread, next) => {
                let must_start = thread.is_none() && next.is_some();
                self.next = next;
                if must_start { self.start() } else { Some(()) }
            }
        };
        if outcome.is_none() {
            Timeout::new(0, self.on(Event::Broken)).forget();
        }
    }

    fn start(&mut self) -> Option<()> {
        let worker = web_sys::Worker::new(&files::built("worker")?).ok()?;
        let (on_message, on_error) = (self.sender(), self.sender());
        let _listeners = [
            EventListener::new(&worker, "message", move |event| {
                let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
                on_message(postcard::from_bytes(&bytes).map_or(Event::Broken, Event::News));
            }),
            // The page says so itself. Left alone, the error would also be reported as the page's own.
            EventListener::new_with_options(
                &worker,
                "error",
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    event.prevent_default();
                    on_error(Event::Broken);
                },
            ),
        ];
        let _deadline = Timeout::new(PATIENCE, self.on(Event::Broken));
        self.thread = Some((Thread { worker, _listeners }, State::Starting { _deadline }));
        Some(())
    }
}

fn message(parcel: &Parcel) -> Array {
    let attachments = parcel.attachments.iter().map(|attachment| match attachment {
        Attachment::Text(text) => files::blob(&JsValue::from_str(text), "").map_or(JsValue::NULL, JsValue::from),
        Attachment::Held(value) => value.clone(),
    });
    [Uint8Array::from(&*parcel.request).into()].into_iter().chain(attachments).collect()
}

//! The page's end of the line to the worker, which starts on first use.
//!
//! This drives the browser's `Worker` directly, since the wrappers can neither stop a running job nor pass a file
//! without copying it. Jobs wait here and go one at a time, so that a newer one can take an older one's place.

use std::collections::VecDeque;

use gloo::events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessageEvent;
use yew::Callback;

use crate::jobs::{Job, Reply};

pub struct Worker {
    /// Hears each reply, or `None` if the worker fails.
    listener: Callback<Option<Reply>>,
    thread: Option<Thread>,
    is_busy: bool,
    /// The job in hand, unless its reply is no longer wanted.
    running: Option<Job>,
    waiting: VecDeque<(Job, Vec<JsValue>)>,
}

struct Thread {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Thread {
    fn start(listener: &Callback<Option<Reply>>) -> Option<Self> {
        let worker = web_sys::Worker::new(&super::built_file("worker")?).ok()?;
        let (on_reply, on_failure) = (listener.clone(), listener.clone());
        let replies = EventListener::new(&worker, "message", move |event| {
            let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
            on_reply.emit(postcard::from_bytes(&bytes).ok());
        });
        let failures = EventListener::new(&worker, "error", move |_| on_failure.emit(None));
        Some(Self { worker, _listeners: [replies, failures] })
    }
}

impl Worker {
    pub const fn new(listener: Callback<Option<Reply>>) -> Self {
        Self { listener, thread: None, is_busy: false, running: None, waiting: VecDeque::new() }
    }

    pub fn send(&mut self, job: Job, attachments: Vec<JsValue>) {
        self.running.take_if(|running| job.supersedes(running));
        self.waiting.retain(|(waiting, _)| !job.supersedes(waiting));
        self.waiting.push_back((job, attachments));
        if self.thread.is_none() {
            // It is busy until it says that it has started.
            (self.thread, self.is_busy) = (Thread::start(&self.listener), true);
            if self.thread.is_none() {
                self.listener.emit(None);
            }
        }
        self.feed();
    }

    /// Returns the job that a reply belongs to, if it is still wanted.
    pub fn receive(&mut self, reply: &Reply) -> Option<Job> {
        if !reply.is_final() {
            return self.running.clone();
        }
        let job = self.running.take();
        self.is_busy = false;
        self.feed();
        job
    }

    pub fn stop(&mut self) {
        if let Some(thread) = self.thread.take() {
            thread.worker.terminate();
        }
        *self = Self::new(self.listener.clone());
    }

    fn feed(&mut self) {
        if let (false, Some(thread)) = (self.is_busy, &self.thread)
            && let Some((job, attachments)) = self.waiting.pop_front()
        {
            let message = Array::of1(&Uint8Array::from(&postcard::to_allocvec(&job).unwrap_or_default()[..]));
            for attachment in &attachments {
                message.push(attachment);
            }
            if thread.worker.post_message(&message).is_err() {
                self.listener.emit(None);
            }
            (self.running, self.is_busy) = (Some(job), true);
        }
    }
}

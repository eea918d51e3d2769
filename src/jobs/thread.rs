//! The worker's end of the line. A message is an array: the encoded job, then whatever comes with it.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

use super::workshop::{Client, Workshop};
use super::{Reply, Text};

struct Message(Array);

impl Client for Message {
    /// The browser's reader honours a byte-order mark.
    fn text(&self, which: Text) -> Option<String> {
        let blob = self.0.get(1 + which as u32).unchecked_into();
        FileReaderSync::new().and_then(|reader| reader.read_as_text(&blob)).ok()
    }

    fn pixels(&self) -> Vec<u8> {
        Uint8Array::new(&self.0.get(1)).to_vec()
    }

    fn progress(&self, done: usize, total: usize) {
        post(&Reply::Progress((100 * done / total) as u8));
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(reply: &Reply) {
    let bytes = postcard::to_allocvec(reply).unwrap_throw();
    scope().post_message(&Uint8Array::from(&bytes[..])).unwrap_throw();
}

/// Answers jobs for as long as the worker lives. A first reply tells the page that it can send them.
pub fn serve() {
    let mut workshop = Workshop::default();
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let message = Message(event.data().unchecked_into());
        let job = postcard::from_bytes(&Uint8Array::new(&message.0.get(0)).to_vec()).unwrap_throw();
        post(&workshop.run(job, &message));
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&Reply::Done);
}

//! The worker's end of the line. A message is an array: the encoded request, then its attachments.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

use super::job::Caller;
use super::request::{News, Request};

struct Attachments(Array);

impl Caller for Attachments {
    /// The browser's reader honours a byte-order mark.
    fn text(&self, attachment: usize) -> Option<String> {
        let blob = self.0.get(attachment as u32).unchecked_into();
        FileReaderSync::new().and_then(|reader| reader.read_as_text(&blob)).ok()
    }

    fn bytes(&self, attachment: usize) -> Vec<u8> {
        Uint8Array::new(&self.0.get(attachment as u32)).to_vec()
    }

    fn progress(&self, done: usize, total: usize) {
        post(&News::Progress((100 * done / total) as u8));
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(news: &News) {
    let bytes = postcard::to_allocvec(news).unwrap_throw();
    scope().post_message(&Uint8Array::from(&bytes[..])).unwrap_throw();
}

/// Answers requests for as long as the worker lives.
pub fn serve() {
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(|event: MessageEvent| {
        let message: Array = event.data().unchecked_into();
        let request = Uint8Array::new(&message.shift()).to_vec();
        post(&News::Reply(Request::answer(&request, &Attachments(message)).unwrap_throw()));
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&News::Ready);
}

//! What the model asks of the browser, as data.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::{Rc, Weak};

use wasm_bindgen::JsValue;
use yew::Callback;

use crate::formats::Language;
use crate::jobs::Request;

/// Which storage a value is kept in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Area {
    Lasting,
    Tab,
}

pub enum Effect {
    Address {
        fragment: String,
        is_new_entry: bool,
    },
    /// An empty value removes the key.
    Store {
        area: Area,
        name: String,
        value: Rc<str>,
    },
    After {
        milliseconds: u32,
        wanted: Wanted,
        then: Callback<()>,
    },
    /// Starts a job, in place of any that is running.
    Work(Parcel),
    StopWork,
    /// Tells whether it came.
    FetchWholeProgram {
        then: Callback<bool>,
    },
    /// Ends this program, and starts the whole one with this memory.
    HandOver(Vec<(Area, String, String)>),
    FetchTranslation {
        language: Language,
        then: Callback<Option<HashMap<String, String>>>,
    },
    /// `field` is the id of the element to select if the text cannot be copied.
    Copy {
        text: String,
        field: Option<&'static str>,
    },
    /// Moves the focus to the element with this selector.
    Focus(&'static str),
    /// Brings the element with this selector into sight, once the page is drawn.
    ScrollTo(&'static str),
    /// Selects an element's text, or a range of a text area's.
    Select {
        id: &'static str,
        range: Option<Range<u32>>,
    },
    ShareSheet {
        title: String,
        url: String,
        on_failure: Callback<()>,
    },
    /// Offers text that is on the clipboard already, so a failure needs no answer.
    ShareText(String),
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    DownloadPng {
        name: &'static str,
        svg: String,
    },
    /// A worker cannot draw SVG.
    Draw {
        svg: String,
        then: Callback<Option<Pixels>>,
    },
    Fullscreen(bool),
    Print,
}

/// A hold on a job or a timer. Dropping it stops the work, and no message comes of it.
#[derive(Default)]
#[must_use]
pub struct Task(Rc<()>);

/// The other end of a [`Task`].
pub struct Wanted(Weak<()>);

impl Task {
    pub(super) fn wanted(&self) -> Wanted {
        Wanted(Rc::downgrade(&self.0))
    }
}

impl Wanted {
    pub fn still(&self) -> bool {
        self.0.strong_count() > 0
    }
}

/// What goes with a job without being encoded.
#[derive(Clone)]
pub enum Attachment {
    Text(Rc<str>),
    /// A file or pixels, which the browser holds.
    Held(JsValue),
}

/// A job, ready for the worker.
#[derive(Clone)]
pub struct Parcel {
    pub request: Rc<[u8]>,
    pub attachments: Vec<Attachment>,
}

impl Parcel {
    pub(super) fn new(request: &Request, attachments: Vec<Attachment>) -> Self {
        Self { request: postcard::to_allocvec(request).expect("jobs are plain data").into(), attachments }
    }
}

#[derive(Clone)]
pub struct Pixels {
    pub width: u16,
    pub height: u16,
    pub rgba: Attachment,
}

//! Long work, which runs in a worker so that the page stays responsive.
//!
//! A job is a type that names its reply's type and knows how to run. `request` lists them, and `thread` is the
//! worker's end of the line. Jobs know nothing of the browser, so they are tested natively.

pub mod composing;
pub mod contest;
mod gif;
pub mod hand_ins;
mod job;
mod map;
mod puzzle;
mod qr;
mod request;
mod searches;
pub mod sets;
#[cfg(test)]
mod tests;
#[cfg(feature = "worker")]
mod thread;

pub use gif::GifFrame;
pub use job::{Caller, Job};
pub use map::WhatIfMap;
pub use puzzle::MakePuzzle;
pub use qr::QrCodes;
pub use request::{News, Request};
pub use searches::{CountSearches, RecordLayers, RecordSearches};
#[cfg(feature = "worker")]
pub use thread::serve;

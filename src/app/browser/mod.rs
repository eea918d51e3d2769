//! The browser's own functions, each wrapped once. Nothing here knows a feature.

pub mod address;
pub mod clipboard;
pub mod clock;
pub mod double_tap;
pub mod files;
pub mod focus;
pub mod keys;
pub mod language;
pub mod pictures;
pub mod programs;
pub mod screen;
pub mod storage;
pub mod worker;

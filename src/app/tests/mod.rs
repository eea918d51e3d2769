//! The whole page, run natively: a stand-in browser carries out its effects, and its real components draw it.

mod properties;
mod reader;
mod stories;
mod tab;

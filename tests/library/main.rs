//! The library through its public face. One program holds all of these tests, so it is linked once.

#[path = "../plain/mod.rs"]
mod plain;

mod arbitrary;
mod bridge;
mod laws;

mod attempts;
mod cases;
mod chess2;
mod composing;
mod contest_files;
mod contest_output;
mod course;
mod diagnosis;
mod explain;
mod generator;
#[cfg(feature = "hand-in")]
mod hand_ins;
mod links;
mod pasted;
mod readers;
mod runner;
mod test_input;

//! The page. Data goes round one loop: link → model → view, and event → message → model → link and effects.
//!
//! Each module imports only from the groups listed before its own. `docs/architecture.md` has the plan.

// What features are made of.
mod commons;
mod course;
mod daily;
mod entry;
mod later;
mod marking;
mod offer;
mod player;
mod problems;
mod progress;
mod puzzles;
mod reveal;
mod say;
mod set_inbox;
mod widgets;

// The features.
mod board;
mod broken_link;
mod classroom;
mod contest;
mod examples;
mod help;
mod language;
mod learn;
mod share;
mod summary;

// What joins them.
mod frame;
mod route;

// What runs them.
mod browser;
mod runtime;
mod shell;
#[cfg(test)]
mod tests;

pub use shell::start;

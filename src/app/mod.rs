//! The page. Data goes round one loop:
//! link → state → answer → scene → view, and event → action → state → link.
//!
//! `state`, `scenes` and `story` are plain data and run natively. `views` turns them into HTML, `browser` wraps the
//! browser's own functions, and `shell` is the one component that joins them.

mod browser;
mod scenes;
mod shell;
mod state;
mod story;
mod views;

pub use shell::start;

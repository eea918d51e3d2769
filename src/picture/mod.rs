//! Boards as pictures. A [`Scene`] is plain data, and one drawing of it serves the screen, paper and exported files.

mod batch;
mod board;
mod marks;
mod pieces;
mod scene;
mod svg;
mod theme;

pub use scene::{Arrow, Ink, Look, Mark, Numbering, Scene, Sprite, Stroke};
pub use svg::{Layer, escape, icon};
pub use theme::Theme;

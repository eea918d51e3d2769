//! Boards as pictures. A [`Scene`] is plain data, and one drawing of it serves the screen, paper and exported files.

mod batch;
mod board;
mod mark;
mod pen;
mod pieces;
mod scene;
mod svg;
mod theme;

pub use mark::{Arrow, Ink, Mark, Sign, Stroke};
pub use scene::{Look, Numbering, Scene, Sprite};
pub use svg::{Layer, escape, icon};
pub use theme::Theme;

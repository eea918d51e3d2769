//! Boards as pictures. A [`Scene`] is plain data, and one drawing of it serves the screen, paper and exported files.
//!
//! Each module imports only from those listed before it.

mod caption;
mod point;
mod xml;

mod mark;
mod sprite;
mod theme;

mod scene;
mod shape;

mod board;
mod pieces;

mod pen;

mod svg;

pub use mark::{Ink, Mark, Sign, Stroke};
pub use scene::Scene;
pub use shape::{Label, Shape};
pub use sprite::{Look, Sprite};
pub use svg::{Layer, icon};
pub use theme::Theme;
pub use xml::escape;

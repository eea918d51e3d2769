//! The board: a scene goes in, and what the reader does to it comes out. It knows no mode and no puzzle.

mod grid;
mod hand;
mod layers;
mod listen;
mod say;
#[cfg(test)]
mod tests;
mod view;

pub use hand::{Gesture, Handling, Pen};
pub use say::last_chance;
pub use view::BoardView;

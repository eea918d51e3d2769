//! Boards that make a point, and the gallery that opens them.

mod boards;
mod gallery;
mod say;

#[cfg(test)]
pub use boards::EXAMPLES;
pub use boards::first;
pub use gallery::Gallery;

//! Chess 2: how many pieces could be taken by some other piece?
//!
//! ```
//! use horseplay::chess2::Position;
//!
//! // R . . K . . . .
//! let position = Position::try_from(&"8/8/8/8/8/8/8/R2K4".parse()?)?;
//! assert_eq!(format!("{:?}", position.threatened()), "{d1}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod generator;
mod position;
mod rating;
mod threats;

pub(crate) use generator::generate;
pub use position::{PawnError, Position};
pub use threats::{Attack, Block};

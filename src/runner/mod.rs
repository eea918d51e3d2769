//! Runner Pawns: one hunter must catch every pawn, while the pawns step down a row after each of its moves.
//!
//! ```
//! use horseplay::runner::Position;
//!
//! // . . . . . . . .
//! // p . . . . . . .
//! // . . . . . . . .
//! // . . . . . N . .
//! // . . . p . . . .
//! let position = Position::try_from(&"8/8/8/8/p7/8/5N2/3p4".parse()?)?;
//! let solutions = position.solve().expect("the knight wins");
//! assert_eq!((solutions.moves(), solutions.count()), (3, 1));
//! assert_eq!(format!("{:?}", solutions.path(0).unwrap()), "[d1, c3, a2]");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod appraisal;
mod catchable;
mod conflict;
pub mod explain;
mod generator;
pub(crate) mod pawn;
mod position;
mod prospects;
mod rating;
mod search;
mod solutions;
mod stage;
mod walk;
mod what_if;

pub use appraisal::{Appraisal, Trap};
pub use conflict::{Conflict, Reason};
pub(crate) use generator::generate;
pub use position::{HunterError, Outcome, Position, Round};
pub use search::Solver;
pub use solutions::Solutions;
pub(crate) use walk::along_walk;
pub use what_if::WhatIf;

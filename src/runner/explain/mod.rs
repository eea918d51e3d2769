//! The textbook searches, keeping their working, for teaching. All five are one loop:
//!
//! ```text
//! take the next position from the frontier            (one step)
//! for each move of the hunter, in reading order of its target square:
//!     if no pawn is left: done
//!     if the pawns win: skip
//!     if it is too late: skip                         (Strategy::Deadlines)
//!     if a pawn is out of reach: skip                 (Estimate::Reach)
//!     if it has made as many moves as the limit: skip (Algorithm::Deepening)
//!     if it was added before: skip                    (all but Strategy::Everything)
//!     add it to the frontier
//! ```
//!
//! They differ in which position the frontier gives next. [`Layers`] is the working of the crate's own solver.
//!
//! ```
//! use horseplay::runner::Position;
//! use horseplay::runner::explain::{Algorithm, Search};
//!
//! let position = Position::try_from(&"8/3p3p/p1p5/8/8/8/5N2/8".parse()?)?;
//! let steps = |algorithm| Search { algorithm, ..Search::default() }.record(&position).summary().expanded;
//! assert_eq!([steps(Algorithm::BreadthFirst), steps(Algorithm::AStar)], [372, 22]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choices;
mod layers;
mod moves;
mod reach;
mod record;
mod seen;
mod trace;

pub use choices::{Algorithm, Estimate, Search, Strategy};
pub use layers::{Layer, Layers};
pub use moves::Fate;
pub use trace::{Ending, Node, Summary, Trace};

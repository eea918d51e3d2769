//! Exact solvers for two chess puzzles, Runner Pawns and Chess 2, on 8×8 and 16×16 boards.
//!
//! A [`board::Board`] is any pieces on a board; parse one from FEN's board field. [`runner::Position`] and
//! [`chess2::Position`] check it against their rules and solve it. [`formats`] reads and writes links and contest
//! files, and a [`Recipe`] makes new puzzles.

#![warn(missing_docs)]

mod analysis;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
mod attempt;
pub mod board;
pub mod chess2;
#[cfg(any(feature = "cli", feature = "browser"))]
pub mod debugging;
mod dice;
pub mod formats;
#[cfg(feature = "browser")]
#[doc(hidden)]
pub mod jobs;
#[cfg(feature = "js")]
mod js;
mod level;
#[cfg(feature = "app")]
mod picture;
mod prose;
mod puzzle;
pub mod runner;
#[cfg(feature = "app")]
mod words;

pub use analysis::Analysis;
pub use attempt::{Attempt, Grade, Help};
pub use level::Level;
pub use puzzle::{Kind, Puzzle, PuzzleError, Recipe};

/// Smaller to download than the default allocator.
#[cfg(all(target_arch = "wasm32", any(feature = "app", feature = "js")))]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

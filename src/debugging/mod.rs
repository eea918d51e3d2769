//! Finding the bug in a contestant's program: checking its output, shrinking a failure, and naming the likely cause.
//!
//! Nothing here runs a program. An [`Investigation`] says which input to try next and is told what came of it, by
//! the command at once or by a person on the contest page. [`Evidence`] is told the same, and names the cause.
//!
//! ```
//! use horseplay::Kind;
//! use horseplay::debugging::{AnswerKey, Exit, Investigation, Trial};
//!
//! // This program fails on every case with a pawn on square 33.
//! let run = |input: String| {
//!     let key = AnswerKey::new(Kind::Runner, input);
//!     let answers = key.input().lines().zip(key.answers());
//!     let line = |(case, right): (&str, _)| if case.contains(" 33 ") { "0\n".into() } else { format!("{right}\n") };
//!     let output: String = answers.map(line).collect();
//!     Trial::new(key, &output, Exit::Finished)
//! };
//! let first = run("1 1 11\n2 33 60 54\n0\n".into());
//! let mut investigation = Investigation::open(&first).expect("it fails");
//! while let Some(input) = investigation.next_input() {
//!     investigation.hear(&run(input));
//! }
//! assert_eq!(investigation.smallest_input(), "1 33 54\n0\n");
//! ```

mod answer_key;
mod batches;
mod cuts;
mod evidence;
mod investigation;
mod misreading;
mod trial;

pub use answer_key::AnswerKey;
pub use batches::batches;
pub use evidence::{Diagnosis, Evidence};
pub use investigation::Investigation;
pub use misreading::Misreading;
pub use trial::{Exit, Fault, Trial};

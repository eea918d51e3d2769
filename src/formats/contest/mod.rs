//! Contest files: reading them as people save them, answering them, and making new ones.
//!
//! One [`Reader`] serves the page, the command and the npm package. It takes the file in chunks of any size:
//!
//! ```
//! use horseplay::Kind;
//! use horseplay::formats::contest::{Case, Reader};
//!
//! let (mut reader, mut output) = (Reader::new(Kind::Runner), String::new());
//! let mut write = |case: Case| case.answer.write_line(None, &mut output);
//! reader.push(b"Sample Input\n1 1 11\n1 6", &mut write)?;
//! reader.push(b"0 1\n2 33 60 54", &mut write)?;
//! reader.finish(&mut write)?;
//! assert_eq!(output, "1\nimpossible\n3\n");
//! assert_eq!(reader.notices()[0].to_string(), "line 1: skipped “Sample Input” as a heading");
//! # Ok::<(), horseplay::formats::contest::ContestError>(())
//! ```

mod error;
mod grammar;
mod one_case;
mod opening;
mod output;
mod reader;
mod test_case;
mod test_input;
mod text;
mod word;

pub use error::{Cause, ContestError, Notice};
pub use grammar::square_number;
pub use one_case::{Inexpressible, read_case, write_case};
pub use opening::detect;
pub use output::{Answer, Comparison, Difference, StrayLines, compare, sift};
pub use reader::{Case, Reader};
pub use test_case::{TestCase, file_parts, write_file};
pub use test_input::{test_cases, test_input};
pub use text::Place;

//! The npm package's two functions. `npm/package/api.js` gives them their public face.

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::Kind;
use crate::formats::contest::{Case, Reader};
use crate::formats::{Keyword, Solved, puzzle_of_link};

/// Returns JSON, so that the package's objects are exactly the command's.
#[wasm_bindgen]
pub fn solve(link: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&Solved::from(&puzzle_of_link(link)?))?)
}

/// Takes bytes because the browser encodes a long string far faster than the generated glue does.
#[wasm_bindgen]
pub fn judge(puzzle: &str, utf8: &[u8]) -> Result<String, JsError> {
    let kind = Kind::from_keyword(puzzle).ok_or_else(|| JsError::new("the puzzle can be runner, chess2"))?;
    let (mut reader, mut output) = (Reader::new(kind), String::new());
    let mut write = |case: Case| case.answer.write_line(None, &mut output);
    reader.push(utf8, &mut write)?;
    reader.finish(&mut write)?;
    Ok(output)
}

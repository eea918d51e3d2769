//! `horseplay runner` and `horseplay chess2`.

use horseplay::Kind;
use horseplay::formats::contest::{Case, Reader};

use crate::arguments::ContestFile;
use crate::failure::Failure;
use crate::input::Input;

pub fn run(kind: Kind, ContestFile { file, case_numbers }: &ContestFile) -> Result<(), Failure> {
    let mut reader = Reader::new(kind);
    let result = answer_all(&mut reader, Input::open(file)?, *case_numbers);
    if !matches!(result, Err(Failure::Write(_))) {
        reader.notices().into_iter().for_each(crate::tell);
    }
    result
}

fn answer_all(reader: &mut Reader, mut input: Input, case_numbers: bool) -> Result<(), Failure> {
    let mut output = String::new();
    loop {
        // A person who has typed the last case should not have to end the input as well.
        let is_done = reader.has_stopped() || (input.is_typed && reader.has_all_cases());
        let chunk = if is_done { None } else { input.next_chunk()? };
        let write = |case: Case| case.answer.write_line(case_numbers.then_some(case.number), &mut output);
        let (result, at_end) = match chunk {
            Some(chunk) => (reader.push(chunk, write), false),
            None => (reader.finish(write), true),
        };
        input.answer(&output)?;
        output.clear();
        if at_end || result.is_err() {
            return Ok(result?);
        }
    }
}

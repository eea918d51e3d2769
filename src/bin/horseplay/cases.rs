//! `horseplay cases`.

use std::io::{self, Write};

use horseplay::formats::contest::{file_parts, test_cases};

use crate::arguments::{CasesRequest, seed_or_new};
use crate::failure::Failure;

pub fn run(&CasesRequest { puzzle: kind, seed, count }: &CasesRequest) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    let mut parts = file_parts(kind, count, test_cases(kind, seed_or_new(seed)));
    Ok(parts.try_for_each(|part| stdout.write_all(part.as_bytes()))?)
}

//! `horseplay solve`.

use horseplay::formats::Solved;

use crate::arguments::Links;
use crate::drawing;
use crate::failure::{Failure, Unanswerable};
use crate::links::{answer_each, json_line};

pub fn run(&Links { json, ref links }: &Links) -> Result<(), Failure> {
    answer_each(links, json, |link| {
        let puzzle = link.puzzle().ok_or(Unanswerable::OtherPage)?;
        Ok(if json { json_line(&Solved::from(puzzle)) } else { drawing::solved(puzzle) })
    })
}

//! `horseplay solve`.

use std::io::{self, Write};

use horseplay::formats::{Link, Solved, puzzle_of_link};

use crate::drawing;
use crate::failure::Failure;
use crate::input::{Input, STANDARD};

pub fn run(links: &[String], json: bool) -> Result<(), Failure> {
    let mut is_first = true;
    let mut solve = |link: &str, place: String| {
        let puzzle = puzzle_of_link(link).map_err(|error| Failure::Link { place, error })?;
        let gap = if std::mem::take(&mut is_first) { "" } else { "\n" };
        Ok::<_, Failure>(if json {
            serde_json::to_string(&Solved::from(&puzzle)).map_err(io::Error::from)? + "\n"
        } else {
            format!("{gap}{}", drawing::solved(&puzzle))
        })
    };

    for (number, link) in (1..).zip(links) {
        let place = if links.len() > 1 { format!("link {number}: ") } else { String::new() };
        io::stdout().write_all(solve(link, place)?.as_bytes())?;
    }
    if links.is_empty() {
        let (mut input, mut number) = (Input::open(STANDARD.as_ref())?, 0_u64);
        // A line that is cut here is still too long for a link, and is refused as that.
        while let Some(line) = input.next_line(Link::LONGEST + "\r\n".len())? {
            number += 1;
            let link = line.lines().next().unwrap_or_default();
            if link.len() > Link::LONGEST || !link.trim().is_empty() {
                input.answer(&solve(link, format!("line {number}: "))?)?;
            }
        }
    }
    Ok(())
}

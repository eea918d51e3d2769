//! The links that a command is given.

use std::io::{self, Write};

use horseplay::formats::Link;

use crate::failure::{Failure, Unanswerable};
use crate::input::{Input, STANDARD};

/// Prints what `answer` makes of each argument, or without any, of each line of standard input. Answers for people
/// get a blank line between them.
pub fn answer_each(
    links: &[String],
    json: bool,
    answer: impl Fn(&Link) -> Result<String, Unanswerable>,
) -> Result<(), Failure> {
    let mut is_first = true;
    let mut answer = |text: &str, place: String| {
        let answered = text.parse().map_err(Unanswerable::from).and_then(|link| answer(&link));
        let gap = if std::mem::take(&mut is_first) || json { "" } else { "\n" };
        answered.map(|text| format!("{gap}{text}")).map_err(|error| Failure::Link { place, error })
    };

    for (number, link) in (1..).zip(links) {
        let place = if links.len() > 1 { format!("link {number}: ") } else { String::new() };
        io::stdout().write_all(answer(link, place)?.as_bytes())?;
    }
    if links.is_empty() {
        let (mut input, mut number) = (Input::open(STANDARD.as_ref())?, 0_u64);
        // A line that is cut here is still too long for a link, and is refused as that.
        while let Some(line) = input.next_line(Link::LONGEST + "\r\n".len())? {
            let line = line.lines().next().unwrap_or_default();
            // A lone CR ends a line too.
            for link in line.split(|c| c == '\r' && line.len() <= Link::LONGEST) {
                number += 1;
                if link.len() > Link::LONGEST || !link.trim().is_empty() {
                    input.answer(&answer(link, format!("line {number}: "))?)?;
                }
            }
        }
    }
    Ok(())
}

pub fn json_line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("answers are plain data") + "\n"
}

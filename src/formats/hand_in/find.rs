//! Finding hand-ins in any text: a chat log, a mail, a platform's export.
//!
//! The checksum decides what is a hand-in, so the search can afford to be generous about what stands in and round one.

use serde::{Deserialize, Serialize};

use super::code::{HEAD, announced_length, cut_short};
use super::cursor::Cursor;
use super::{HandIn, HandInError};

/// `=`, as redirects, quoted-printable mail, HTML, JSON and Markdown spell it. The first is a mail's, just after a wrap.
const EQUALS: &[&str] =
    &["==3D", "=3D", "=", "%3D", "%253D", "%25253D", "-3D", "&#61;", "&#061;", "&#x3D;", "&equals;", "\\u003d", "\\="];
/// `#`, likewise.
const HASHES: &[&str] = &["#", "%23", "%2523", "%252523", "-23", "&#35;", "&#x23;", "&num;"];

/// Something in a text that is meant as a hand-in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// A code that [`HandIn::from_code`] reads.
    pub code: Result<String, HandInError>,
}

/// Every hand-in link in a text, whole or not, in order.
pub fn find(text: &str) -> Vec<Sighting> {
    let mut finds: Vec<Find> = Vec::new();
    let (bytes, mut line) = (text.as_bytes(), 1);
    for (at, &byte) in bytes.iter().enumerate() {
        let found = match byte {
            b'h' | b'H' => hand_in_at(text, at, line),
            b'p' => summary_at(&text[at..], line),
            _ => None,
        };
        line += usize::from(byte == b'\n' || (byte == b'\r' && !bytes[at + 1..].starts_with(b"\n")));
        // HTML and Markdown give a link twice: as the target, and as a label that may be shortened.
        match (found, finds.last_mut()) {
            (Some(found), Some(last)) if found.is_label_of(last) => {}
            (Some(found), Some(last)) if last.is_label_of(&found) => *last = found,
            (found, _) => finds.extend(found),
        }
    }
    finds.into_iter().map(|find| find.sighting).collect()
}

struct Find<'a> {
    sighting: Sighting,
    /// The start of its code, if what follows that is how a label ends.
    as_label: Option<&'a str>,
}

impl Find<'_> {
    fn is_label_of(&self, target: &Self) -> bool {
        let starts_it = |label| target.sighting.code.as_ref().is_ok_and(|code| code.starts_with(label));
        self.sighting.line == target.sighting.line && self.as_label.is_some_and(starts_it)
    }
}

fn summary_at(text: &str, line: usize) -> Option<Find<'_>> {
    let sighting = Sighting { line, code: Err(HandInError::SummaryAddress) };
    text.starts_with("page=summary&").then_some(Find { sighting, as_label: None })
}

fn hand_in_at(text: &str, at: usize, line: usize) -> Option<Find<'_>> {
    let (before, from_key) = text.split_at(at);
    let mut cursor = Cursor { rest: from_key };
    if !cursor.pass("handin") || !EQUALS.iter().any(|equals| cursor.pass(equals)) {
        return before.ends_with("/#").then(|| cut_in_key(from_key, line))?;
    }
    let (code, start) = (code_at(cursor), first_word(cursor.rest));
    // Some other site's `?handin=true` is none of ours.
    let is_ours = code.is_ok()
        || HASHES.iter().any(|hash| before.trim_end_matches(['\0', '\r', '\n', '>', ' ']).ends_with(hash))
        || (start.len() > HEAD && announced_length(start).is_ok());
    let as_label = ends_label(&cursor.rest[start.len()..]).then_some(start);
    is_ours.then_some(Find { sighting: Sighting { line, code }, as_label })
}

fn cut_in_key(fragment: &str, line: usize) -> Option<Find<'_>> {
    let (word, rest) = fragment.split_at(first_word(fragment).len());
    let sighting = Sighting { line, code: Err(cut_short("")) };
    // Other sites have fragments such as `#h.1x2` and `#hand-outs`.
    let is_ours = word.len() > 1 && "handin".starts_with(word) && !rest.starts_with(['-', '_']);
    is_ours.then(|| Find { sighting, as_label: ends_label(rest).then_some("") })
}

fn ends_label(rest: &str) -> bool {
    ["…", "...", "&hellip;", "](", "</a>"].iter().any(|end| rest.starts_with(end))
}

fn first_word(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_alphanumeric).count()]
}

fn code_at(mut cursor: Cursor) -> Result<String, HandInError> {
    let start = cursor.rest;
    let mut code: String = std::iter::from_fn(|| cursor.letter()).take(HEAD).collect();
    let length = announced_length(&code).unwrap_or(0);
    code.extend(std::iter::from_fn(|| cursor.letter()).take(length));
    match HandIn::from_code(&code) {
        Ok(_) => Ok(code),
        // What came after a gap was not the rest of the link, but the next thing that somebody wrote.
        Err(HandInError::Changed | HandInError::LaterFormat) if !start.starts_with(&code) => {
            let unbroken = start.bytes().zip(code.bytes()).take_while(|(seen, taken)| seen == taken).count();
            Err(cut_short(&code[..unbroken]))
        }
        Err(error) => Err(error),
    }
}

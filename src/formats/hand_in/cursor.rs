//! Reading on past whatever a mail, a web page or a chat app has put in the middle of a link.

use crate::formats::invisible::is_invisible;

/// Line breaks, quote marks and soft hyphens, as HTML and JSON spell them.
const SPELT_GAPS: &[&str] = &[
    "<wbr>", "<wbr/>", "<wbr />", "</wbr>", "<br>", "<br/>", "<br />", "&shy;", "&#173;", "&#8203;", "&#10;", "&#13;",
    "&nbsp;", "&gt;", "\\r", "\\n",
];
/// More than any quoted mail puts between two parts of a link. It bounds the work for each thing that looks like one.
const LONGEST_GAP: usize = 200;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a str,
}

impl Cursor<'_> {
    /// The next letter or digit, if only a gap comes before it.
    pub fn letter(&mut self) -> Option<char> {
        self.take(|c| c.is_ascii_alphanumeric())
    }

    /// Moves past a word, in either case, if it comes next.
    pub fn pass(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        let is_next = word.chars().all(|wanted| ahead.take(|c| c.eq_ignore_ascii_case(&wanted)).is_some());
        if is_next {
            *self = ahead;
        }
        is_next
    }

    fn take(&mut self, is_wanted: impl Fn(char) -> bool) -> Option<char> {
        let mut rest = self.rest;
        while self.rest.len() - rest.len() <= LONGEST_GAP {
            let next = rest.chars().next()?;
            if is_wanted(next) {
                self.rest = &rest[next.len_utf8()..];
                return Some(next);
            }
            rest = past_gap(rest, next)?;
        }
        None
    }
}

fn past_gap(text: &str, first: char) -> Option<&str> {
    let after = &text[first.len_utf8()..];
    match first {
        // Quoted-printable mail ends a wrapped line so.
        '=' => after.starts_with(['\r', '\n']).then_some(after),
        '<' | '&' | '\\' => SPELT_GAPS.iter().find_map(|gap| text.strip_prefix(gap)),
        // NUL is every other byte of UTF-16 that lacks its mark.
        _ => (first.is_whitespace() || matches!(first, '>' | '\0') || is_invisible(first)).then_some(after),
    }
}

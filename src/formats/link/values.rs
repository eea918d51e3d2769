//! Reading one field's value.

use crate::board::Board;
use crate::formats::board_text::is_start_of_board;
use crate::formats::{BoardError, Keyword};
use crate::prose::excerpt;

use super::fields::Field;
use super::{Link, LinkError, Showing};

impl Field {
    pub(super) fn text(&self, most_characters: usize) -> Option<String> {
        (self.value.chars().count() <= most_characters).then(|| self.value.clone())
    }

    pub(super) fn title(&self) -> Result<String, LinkError> {
        self.text(Link::LONGEST_TITLE).ok_or(LinkError::LongTitle)
    }

    pub(super) fn showing(&self) -> Result<Showing, LinkError> {
        Showing::from_keywords(&self.value)
            .ok_or_else(|| self.refusal(false, "build, play, explain, explain-astar…".into()))
    }

    pub(super) fn choice<K: Keyword>(&self) -> Result<K, LinkError> {
        let words = || K::KEYWORDS.iter().map(|&(_, word)| word).collect::<Vec<_>>();
        K::from_keyword(self.word()).ok_or_else(|| self.none_of(&words()))
    }

    pub(super) fn none_of(&self, words: &[&str]) -> LinkError {
        self.refusal(words.iter().any(|word| word.starts_with(self.word())), words.join(", "))
    }

    pub(super) fn number(&self, least: u64, most: u64) -> Result<u64, LinkError> {
        let number = self.word().parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| self.refusal(self.word().is_empty(), format!("{least}…{most}")))
    }

    fn refusal(&self, could_go_on: bool, allowed: String) -> LinkError {
        if could_go_on && self.is_last {
            return LinkError::CutShort;
        }
        LinkError::Value { key: self.key, value: excerpt(&self.value), allowed }
    }

    pub(super) fn board(&self) -> Result<Board, LinkError> {
        let value = self.value.replace("%2F", "/").replace("%2f", "/");
        let end = value.find(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '/' | '\n'));
        let (rows, after) = value.split_at(end.unwrap_or(value.len()));
        let text = rejoined(rows, after.starts_with('>'));
        match (text.parse(), value.parse()) {
            (Ok(board), _) => Ok(board),
            // Padded or quoted.
            (_, Ok(board)) if text.is_empty() => Ok(board),
            // A stray character among the rows is a slip, not the end of the link.
            (_, Err(error @ BoardError::Unknown { .. }))
                if after.chars().skip(1).find(|c| !c.is_ascii_alphanumeric()) == Some('/') && !text.is_empty() =>
            {
                Err(error.into())
            }
            _ if self.is_last && is_start_of_board(&text) => Err(LinkError::CutShort),
            (Err(error), _) => Err(error.into()),
        }
    }
}

/// A board's text, put together from the lines that a mail wrapped it into.
///
/// A line such as "4" or "8/8" could finish a cut board as another, so the last line must hold more than prose would,
/// or end at the `>` that mail puts round an address.
fn rejoined(rows: &str, is_bracketed: bool) -> String {
    let mut lines = rows.split('\n').peekable();
    let mut text = lines.next().unwrap_or_default().to_owned();
    let mut certain = text.len();
    while let Some(line) = lines.next().filter(|_| is_start_of_board(&text)) {
        text.push_str(line);
        let is_evident = line.matches('/').count() >= 2 || (is_bracketed && lines.peek().is_none());
        if is_evident && text.parse::<Board>().is_ok() {
            certain = text.len();
        }
    }
    text.truncate(certain);
    text
}

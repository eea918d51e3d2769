//! Pseudocode, with the lines that are at work picked out.

use yew::prelude::*;

use crate::app::widgets::row;
use crate::words::{Phrase, Words};

#[derive(PartialEq)]
pub struct Line {
    pub indent: u8,
    pub code: Phrase,
    pub is_current: bool,
    /// What it did in this step.
    pub tally: String,
}

impl Line {
    pub const fn new(indent: u8, code: Phrase, is_current: bool) -> Self {
        Self { indent, code, is_current, tally: String::new() }
    }
}

pub fn view(words: Words, lines: Vec<Line>) -> Html {
    let line = |Line { indent, code, is_current, tally }| {
        html! {
            <p aria-current={is_current.then_some("step")} class={(indent > 0).then_some("inner")}>
                <code>{words.text(code)}</code><b>{words.text(tally)}</b>
            </p>
        }
    };
    row("pseudocode", lines.into_iter().map(line))
}

/// Lines, each with its indent, of which one is at work.
pub fn listing(words: Words, lines: impl IntoIterator<Item = (u8, Phrase)>, current: usize) -> Html {
    view(words, (0..).zip(lines).map(|(index, (indent, code))| Line::new(indent, code, index == current)).collect())
}

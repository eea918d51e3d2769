//! Getting a sheet ready to print: its QR codes come from the worker, and then its versions go into the page a few at
//! a time, so that the page never stalls.

use std::collections::{BTreeMap, BTreeSet};

use yew::AttrValue;

use crate::Puzzle;
use crate::app::commons::{Cx, Task};
use crate::formats::{Link, Mode, Sheet};
use crate::jobs::QrCodes;

use super::{measure, say};

const BOARDS_AT_A_TIME: usize = 48;

#[derive(Default)]
pub struct Layout {
    puzzles: Vec<Puzzle>,
    per_version: usize,
    /// What each puzzle's code opens.
    urls: Vec<String>,
    /// By their URLs. A sheet whose codes were given up on prints without them.
    codes: BTreeMap<String, AttrValue>,
    /// For each puzzle that is in the page, the characters of its answer in the key.
    answer_lengths: Vec<usize>,
    _next: Option<Task>,
}

#[derive(Clone)]
pub enum Msg {
    Codes(Option<Vec<String>>),
    More,
}

impl Layout {
    /// Starts again, unless only the sheet's words have changed.
    pub fn show(&mut self, sheet: &Sheet, cx: &mut Cx<Msg>) {
        if self.puzzles != sheet.puzzles || self.per_version != sheet.per_version() {
            self.puzzles.clone_from(&sheet.puzzles);
            self.per_version = sheet.per_version();
            self.urls = sheet.puzzles.iter().map(|puzzle| cx.url(&Link::to(puzzle.clone(), Mode::Play))).collect();
            self.codes = self.urls.iter().filter_map(|url| self.codes.remove_entry(url)).collect();
            self.start(cx);
        }
    }

    fn without_codes(&self) -> Vec<String> {
        let urls: BTreeSet<_> = self.urls.iter().filter(|url| !self.codes.contains_key(*url)).collect();
        urls.into_iter().cloned().collect()
    }

    pub fn code(&self, puzzle: usize) -> AttrValue {
        self.urls.get(puzzle).and_then(|url| self.codes.get(url)).cloned().unwrap_or_default()
    }

    pub fn answer_length(&self, puzzle: usize) -> usize {
        self.answer_lengths.get(puzzle).copied().unwrap_or(0)
    }

    pub fn lacks_codes(&self) -> bool {
        self.has(0) && self.urls.iter().any(|url| !self.codes.contains_key(url))
    }

    pub const fn has(&self, version: usize) -> bool {
        version * self.per_version < self.answer_lengths.len()
    }

    pub const fn is_ready(&self) -> bool {
        self.answer_lengths.len() == self.puzzles.len()
    }

    /// The percentage in the page, while versions are going in.
    pub fn progress(&self) -> Option<usize> {
        (self.has(0) && !self.is_ready()).then(|| 100 * self.answer_lengths.len() / self.puzzles.len())
    }

    pub fn start(&mut self, cx: &mut Cx<Msg>) {
        self.answer_lengths.clear();
        match self.without_codes() {
            urls if urls.is_empty() => self.update(Msg::More, cx),
            urls => self._next = Some(cx.work(QrCodes(urls), say::making_codes(), Msg::Codes)),
        }
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        if let Msg::Codes(Some(codes)) = message {
            let urls = self.without_codes();
            self.codes.extend(urls.into_iter().zip(codes.into_iter().map(AttrValue::from)));
        }
        let next = self.puzzles.iter().skip(self.answer_lengths.len());
        let count = BOARDS_AT_A_TIME.next_multiple_of(self.per_version.max(1));
        self.answer_lengths.extend(next.take(count).map(measure::answer_length));
        self._next = (!self.is_ready()).then(|| cx.after(0, Msg::More));
    }
}

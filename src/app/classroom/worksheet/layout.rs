//! Getting a sheet ready to print: its QR codes come from the worker, and then its versions go into the page a few at
//! a time, so that the page never stalls.

use yew::AttrValue;

use crate::app::commons::{Cx, Task};
use crate::formats::{Link, Mode, Sheet};
use crate::jobs::QrCodes;

use super::say;

const AT_A_TIME: usize = 2;

#[derive(Default)]
pub struct Layout {
    /// One for each puzzle. A sheet whose codes were given up on prints without them.
    codes: Vec<AttrValue>,
    versions: usize,
    laid_out: usize,
    _next: Option<Task>,
}

#[derive(Clone)]
pub enum Msg {
    Codes(Option<Vec<String>>),
    More,
}

impl Layout {
    pub fn of(sheet: &Sheet, cx: &mut Cx<Msg>) -> Self {
        let urls: Vec<_> = sheet.puzzles.iter().map(|puzzle| cx.url(&Link::to(puzzle.clone(), Mode::Play))).collect();
        let _next = (!urls.is_empty()).then(|| cx.work(QrCodes(urls), say::making_codes(), Msg::Codes));
        Self { codes: Vec::new(), versions: sheet.versions, laid_out: 0, _next }
    }

    pub fn code(&self, puzzle: usize) -> AttrValue {
        self.codes.get(puzzle).cloned().unwrap_or_default()
    }

    pub const fn lacks_codes(&self) -> bool {
        self.laid_out > 0 && self.codes.is_empty()
    }

    pub const fn has(&self, version: usize) -> bool {
        version < self.laid_out
    }

    pub const fn is_ready(&self) -> bool {
        self.laid_out >= self.versions
    }

    /// The percentage in the page, while versions are going in.
    pub fn progress(&self) -> Option<usize> {
        (self.laid_out > 0 && !self.is_ready()).then(|| 100 * self.laid_out / self.versions)
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        if let Msg::Codes(codes) = message {
            self.codes = codes.into_iter().flatten().map(AttrValue::from).collect();
        }
        self.laid_out += AT_A_TIME;
        self._next = (!self.is_ready()).then(|| cx.after(0, Msg::More));
    }
}

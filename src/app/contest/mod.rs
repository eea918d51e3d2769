//! The contest page: two texts, and the worker's report on them.

mod cases;
mod say;
mod text_box;
mod texts;
mod view;

#[cfg(test)]
pub use texts::Content;

use std::rc::Rc;

use crate::Kind;
use crate::app::commons::{Area, Cx, Effect, Memory, Outgoing, Task};
use crate::formats::{Link, Mode};
use crate::jobs::contest::{Judge, Listing, Report, Side, TestInput, WholeOutput};

use texts::Texts;

const LARGEST_FILE: usize = 100 << 20;
const CASE_NUMBERS: &str = "case-numbers";

pub struct Contest {
    texts: Texts,
    place: Place,
    report: Option<Rc<Report>>,
    _reading: Option<Task>,
    /// Making test input, or fetching the whole output.
    _errand: Option<Task>,
}

/// Where the reader is in the page. It lasts until a reload, so that Back from a case finds it again.
#[derive(Clone, Copy)]
struct Place {
    listing: Listing,
    /// The chosen row of the report.
    chosen: usize,
    test_input: TestInput,
}

#[derive(Clone)]
pub enum Msg {
    Set(Side, texts::Content),
    Judged(Option<Result<Box<Report>, Side>>),
    List(Listing),
    GoToCase(usize),
    Choose(usize),
    OpenInEditor,
    ShowError,
    CopyOutput,
    DownloadOutput,
    OutputToCopy(Option<Result<String, Side>>),
    OutputToDownload(Option<Result<String, Side>>),
    DownloadInput,
    SetTestInput(TestInput),
    SetSeed(usize),
    Make,
    Made(Option<String>),
    PutBack,
}

impl Contest {
    pub fn open(cx: &mut Cx<Msg>) -> Self {
        let listing =
            Listing { case_numbers: !cx.memory.get(Area::Tab, CASE_NUMBERS).is_empty(), ..Listing::default() };
        let start = Place { listing, chosen: 0, test_input: TestInput { kind: Kind::default(), cases: 100, seed: 1 } };
        let place = cx.memory.held().copied().unwrap_or(start);
        let mut contest = Self { texts: Texts::recall(&cx.memory), place, report: None, _reading: None, _errand: None };
        if !contest.texts.get(Side::Input).is_empty() {
            contest.judge(cx);
        }
        contest
    }

    pub fn remember(&self, memory: &mut Memory) {
        self.texts.remember(memory);
        memory.set(Area::Tab, CASE_NUMBERS, if self.place.listing.case_numbers { "1" } else { "" });
        memory.hold(self.place);
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        let listing = self.place.listing;
        match message {
            Msg::Set(_, content) if content.bytes() > LARGEST_FILE => cx.fail(say::file_too_large()),
            Msg::Set(side, content) => self.change_texts(|texts| texts.set(side, content), cx),
            Msg::Judged(Some(Ok(mut report))) => {
                self.texts.take_back(std::mem::take(&mut report.texts));
                self.texts.remember(&mut cx.memory);
                self.report = Some(report.into());
            }
            Msg::Judged(Some(Err(side)))
            | Msg::OutputToCopy(Some(Err(side)))
            | Msg::OutputToDownload(Some(Err(side))) => {
                self.change_texts(|texts| texts.set(side, texts::Content::default()), cx);
                cx.fail(say::file_unreadable());
            }
            Msg::Judged(None) => {
                self._reading = None;
                self.report = None;
                cx.tell(say::cancelled());
            }
            Msg::List(listing) => self.list(listing, cx),
            Msg::GoToCase(case) => {
                self.list(Listing { first_row: case.saturating_sub(1), all_cases: true, ..listing }, cx)
            }
            Msg::Choose(row) => self.place.chosen = row,
            Msg::OpenInEditor => {
                if let Some(row) = self.report.as_ref().and_then(|report| report.rows.get(self.place.chosen)) {
                    cx.ask(Outgoing::Follow(Link::to(row.puzzle.clone(), Mode::Build)));
                }
            }
            Msg::ShowError => {
                if let Some((_, excerpt)) = self.report.as_ref().and_then(|report| report.error.as_ref()) {
                    let end = excerpt.caret + excerpt.fault.encode_utf16().count() as u32;
                    cx.effect(Effect::Select { id: text_box::id_of(Side::Input), range: Some(excerpt.caret..end) });
                }
            }
            Msg::CopyOutput => self.fetch_output(Msg::OutputToCopy, cx),
            Msg::DownloadOutput => self.fetch_output(Msg::OutputToDownload, cx),
            Msg::OutputToCopy(Some(Ok(output))) => cx.copy(output, "judge-output"),
            Msg::OutputToDownload(Some(Ok(output))) => {
                cx.effect(Effect::Download { name: "output.txt", bytes: output.into() })
            }
            Msg::DownloadInput => {
                cx.effect(Effect::Download {
                    name: "input.txt",
                    bytes: self.texts.get(Side::Input).shown().as_bytes().into(),
                });
            }
            Msg::SetTestInput(test_input) => self.place.test_input = test_input,
            Msg::SetSeed(seed) => self.place.test_input.seed = seed as u64,
            Msg::Make => self._errand = Some(cx.work(self.place.test_input, say::making_input(), Msg::Made)),
            Msg::Made(Some(input)) => self.change_texts(|texts| texts.stand_in(input), cx),
            Msg::PutBack => self.change_texts(Texts::put_back, cx),
            Msg::Made(None) | Msg::OutputToCopy(None) | Msg::OutputToDownload(None) => self._errand = None,
        }
    }

    fn change_texts(&mut self, change: impl FnOnce(&mut Texts), cx: &mut Cx<Msg>) {
        change(&mut self.texts);
        self.texts.remember(&mut cx.memory);
        self._errand = None;
        self.list(Listing { first_row: 0, ..self.place.listing }, cx);
    }

    fn list(&mut self, listing: Listing, cx: &mut Cx<Msg>) {
        self.place = Place { listing, chosen: 0, ..self.place };
        self.judge(cx);
    }

    fn judge(&mut self, cx: &mut Cx<Msg>) {
        let job = Judge {
            revisions: self.texts.revisions(),
            listing: self.place.listing,
            wanted_back: self.texts.are_files(),
        };
        self._reading = Some(cx.work_on(job, self.texts.attachments(), say::reading(), Msg::Judged));
    }

    fn fetch_output(&mut self, deliver: fn(Option<Result<String, Side>>) -> Msg, cx: &mut Cx<Msg>) {
        match &self.report {
            // Some browsers copy only within the click itself.
            Some(report) if report.cases <= Report::OUTPUT_LINES => {
                self.update(deliver(Some(Ok(report.output.clone()))), cx)
            }
            _ => {
                let job =
                    WholeOutput { revisions: self.texts.revisions(), case_numbers: self.place.listing.case_numbers };
                self._errand = Some(cx.work_on(job, self.texts.attachments(), say::reading(), deliver));
            }
        }
    }
}

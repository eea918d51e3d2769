//! The contest page: two texts, and the worker's report on them.

mod cases;
mod causes;
mod findings;
mod message;
mod say;
mod text_box;
mod texts;
mod view;

pub use message::Msg;
#[cfg(test)]
pub use texts::Content;

use std::rc::Rc;

use crate::Kind;
use crate::app::commons::{Area, Cx, Effect, Memory, Outgoing, Task};
use crate::formats::{Link, Mode};
use crate::jobs::contest::{Casebook, Judge, Listing, NextStep, Report, Row, Side, TestInput, WholeOutput};

use texts::Texts;

const LARGEST_FILE: usize = 100 << 20;
const CASE_NUMBERS: &str = "case-numbers";

pub struct Contest {
    texts: Texts,
    place: Place,
    report: Option<Rc<Report>>,
    casebook: Casebook,
    _reading: Option<Task>,
    /// Making test input, or fetching the whole output.
    _side_job: Option<Task>,
}

/// Where the reader is in the page. It lasts until a reload, so that Back from a case finds it again.
#[derive(Clone, Copy)]
struct Place {
    listing: Listing,
    /// The chosen row of the report.
    chosen: usize,
    /// Whether that row was opened in the editor, and has not been on screen since.
    is_away: bool,
    test_input: TestInput,
}

impl Contest {
    pub fn open(cx: &mut Cx<Msg>) -> Self {
        let listing =
            Listing { case_numbers: !cx.memory.get(Area::Tab, CASE_NUMBERS).is_empty(), ..Listing::default() };
        let test_input = TestInput { kind: Kind::default(), cases: 100, seed: 1 };
        let mut contest = Self {
            texts: Texts::recall(&cx.memory),
            place: cx.memory.held().copied().unwrap_or(Place { listing, chosen: 0, is_away: false, test_input }),
            report: None,
            casebook: cx.memory.held().cloned().unwrap_or_default(),
            _reading: None,
            _side_job: None,
        };
        if !contest.texts.get(Side::Input).is_empty() {
            contest.judge(cx);
        }
        contest
    }

    pub fn remember(&self, memory: &mut Memory) {
        self.texts.remember(memory);
        memory.set(Area::Tab, CASE_NUMBERS, if self.place.listing.case_numbers { "1" } else { "" });
        memory.hold(self.place);
        memory.hold(self.casebook.clone());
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
                if std::mem::take(&mut self.place.is_away) {
                    cx.effect(Effect::ScrollTo(".list [aria-pressed=true]"));
                }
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
                if let Some(row) = self.chosen() {
                    cx.ask(Outgoing::Follow(Link::to(row.puzzle.clone(), Mode::Build)));
                    cx.memory.number_as_in_contests();
                    self.place.is_away = true;
                }
            }
            Msg::CopyInput => cx.copy(self.texts.get(Side::Input).shown().to_string(), text_box::id_of(Side::Input)),
            Msg::CopyCase => {
                if let Some(row) = self.chosen() {
                    cx.copy(row.text.clone(), cases::TEXT_ID);
                }
            }
            Msg::CopySmallest => {
                if let Some(NextStep::Done { input, .. }) = self.next_step() {
                    cx.copy(input.clone(), findings::SMALLEST_ID);
                }
            }
            Msg::TrySmaller => {
                if let Some(NextStep::Try { input, casebook }) = self.next_step().cloned() {
                    self.casebook = casebook;
                    self.change_texts(|texts| texts.stand_in(input), cx);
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
                cx.effect(Effect::Download { name: "output.txt".into(), bytes: output.into() })
            }
            Msg::DownloadInput => {
                cx.effect(Effect::Download {
                    name: "input.txt".into(),
                    bytes: self.texts.get(Side::Input).shown().as_bytes().into(),
                });
            }
            Msg::SetTestInput(test_input) => self.place.test_input = test_input,
            Msg::SetSeed(seed) => self.place.test_input.seed = seed as u64,
            Msg::Make => self._side_job = Some(cx.work(self.place.test_input, say::making_input(), Msg::Made)),
            Msg::Made(Some(input)) => self.change_texts(|texts| texts.stand_in(input), cx),
            Msg::PutBack => self.change_texts(Texts::put_back, cx),
            Msg::Made(None) | Msg::OutputToCopy(None) | Msg::OutputToDownload(None) => self._side_job = None,
        }
    }

    fn chosen(&self) -> Option<&Row> {
        self.report.as_ref()?.rows.get(self.place.chosen)
    }

    fn next_step(&self) -> Option<&NextStep> {
        Some(&self.report.as_ref()?.findings.as_ref()?.step)
    }

    fn change_texts(&mut self, change: impl FnOnce(&mut Texts), cx: &mut Cx<Msg>) {
        change(&mut self.texts);
        self.texts.remember(&mut cx.memory);
        self._side_job = None;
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
            casebook: self.casebook.clone(),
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
                self._side_job = Some(cx.work_on(job, self.texts.attachments(), say::reading(), deliver));
            }
        }
    }
}

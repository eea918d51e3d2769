//! Taking in pasted text, files and links, and what there is to report of them.

use std::collections::{BTreeSet, VecDeque};

use crate::app::commons::{Attachment, Commons, Cx, Task};
use crate::formats::hand_in::{HandInError, Sighting, find};
use crate::jobs::hand_ins::ReadHandIns;
use crate::words::Phrase;

use super::gradebook::Entry;
use super::{kept, say};

const MOST_MEGABYTES: usize = 50;

#[derive(Default)]
pub struct Intake {
    /// What is being typed into the box, as a scanner of QR codes does.
    pub draft: String,
    /// What the worker has yet to answer, in its order.
    waiting: VecDeque<(Vec<Origin>, Task)>,
    pub receipt: Receipt,
}

/// What came of the latest texts.
#[derive(Default)]
pub struct Receipt {
    pub added: usize,
    pub repeats: usize,
    pub problems: Vec<Phrase>,
    codes: BTreeSet<String>,
}

#[derive(Clone)]
pub enum Origin {
    Link,
    Paste,
    File(String),
}

#[derive(Clone)]
pub struct Delivery {
    pub origin: Origin,
    pub bytes: usize,
    pub attachment: Attachment,
}

#[derive(Clone)]
pub enum Msg {
    Typed(String),
    /// Pasted, dropped, or typed to its end.
    Entered(String),
    Files(Vec<Delivery>),
    Read(Option<Vec<Option<Vec<Sighting>>>>),
    Dismiss,
}

impl Intake {
    /// Returns whether something has been read.
    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) -> bool {
        match message {
            Msg::Typed(text) => self.draft = text,
            Msg::Entered(text) => {
                self.draft.clear();
                self.read(vec![Delivery::of_text(&text)], cx);
            }
            Msg::Files(files) => self.read(files, cx),
            Msg::Read(None) => self.waiting.clear(),
            Msg::Read(Some(texts)) => {
                let origins = self.waiting.pop_front().map(|(origins, _)| origins).unwrap_or_default();
                origins.iter().zip(texts).for_each(|(origin, sightings)| self.receipt.take(origin, sightings, cx));
                return true;
            }
            Msg::Dismiss => self.receipt.problems.clear(),
        }
        false
    }

    /// It needs no worker, so the hand-in is kept before its link leaves the address.
    pub fn take_link(&mut self, code: &str, commons: &mut Commons) {
        self.receipt.take(&Origin::Link, Some(find(&format!("#handin={code}"))), commons);
    }

    fn read(&mut self, deliveries: Vec<Delivery>, cx: &mut Cx<Msg>) {
        if self.waiting.is_empty() {
            self.forget_receipt();
        }
        let (mut origins, mut attachments) = (Vec::new(), Vec::new());
        for Delivery { origin, bytes, attachment } in deliveries {
            if bytes > MOST_MEGABYTES << 20 {
                self.receipt.problems.push(say::text_too_large(origin.whole(), MOST_MEGABYTES));
            } else {
                origins.push(origin);
                attachments.push(attachment);
            }
        }
        let task = cx.work_on(ReadHandIns(origins.len()), attachments, say::reading_hand_ins(), Msg::Read);
        self.waiting.push_back((origins, task));
    }

    pub fn has_brought(&self, entry: &Entry) -> bool {
        self.receipt.codes.contains(&*entry.code)
    }

    pub fn forget_receipt(&mut self) {
        self.receipt = Receipt::default();
    }
}

impl Receipt {
    fn take(&mut self, origin: &Origin, sightings: Option<Vec<Sighting>>, commons: &mut Commons) {
        let Some(sightings) = sightings else { return self.problems.push(say::text_unreadable(origin.whole())) };
        if sightings.is_empty() {
            let is_file = matches!(origin, Origin::File(_));
            let problem = [say::no_hand_in_in(origin.whole())].into_iter().chain(is_file.then(say::save_as_text));
            self.problems.push(Phrase::joined(" ", problem));
        }
        for Sighting { line, code } in sightings {
            match code {
                Ok(code) => {
                    let is_new = kept::add(&code, commons.site.clock, &mut commons.memory);
                    *if is_new { &mut self.added } else { &mut self.repeats } += 1;
                    self.codes.insert(code);
                }
                Err(error) => self.problems.push(problem(origin.at(line), error)),
            }
        }
    }
}

fn problem(place: Phrase, error: HandInError) -> Phrase {
    match error {
        HandInError::CutShort { name } => {
            let whose = name.map(|name| say::seems_to_be_from(say::isolated(&name)));
            Phrase::joined(" ", [say::hand_in_cut_short(place)].into_iter().chain(whose))
        }
        HandInError::Changed => say::hand_in_changed(place),
        HandInError::LaterFormat => say::hand_in_of_later_release(place),
        HandInError::SummaryAddress => say::hand_in_is_summary(place),
    }
}

impl Delivery {
    fn of_text(text: &str) -> Self {
        Self { origin: Origin::Paste, bytes: text.len(), attachment: Attachment::Text(text.into()) }
    }
}

impl Origin {
    fn whole(&self) -> Phrase {
        match self {
            Self::Link | Self::Paste => say::the_pasted_text(),
            Self::File(name) => say::the_file_named(say::isolated(name)),
        }
    }

    fn at(&self, line: usize) -> Phrase {
        match self {
            Self::Link => say::the_opened_link(),
            Self::Paste => say::link_on_line(line),
            Self::File(name) => say::link_in_file(line, say::isolated(name)),
        }
    }
}

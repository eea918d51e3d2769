//! A browser tab: its history, its storage, its timers and its worker.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use yew::prelude::*;

use crate::Puzzle;
use crate::app::commons::{Area, Attachment, Effect, Memory, Parcel, Site, Wanted, WorkerEvent};
use crate::app::frame::{App, Input, Msg, Way};
use crate::formats::Link;
use crate::jobs::{Caller, Request};

pub struct Tab {
    pub app: App,
    inbox: Rc<RefCell<VecDeque<Input>>>,
    storage: BTreeMap<(Area, String), String>,
    entries: Vec<String>,
    entry: usize,
    timers: Vec<(Wanted, Callback<()>)>,
    /// The job that the worker has in hand.
    pub job: Option<Parcel>,
    pub copied: String,
}

impl Caller for Parcel {
    fn text(&self, attachment: usize) -> Option<String> {
        if let Attachment::Text(text) = &self.attachments[attachment] { Some(text.to_string()) } else { None }
    }

    fn bytes(&self, _: usize) -> Vec<u8> {
        unreachable!("pixels need a browser")
    }

    fn progress(&self, _: usize, _: usize) {}
}

#[derive(PartialEq, Properties)]
struct Props {
    page: Html,
}

#[component]
fn Root(props: &Props) -> Html {
    props.page.clone()
}

impl Tab {
    pub fn open(fragment: &str) -> Self {
        Self::load(vec![fragment.into()], 0, BTreeMap::new())
    }

    fn load(entries: Vec<String>, entry: usize, storage: BTreeMap<(Area, String), String>) -> Self {
        let inbox = Rc::<RefCell<VecDeque<Input>>>::default();
        let (memory, queue) = (
            Memory::new(storage.clone().into_iter().map(|((area, name), value)| (area, name, value)), false),
            inbox.clone(),
        );
        let app = App::new(
            &entries[entry],
            Site::default(),
            memory,
            Callback::from(move |input| queue.borrow_mut().push_back(input)),
        );
        let mut tab =
            Self { app, inbox, storage, entries, entry, timers: Vec::new(), job: None, copied: String::new() };
        tab.handle(Input::Event(Msg::Started));
        tab
    }

    pub fn act(&mut self, message: Msg) {
        self.handle(Input::Action(message));
    }

    pub fn handle(&mut self, input: Input) {
        let mut next = Some(input);
        while let Some(input) = next {
            self.app.update(input).into_iter().for_each(|effect| self.perform(effect));
            next = self.inbox.borrow_mut().pop_front();
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Address { fragment, is_new_entry: false } => self.entries[self.entry] = fragment,
            Effect::Address { fragment, is_new_entry: true } => self.add_entry(fragment),
            Effect::Store { area, name, value } => drop(self.storage.insert((area, name), value.to_string())),
            Effect::After { wanted, then, .. } => self.timers.push((wanted, then)),
            Effect::Work(parcel) => self.job = Some(parcel),
            Effect::StopWork => self.job = None,
            Effect::Copy { text, .. } => self.copied = text,
            _ => {}
        }
    }

    fn add_entry(&mut self, fragment: String) {
        self.entry += 1;
        self.entries.splice(self.entry.., [fragment]);
    }

    pub fn follow(&mut self, fragment: &str) {
        self.add_entry(fragment.into());
        self.act(Msg::Arrive(fragment.into(), Way::Link));
    }

    /// Back or Forward.
    pub fn go(&mut self, steps: isize) {
        if let Some(entry) = self.entry.checked_add_signed(steps).filter(|&entry| entry < self.entries.len()) {
            self.entry = entry;
            self.act(Msg::Arrive(self.address().into(), Way::History));
        }
    }

    pub fn reload(&mut self) {
        self.handle(Input::Event(Msg::VisibilityChanged));
        *self = Self::load(self.entries.clone(), self.entry, self.storage.clone());
    }

    pub fn finish_jobs(&mut self) {
        while let Some(job) = self.job.take() {
            let reply = Request::answer(&job.request, &job).unwrap();
            self.handle(Input::Event(Msg::Worker(WorkerEvent::Reply(reply))));
        }
    }

    /// Lets the timers that are now set run out.
    pub fn wait(&mut self) {
        for (wanted, then) in std::mem::take(&mut self.timers) {
            if wanted.still() {
                then.emit(());
                self.handle(Input::Event(Msg::Started));
            }
        }
    }

    pub fn address(&self) -> &str {
        &self.entries[self.entry]
    }

    pub fn link(&self) -> Link {
        self.address().parse().unwrap()
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.app.screen().session().map(|session| session.puzzle())
    }

    pub fn html(&self) -> String {
        let renderer = yew::LocalServerRenderer::<Root>::with_props(Props { page: self.app.view() });
        futures::executor::block_on(renderer.hydratable(false).render())
    }
}

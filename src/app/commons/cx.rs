use std::ops::{Deref, DerefMut};

use yew::Callback;

use crate::app::say;
use crate::jobs::{Job, Request};
use crate::words::Phrase;

use super::effect::{Attachment, Effect, Parcel, Task};
use super::notices::Notice;
use super::shared::{Commons, Outgoing, Question};

/// The context of an update: the commons, and the way for later messages of type `M` to get back to the feature.
pub struct Cx<'a, M> {
    commons: &'a mut Commons,
    send: Callback<M>,
}

impl<'a, M: 'static> Cx<'a, M> {
    pub const fn new(commons: &'a mut Commons, send: Callback<M>) -> Self {
        Self { commons, send }
    }

    /// The context for a part whose messages are wrapped in these.
    pub fn map<N: 'static>(&mut self, wrap: fn(N) -> M) -> Cx<'_, N> {
        Cx { commons: self.commons, send: self.send.reform(wrap) }
    }

    pub fn callback<T: 'static>(&self, message: fn(T) -> M) -> Callback<T> {
        self.send.reform(message)
    }

    pub fn work<J: Job + Into<Request>>(&mut self, job: J, doing: Phrase, reply: fn(Option<J::Reply>) -> M) -> Task
    where
        J::Reply: 'static,
    {
        self.work_on(job, Vec::new(), doing, reply)
    }

    /// Runs a job in the worker for as long as its task is held. The page shows the wait and any failure by itself;
    /// the reply is `None` if the reader gives up on it.
    pub fn work_on<J: Job + Into<Request>>(
        &mut self,
        job: J,
        attachments: Vec<Attachment>,
        doing: Phrase,
        reply: fn(Option<J::Reply>) -> M,
    ) -> Task
    where
        J::Reply: 'static,
    {
        let reply = self.callback(reply).reform(|bytes: Option<Vec<u8>>| postcard::from_bytes(&bytes?).ok());
        self.commons.queue.add(Parcel::new(&job.into(), attachments), doing, reply)
    }
}

impl<M: Clone + 'static> Cx<'_, M> {
    fn trigger(&self, message: M) -> Callback<()> {
        self.send.reform(move |()| message.clone())
    }

    /// Sends a message after so many milliseconds, if its task is still held by then.
    pub fn after(&mut self, milliseconds: u32, message: M) -> Task {
        let (task, then) = (Task::default(), self.trigger(message));
        self.effect(Effect::After { milliseconds, wanted: task.wanted(), then });
        task
    }

    /// Sends the message if the reader, having read the warning, wants the answer shown.
    pub fn confirm(&mut self, warning: Phrase, message: M) {
        let on_yes = self.trigger(message);
        self.ask(Outgoing::Confirm(Question { warning, on_yes }));
    }

    pub fn tell_with_undo(&mut self, text: Phrase, undo: M) {
        let offer = Some((say::undo(), self.trigger(undo)));
        self.notices.tell(Notice { text, offer });
    }

    pub fn fail_with_retry(&mut self, text: Phrase, retry: M) {
        let offer = Some((say::try_again(), self.trigger(retry)));
        self.notices.fail(Notice { text, offer });
    }
}

impl Commons {
    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn ask(&mut self, outgoing: Outgoing) {
        self.outgoing.push(outgoing);
    }

    pub fn tell(&mut self, text: Phrase) {
        self.notices.tell(Notice { text, offer: None });
    }

    pub fn fail(&mut self, text: Phrase) {
        self.notices.fail(Notice { text, offer: None });
    }

    /// Copies text. Where that fails, the element with this id is selected instead.
    pub fn copy(&mut self, text: String, field: &'static str) {
        self.effect(Effect::Copy { text, field: Some(field) });
    }

    pub const fn next_seed(&mut self) -> u64 {
        self.site.seed = self.site.seed.wrapping_add(1);
        self.site.seed
    }
}

impl<M> Deref for Cx<'_, M> {
    type Target = Commons;

    fn deref(&self) -> &Commons {
        self.commons
    }
}

impl<M> DerefMut for Cx<'_, M> {
    fn deref_mut(&mut self) -> &mut Commons {
        self.commons
    }
}

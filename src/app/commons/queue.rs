//! Jobs wait here for the worker, which takes one at a time.

use std::collections::VecDeque;

use yew::Callback;

use crate::words::Phrase;

use super::effect::{Effect, Parcel, Task, Wanted};

#[derive(Default)]
pub struct Queue {
    /// The first is the one that `state` is about.
    orders: VecDeque<Order>,
    state: State,
}

struct Order {
    parcel: Parcel,
    doing: Phrase,
    wanted: Wanted,
    reply: Callback<Option<Vec<u8>>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Idle,
    Running(Option<u8>),
    /// The orders stay, to be tried again.
    Failed,
}

#[derive(Clone)]
pub enum WorkerEvent {
    Progress(u8),
    Reply(Vec<u8>),
    Failed,
}

#[derive(Clone, PartialEq)]
pub enum WorkStatus {
    Waiting { doing: Phrase, percent: Option<u8> },
    Failed,
}

impl Queue {
    pub(super) fn add(&mut self, parcel: Parcel, doing: Phrase, reply: Callback<Option<Vec<u8>>>) -> Task {
        let task = Task::default();
        self.orders.push_back(Order { parcel, doing, wanted: task.wanted(), reply });
        self.retry();
        task
    }

    pub fn status(&self) -> Option<WorkStatus> {
        match self.state {
            State::Idle => None,
            State::Running(percent) => Some(WorkStatus::Waiting { doing: self.orders.front()?.doing.clone(), percent }),
            State::Failed => Some(WorkStatus::Failed),
        }
    }

    pub fn hear(&mut self, event: WorkerEvent) {
        let State::Running(_) = self.state else { return };
        self.state = match event {
            WorkerEvent::Progress(percent) => State::Running(Some(percent)),
            WorkerEvent::Failed => State::Failed,
            WorkerEvent::Reply(bytes) => {
                if let Some(order) = self.orders.pop_front() {
                    order.reply.emit(Some(bytes));
                }
                State::Idle
            }
        };
    }

    pub fn retry(&mut self) {
        if self.state == State::Failed {
            self.state = State::Idle;
        }
    }

    /// Tells each job's owner that the reader has given up, so that they drop their tasks.
    pub fn cancel(&self) {
        self.orders.iter().for_each(|order| order.reply.emit(None));
    }

    /// Forgets the jobs that nobody waits for, and says what the worker should do now.
    pub(super) fn next_effect(&mut self) -> Option<Effect> {
        let was_running = matches!(self.state, State::Running(_));
        if self.orders.front().is_some_and(|order| !order.wanted.still()) {
            self.state = State::Idle;
        }
        self.orders.retain(|order| order.wanted.still());
        match (self.state, self.orders.front()) {
            (State::Idle, Some(order)) => {
                self.state = State::Running(None);
                Some(Effect::Work(order.parcel.clone()))
            }
            (State::Idle, None) if was_running => Some(Effect::StopWork),
            _ => None,
        }
    }
}

//! What the screen needs from the worker. The question follows from the state, and a reply counts only for the
//! question that it answers, so a late one for an old board is dropped.

use crate::board::Size;
use crate::formats::Mode;
use crate::jobs::{Job, Reply};
use crate::runner::WhatIf;
use crate::{Kind, Puzzle};

use super::{Dialog, Effect, Screen, State};

/// A number on every square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    WhatIf(WhatIf),
    Attackers,
}

impl Overlay {
    pub const ALL: [Self; 3] = [Self::WhatIf(WhatIf::HunterStarts), Self::WhatIf(WhatIf::PawnAdded), Self::Attackers];

    pub const fn kind(self) -> Kind {
        match self {
            Self::WhatIf(_) => Kind::Runner,
            Self::Attackers => Kind::Chess2,
        }
    }
}

#[derive(Default)]
pub(super) struct Inquiry {
    question: Option<Job>,
    reply: Option<Reply>,
}

impl Inquiry {
    pub fn receive(&mut self, job: &Job, reply: Reply) {
        if self.question.as_ref() == Some(job) && reply.is_final() {
            self.reply = Some(reply);
        }
    }
}

impl State {
    /// The reply to the current question, once it has come.
    pub const fn finding(&self) -> Option<&Reply> {
        self.inquiry.reply.as_ref()
    }

    /// The overlay, where it is on show.
    pub fn shown_overlay(&self) -> Option<Overlay> {
        self.overlay.filter(|_| self.mode() == Mode::Build && self.shows_answer() && self.player.step == 0)
    }

    fn question(&self) -> Option<Job> {
        let codes =
            |puzzles: &[Puzzle]| Job::QrCodes { address: self.surroundings.address.clone(), puzzles: puzzles.to_vec() };
        let puzzle = self.puzzle();
        match (self.screen, self.shown_overlay()) {
            (Screen::Contest, _) => None,
            (Screen::Worksheet, _) => Some(codes(&self.worksheet.sheet().puzzles)),
            _ if matches!(self.dialog, Some(Dialog::QrCode)) => Some(codes(std::slice::from_ref(puzzle))),
            (_, Some(Overlay::WhatIf(change))) => Some(Job::Map(puzzle.clone(), change)),
            _ if self.mode() == Mode::Explain && puzzle.kind() == Kind::Runner => Some(Job::Count(puzzle.clone())),
            _ => None,
        }
    }

    pub(super) fn inquire(&mut self) {
        let question = self.question();
        if question == self.inquiry.question {
            return;
        }
        let mut reply = None;
        match &question {
            // The small board's map takes less time than a message to the worker.
            Some(Job::Map(Puzzle::Runner(position), change)) if position.size() == Size::Small => {
                reply = Some(Reply::Map(position.what_if(*change).collect()));
            }
            Some(job) => self.effects.push(Effect::Work(job.clone())),
            None => {}
        }
        self.inquiry = Inquiry { question, reply };
    }
}

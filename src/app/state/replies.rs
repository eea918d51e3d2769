//! What the worker sends back.

use crate::formats::{Link, Mode};
use crate::jobs::{Job, Reply};
use crate::words::Problem;

use super::{Effect, State};

impl State {
    /// Takes the reply to a job, and returns what the browser has to do for it.
    pub fn receive(&mut self, job: &Job, reply: Reply) -> Vec<Effect> {
        match (job, reply) {
            (Job::NewPuzzle { .. }, Reply::Puzzles(mut puzzles)) => {
                if let Some(puzzle) = puzzles.pop().filter(|_| self.awaits_new) {
                    self.visit(Link::to(puzzle, Mode::Play));
                }
            }
            (Job::ReadCase(text), Reply::Case(read)) if self.draft.as_ref() == Some(text) => {
                self.accept_draft(read.map(|puzzle| Link::to(puzzle, Mode::Build)).map_err(Problem::Contest));
            }
            (Job::Worksheet { .. }, reply) => self.fill_worksheet(reply),
            (Job::Judge(_) | Job::Output { .. } | Job::TestInput { .. }, reply) => self.contest_reply(job, reply),
            (_, Reply::Gif(bytes)) => {
                self.sharing.exporting = false;
                self.effects.push(Effect::Download { name: "horseplay.gif", bytes });
            }
            (job, reply) => self.inquiry.receive(job, reply),
        }
        self.take_effects()
    }

    /// Gives up on every job.
    pub(super) fn stop_work(&mut self) {
        (self.worksheet.making, self.contest.progress, self.sharing.exporting) = (None, None, false);
        self.effects.push(Effect::StopWork);
    }
}

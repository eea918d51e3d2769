//! What the page has to tell the reader: at most one problem, which stays, and one notice, which passes.

use yew::Callback;

use crate::words::Phrase;

use super::effect::Task;

#[derive(Clone, PartialEq)]
pub struct Notice {
    pub text: Phrase,
    /// A button beside the text.
    pub offer: Option<(Phrase, Callback<()>)>,
}

#[derive(Default)]
pub struct Notices {
    problem: Option<Notice>,
    /// With the timer that ends it, once that is set.
    passing: Option<(Notice, Option<Task>)>,
}

impl Notices {
    pub(super) fn tell(&mut self, notice: Notice) {
        self.passing = Some((notice, None));
    }

    pub(super) fn fail(&mut self, problem: Notice) {
        self.problem = Some(problem);
    }

    pub const fn problem(&self) -> Option<&Notice> {
        self.problem.as_ref()
    }

    pub fn passing(&self) -> Option<&Notice> {
        self.passing.as_ref().map(|(notice, _)| notice)
    }

    /// The milliseconds that a new notice should stay, if one has no timer yet.
    pub fn time_wanted(&self) -> Option<u32> {
        let (notice, None) = self.passing.as_ref()? else { return None };
        Some(if notice.offer.is_some() { 8000 } else { 5000 })
    }

    pub fn set_timer(&mut self, task: Task) {
        if let Some((_, timer)) = &mut self.passing {
            *timer = Some(task);
        }
    }

    pub fn let_pass(&mut self) {
        self.passing = None;
    }

    /// Takes a notice or a problem back, if it is still the one on show.
    pub fn withdraw(&mut self, text: &Phrase) {
        self.problem.take_if(|problem| problem.text == *text);
        self.passing.take_if(|(notice, _)| notice.text == *text);
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

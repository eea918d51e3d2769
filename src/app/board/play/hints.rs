use crate::board::Square;
use crate::picture::Mark;
use crate::words::Phrase;

/// Hints for one position, each telling more than the one before.
pub struct Hints {
    all: Vec<Hint>,
    shown: usize,
    advice: Advice,
}

pub struct Hint {
    pub text: Phrase,
    pub marks: Vec<Mark>,
}

/// What the last hint says to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    Tap(Square),
    Submit,
    Rewind,
}

impl Hints {
    /// With the first one showing.
    pub fn new(all: impl IntoIterator<Item = (Phrase, Vec<Mark>)>, advice: Advice) -> Self {
        Self { all: all.into_iter().map(|(text, marks)| Hint { text, marks }).collect(), shown: 1, advice }
    }

    pub fn shown(&self) -> &[Hint] {
        &self.all[..self.shown]
    }

    pub const fn has_more(&self) -> bool {
        self.shown < self.all.len()
    }

    pub const fn show_another(&mut self) {
        self.shown += self.has_more() as usize;
    }

    pub const fn advice(&self) -> Advice {
        self.advice
    }
}

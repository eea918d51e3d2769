use crate::Kind;
use crate::app::board::Desk;
use crate::app::commons::Commons;
use crate::app::{examples, say};
use crate::formats::{Link, Mode, Page, Sheet};
use crate::words::Phrase;

use super::Screen;

/// A tab of the header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Puzzle(Kind),
    Learn,
    Classroom,
    Contest,
}

impl Tab {
    pub fn all() -> impl Iterator<Item = Self> {
        Kind::ALL.map(Self::Puzzle).into_iter().chain([Self::Learn, Self::Classroom, Self::Contest])
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Puzzle(kind) => kind.name().into(),
            Self::Learn => say::learn(),
            Self::Classroom => say::classroom(),
            Self::Contest => say::contest_files(),
        }
    }

    /// Where the tab leads from a screen.
    pub fn link(self, from: &Screen, commons: &Commons) -> Link {
        // Someone in the middle of a challenge wants to try the other puzzle too, not to be told its answer.
        let is_playing = from.session().is_some_and(|session| session.is_mid_challenge(commons));
        match self {
            Self::Puzzle(kind) => latest_board(kind, if is_playing { Mode::Play } else { Mode::Build }, commons),
            Self::Learn => Page::Learn.into(),
            Self::Classroom => Page::Worksheet(Sheet::default()).into(),
            Self::Contest => Page::Contest.into(),
        }
    }
}

/// A puzzle's desk as it was left, or else its first example in this mode.
pub fn latest_board(kind: Kind, mode: Mode, commons: &Commons) -> Link {
    Desk::link(kind, &commons.memory).unwrap_or_else(|| Link::to(examples::first(kind), mode))
}

//! The modes as one type. Changing mode makes a new value, so nothing of the old one lingers.

use crate::app::commons::{Commons, Cx, Press};
use crate::app::later::{InBuild, InPlay, Later};
use crate::app::widgets::Ui;
use crate::app::widgets::board::Gesture;
use crate::formats::{Mode, View};
use crate::words::Phrase;
use crate::{Analysis, Puzzle};

use super::answer;
use super::build::{self, Build};
use super::explain::{self, Explain};
use super::parts::{Parts, Subject};
use super::play::{self, Play, Terms};
use super::say;
use super::source::Source;

#[allow(clippy::large_enum_variant)]
pub enum Activity {
    Build(InBuild<Build>),
    Play(InPlay<Play>),
    Explain(Later<Explain>),
}

#[derive(Clone)]
pub enum Msg {
    Build(build::Msg),
    Play(play::Msg),
    Explain(explain::Msg),
}

/// A mode's name on its tab, and in Share.
pub fn names(mode: Mode) -> (Phrase, Phrase) {
    match mode {
        Mode::Build => (say::build(), say::with_solution()),
        Mode::Play => (say::play(), say::as_challenge()),
        Mode::Explain => (say::explain(), say::explained()),
    }
}

impl Msg {
    /// Whether it is only the pointer or the focus passing over something.
    pub const fn is_glance(&self) -> bool {
        matches!(
            self,
            Self::Build(build::Msg::Answer(answer::Msg::Point(_)))
                | Self::Play(play::Msg::Answer(answer::Msg::Point(_)))
        )
    }
}

impl Activity {
    /// `None` if this program lacks the mode.
    pub fn new(view: View, puzzle: &Puzzle, terms: Terms, cx: &mut Cx<Msg>) -> Option<Self> {
        Some(match view.mode {
            Mode::Build => {
                Self::Build(InBuild::new(|| Build::new(puzzle, view.solution, cx.secrets.answer(puzzle).as_deref()))?)
            }
            Mode::Play => Self::Play(InPlay::new(|| Play::resume(puzzle, view.par, terms, cx))?),
            Mode::Explain => Self::Explain(Later::new(|| Explain::new(puzzle, view, &mut cx.map(Msg::Explain)))?),
        })
    }

    /// What a link needs to open it as it is.
    pub fn in_link(&self) -> View {
        match self {
            Self::Build(build) => View { mode: Mode::Build, solution: build.viewer().solution(), ..View::default() },
            Self::Play(_) => View { mode: Mode::Play, ..View::default() },
            Self::Explain(explain) => explain.in_link(),
        }
    }

    /// Whether its link is changing by itself, faster than browsers let an address change.
    pub fn is_changing_fast(&self) -> bool {
        match self {
            Self::Build(_) | Self::Play(_) => false,
            Self::Explain(explain) => explain.is_running(),
        }
    }

    /// A game has its own Undo, and its own way to start again with the answer hidden.
    pub const fn is_game(&self) -> bool {
        match self {
            Self::Build(_) | Self::Explain(_) => false,
            Self::Play(_) => true,
        }
    }

    /// The reader has asked for a challenge's answer, by leaving it.
    pub fn give_up(&self, puzzle: &Puzzle, terms: Terms, commons: &mut Commons) {
        match self {
            Self::Build(_) | Self::Explain(_) => commons.secrets.reveal(puzzle),
            Self::Play(play) => play.give_up(puzzle, terms, commons),
        }
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self, Self::Play(play) if play.is_under_way())
    }

    /// Whether it is a game in which nothing has been done yet.
    pub fn is_untouched_game(&self) -> bool {
        matches!(self, Self::Play(play) if !play.has_begun())
    }

    pub fn can_undo_edit(&self, source: &Source) -> bool {
        match self {
            Self::Build(_) => source.desk().is_some_and(|desk| desk.can_undo()),
            Self::Play(_) | Self::Explain(_) => false,
        }
    }

    /// Stops whatever would change the board while the reader looks elsewhere.
    pub fn pause(&mut self) {
        match self {
            Self::Build(build) => build.pause(),
            Self::Play(play) => play.pause(),
            Self::Explain(explain) => explain.pause(),
        }
    }

    /// Withholds the answer, and puts away whatever on screen would still give it.
    pub fn conceal(&mut self, puzzle: &Puzzle, commons: &mut Commons) {
        commons.secrets.withhold(puzzle);
        match self {
            Self::Build(build) => build.viewer_mut().start_over(),
            Self::Play(play) => play.conceal(puzzle, commons),
            Self::Explain(explain) => explain.conceal(),
        }
    }

    /// What asks for the answer.
    pub const fn reveal(&self) -> Msg {
        match self {
            Self::Build(_) => Msg::Build(build::Msg::Reveal),
            Self::Play(_) => Msg::Play(play::Msg::ShowSolution),
            Self::Explain(_) => Msg::Explain(explain::Msg::Reveal),
        }
    }

    pub const fn gesture(&self, gesture: Gesture) -> Option<Msg> {
        match self {
            Self::Build(_) => Some(Msg::Build(build::Msg::Gesture(gesture))),
            Self::Play(_) => Some(Msg::Play(play::Msg::Gesture(gesture))),
            Self::Explain(_) => None,
        }
    }

    /// A message for another mode comes from a view that has yet to be redrawn, and is dropped.
    pub fn update(&mut self, message: Msg, source: &mut Source, is_presenting: bool, cx: &mut Cx<Msg>) {
        match message {
            Msg::Build(message) => {
                let Self::Build(build) = self else { return };
                build.update(message, source, &mut cx.map(Msg::Build));
            }
            Msg::Play(message) => {
                let Self::Play(play) = self else { return };
                play.update(message, source.puzzle(), source.terms(is_presenting), &mut cx.map(Msg::Play));
            }
            Msg::Explain(message) => {
                let Self::Explain(explain) = self else { return };
                explain.update(message, source.puzzle(), &mut cx.map(Msg::Explain));
            }
        }
    }

    pub fn key(&self, press: Press, puzzle: &Puzzle, answer: Option<&Analysis>) -> Option<Msg> {
        match self {
            Self::Build(build) => build.key(press, puzzle, answer).map(Msg::Build),
            Self::Play(play) => play.key(press, answer).map(Msg::Play),
            Self::Explain(explain) => explain.key(press).map(Msg::Explain),
        }
    }

    /// Does the next thing in front of a room, or takes the last one back. Returns `false` if there is none.
    pub fn click_through(&mut self, forwards: bool, puzzle: &Puzzle, terms: Terms, cx: &mut Cx<Msg>) -> bool {
        match self {
            Self::Build(build) => build.click_through(forwards, puzzle, &mut cx.map(Msg::Build)),
            Self::Play(play) => play.click_through(forwards, puzzle, terms, &mut cx.map(Msg::Play)),
            Self::Explain(explain) => explain.click_through(forwards, puzzle, &mut cx.map(Msg::Explain)),
        }
    }

    pub fn view(&self, ui: &Ui<Msg>, subject: &Subject, terms: Terms, commons: &Commons) -> Parts {
        match self {
            Self::Build(build) => build.view(&ui.map(Msg::Build), subject),
            Self::Play(play) => play.view(&ui.map(Msg::Play), subject, terms, commons),
            Self::Explain(explain) => explain.view(&ui.map(Msg::Explain), subject),
        }
    }
}

//! Explain: the working of either puzzle, step by step.

mod code;
mod lines;
mod record;
mod say;
mod search;
mod tree;
mod view;

use crate::Puzzle;
use crate::app::commons::{Commons, Cx, Outgoing, Press};
use crate::formats::{Mode, View};

use super::player::{self, Player};
use lines::Lines;
use search::Search;

pub struct Explain {
    working: Working,
    player: Player,
}

#[allow(clippy::large_enum_variant)]
enum Working {
    Search(Search),
    Lines(Lines),
}

#[derive(Clone)]
pub enum Msg {
    Player(player::Msg),
    Search(search::Msg),
    Reveal,
    Examples,
}

impl Working {
    fn last_step(&self) -> usize {
        match self {
            Self::Search(search) => search.last_step(),
            Self::Lines(lines) => lines.last_step(),
        }
    }

    /// The steps that finish a whole move of the search, or a whole piece.
    fn chapter_ends(&self) -> Vec<usize> {
        let chapters = match self {
            Self::Search(search) => search.chapters(),
            Self::Lines(lines) => lines.chapters(),
        };
        (1..=chapters.len()).filter(|&step| chapters.get(step) != chapters.get(step - 1)).collect()
    }

    /// The first step that gives the answer away.
    fn conclusion(&self) -> usize {
        match self {
            Self::Search(search) => search.conclusion(),
            Self::Lines(lines) => lines.last_step(),
        }
    }
}

impl Explain {
    pub fn new(puzzle: &Puzzle, view: View, cx: &mut Cx<Msg>) -> Self {
        let working = match puzzle {
            Puzzle::Runner(position) => {
                Working::Search(Search::new(*position, view.strategy, &mut cx.map(Msg::Search)))
            }
            Puzzle::Chess2(position) => Working::Lines(Lines::new(position.clone())),
        };
        let mut player = Player::default();
        player.stop_at(view.step.min(working.last_step()));
        Self { working, player }
    }

    pub fn in_link(&self) -> View {
        let view = View { mode: Mode::Explain, step: self.player.step(), ..View::default() };
        match &self.working {
            Working::Search(search) => View { strategy: search.strategy(), ..view },
            Working::Lines(_) => view,
        }
    }

    pub const fn is_running(&self) -> bool {
        self.player.is_running()
    }

    pub fn pause(&mut self) {
        self.player.stop_at(self.player.step());
    }

    pub fn conceal(&mut self) {
        let step = self.player.step();
        self.player.stop_at(if step < self.working.conclusion() { step } else { 0 });
    }

    pub fn update(&mut self, message: Msg, puzzle: &Puzzle, cx: &mut Cx<Msg>) {
        match (message, &mut self.working) {
            (Msg::Player(message), working) => {
                self.player.update(message, working.last_step(), &mut cx.map(Msg::Player));
                if let Working::Search(search) = working {
                    search.follow_player();
                }
            }
            (Msg::Search(message), Working::Search(search)) => search.update(message, &mut self.player),
            (Msg::Search(_), Working::Lines(_)) => {}
            (Msg::Reveal, _) => cx.secrets.reveal(puzzle),
            (Msg::Examples, _) => cx.ask(Outgoing::Examples(puzzle.kind(), Mode::Explain)),
        }
    }

    pub fn key(&self, press: Press) -> Option<Msg> {
        self.player.key(press, &self.working.chapter_ends()).map(Msg::Player)
    }

    /// A clicker steps to the end, and then reveals the figures. Returns `false` past either end.
    pub fn click_through(&mut self, forwards: bool, puzzle: &Puzzle, commons: &mut Commons) -> bool {
        if let Working::Search(search) = &mut self.working {
            search.follow_player();
        }
        if self.player.try_step(forwards, self.working.last_step()) {
            return true;
        }
        let reveals = forwards && commons.secrets.is_withheld(puzzle);
        if reveals {
            commons.secrets.reveal(puzzle);
        }
        reveals
    }
}

//! Looking at an answer, in Build or after giving up: paging through solutions, stepping, and pointing at pieces.

mod say;
mod view;

use crate::Analysis;
use crate::app::commons::{Cx, Key, Press};
use crate::app::puzzles;
use crate::board::Square;

use crate::app::player::{self, Player};

#[derive(Default)]
pub struct Viewer {
    /// The index of the shortest solution on show.
    solution: u64,
    player: Player,
    pointed: Option<Square>,
    lists_all_threats: bool,
}

#[derive(Clone, Copy)]
pub enum Msg {
    Player(player::Msg),
    OtherSolution { forwards: bool },
    Point(Option<Square>),
    ListAllThreats,
}

fn solution_count(answer: &Analysis) -> u64 {
    match answer {
        Analysis::Wins(_, solutions) => solutions.count(),
        Analysis::Impossible(..) | Analysis::Threats(..) => 1,
    }
}

impl Viewer {
    pub fn at(solution: u64, answer: &Analysis) -> Self {
        Self { solution: solution.min(solution_count(answer) - 1), ..Self::default() }
    }

    pub const fn solution(&self) -> u64 {
        self.solution
    }

    pub const fn pointed(&self) -> Option<Square> {
        self.pointed
    }

    pub const fn point_at(&mut self, square: Option<Square>) {
        self.pointed = square;
    }

    pub const fn is_running(&self) -> bool {
        self.player.is_running()
    }

    /// Whether it shows the whole answer on the starting position, and will go on doing so.
    pub const fn is_at_rest(&self) -> bool {
        self.player.step() == 0 && !self.player.is_running()
    }

    pub fn pause(&mut self) {
        self.player.stop_at(self.player.step());
    }

    pub fn rewind(&mut self) {
        self.player.stop_at(0);
    }

    /// For another answer.
    pub fn start_over(&mut self) {
        self.solution = 0;
        self.rewind();
    }

    /// Takes a step if there is one to take, and returns whether there was.
    pub fn try_step(&mut self, forwards: bool, answer: &Analysis) -> bool {
        self.player.try_step(forwards, puzzles::steps(answer))
    }

    pub fn update(&mut self, message: Msg, answer: &Analysis, cx: &mut Cx<Msg>) {
        match message {
            Msg::Player(message) => self.player.update(message, puzzles::steps(answer), &mut cx.map(Msg::Player)),
            Msg::OtherSolution { forwards } => {
                let count = solution_count(answer);
                self.solution = (self.solution + if forwards { 1 } else { count - 1 }) % count;
                self.rewind();
            }
            Msg::Point(square) => self.point_at(square),
            Msg::ListAllThreats => self.lists_all_threats ^= true,
        }
    }

    pub fn key(&self, press: Press, answer: &Analysis) -> Option<Msg> {
        match press.key {
            Key::Letter(bracket @ ('[' | ']')) => Some(Msg::OtherSolution { forwards: bracket == ']' }),
            _ => self.player.key(press, &[]).filter(|_| puzzles::steps(answer) > 0).map(Msg::Player),
        }
    }
}

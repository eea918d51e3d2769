//! Play: trying the puzzle, with its answer withheld until it is earned or asked for.

mod attempt;
mod chase;
mod game;
mod hints;
mod marking;
mod say;
mod view;

use crate::app::commons::{Commons, Cx, Key, Press, Setting};
use crate::app::widgets::board::Gesture;
use crate::board::Square;
use crate::{Analysis, Puzzle, Recipe};

use super::answer::{self, Viewer};
use super::new_puzzle::{self, NewPuzzle};
use super::player;
use attempt::{Attempt, Standing};
use game::Game;
use hints::{Advice, Hints};

pub struct Play {
    game: Game,
    aid: Aid,
    recipe: Recipe,
    new_puzzle: NewPuzzle,
}

/// What is shown to help with the position on screen.
enum Aid {
    Nothing,
    Hints(Hints),
    Solution(Viewer),
}

#[derive(Clone)]
pub enum Msg {
    Gesture(Gesture),
    Hint,
    /// Checks the marks, or says that it can't be done.
    Submit,
    Undo,
    Restart,
    /// Takes moves back, to the last position that could be won or else the start.
    Rewind,
    /// Asks first.
    GiveUp,
    ShowSolution,
    Answer(answer::Msg),
    SetRecipe(Recipe),
    NewPuzzle(new_puzzle::Msg),
}

impl Play {
    /// Takes the puzzle up where it was left.
    pub fn resume(puzzle: &Puzzle, commons: &mut Commons) -> Self {
        let attempt = Attempt::recall(puzzle, &commons.memory);
        let (game, recipe) = (Game::new(puzzle, &attempt), Recipe::like(puzzle, commons.settings().level));
        let mut play = Self { game, aid: Aid::Nothing, recipe, new_puzzle: NewPuzzle::default() };
        (0..attempt.hints).for_each(|_| play.hint_further());
        play.report(puzzle, commons);
        play
    }

    /// A room sees the moves so far, but no hint and no result. What is stored stays until the room makes a move.
    pub fn conceal(&mut self, puzzle: &Puzzle, commons: &mut Commons) {
        if self.game.standing() != Standing::Playing {
            self.game = Game::new(puzzle, &Attempt::default());
        }
        self.aid = Aid::Nothing;
        self.report(puzzle, commons);
    }

    fn is_won(&self) -> bool {
        self.game.standing() == Standing::Won
    }

    const fn viewer(&self) -> Option<&Viewer> {
        if let Aid::Solution(viewer) = &self.aid { Some(viewer) } else { None }
    }

    pub fn update(&mut self, message: Msg, puzzle: &Puzzle, cx: &mut Cx<Msg>) {
        let before = self.attempt();
        match message {
            Msg::Gesture(gesture) => match (&mut self.aid, gesture) {
                (Aid::Solution(viewer), Gesture::Point(square)) => viewer.point_at(square),
                (Aid::Solution(viewer), Gesture::Tap { square, .. }) => viewer.point_at(Some(square)),
                (_, Gesture::Tap { square, .. } | Gesture::Carry { to: Some(square), .. }) => self.tap(square, cx),
                _ => {}
            },
            Msg::Hint => self.hint_further(),
            Msg::Submit => self.change(Game::submit),
            Msg::Undo if self.viewer().is_some() => self.aid = Aid::Nothing,
            Msg::Undo => self.change(Game::take_back),
            Msg::Restart => self.change(|game| *game = Game::new(puzzle, &Attempt::default())),
            Msg::Rewind => self.change(Game::rewind),
            Msg::GiveUp => cx.confirm(say::giving_up(), Msg::ShowSolution),
            Msg::ShowSolution => self.show_solution(puzzle, cx),
            Msg::Answer(message) => {
                if let (Aid::Solution(viewer), Some(answer)) = (&mut self.aid, cx.secrets.answer(puzzle)) {
                    viewer.update(message, &answer, &mut cx.map(Msg::Answer));
                }
            }
            Msg::SetRecipe(recipe) => {
                self.recipe = recipe;
                cx.memory.choose(Setting::Level(recipe.level));
            }
            Msg::NewPuzzle(message) => self.new_puzzle.update(message, &mut cx.map(Msg::NewPuzzle)),
        }
        if self.attempt() != before {
            self.new_puzzle = NewPuzzle::default();
            self.attempt().remember(puzzle, &mut cx.memory);
        }
        self.report(puzzle, cx);
    }

    /// Giving up is no part of it, so that a link to a challenge never opens on its answer.
    fn attempt(&self) -> Attempt {
        Attempt {
            hints: if let Aid::Hints(hints) = &self.aid { hints.shown().len() } else { 0 },
            ..self.game.attempt()
        }
    }

    fn report(&self, puzzle: &Puzzle, commons: &mut Commons) {
        commons.secrets.challenge_stands(puzzle, self.is_won() || self.viewer().is_some());
    }

    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        change(&mut self.game);
        self.aid = Aid::Nothing;
    }

    fn tap(&mut self, square: Square, commons: &mut Commons) {
        match self.game.tap(square) {
            Ok(true) => self.aid = Aid::Nothing,
            Ok(false) => {}
            Err(refusal) => commons.tell(refusal),
        }
    }

    fn hint_further(&mut self) {
        match &mut self.aid {
            Aid::Hints(hints) => hints.show_another(),
            Aid::Nothing if self.game.standing() == Standing::Playing => self.aid = Aid::Hints(self.game.hints()),
            Aid::Nothing | Aid::Solution(_) => {}
        }
    }

    fn show_solution(&mut self, puzzle: &Puzzle, cx: &mut Cx<Msg>) {
        cx.secrets.reveal(puzzle);
        let mut viewer = Viewer::default();
        if let Some(answer @ Analysis::Wins(..)) = cx.secrets.answer(puzzle).as_deref() {
            viewer.update(answer::Msg::Player(player::Msg::Run), answer, &mut cx.map(Msg::Answer));
        }
        self.aid = Aid::Solution(viewer);
    }

    pub fn key(&self, press: Press, answer: Option<&Analysis>) -> Option<Msg> {
        match press.key {
            Key::Undo => Some(Msg::Undo),
            Key::Letter('h') => Some(Msg::Hint),
            _ => self.viewer()?.key(press, answer?).map(Msg::Answer),
        }
    }

    /// A clicker gives the next hint, and after the last one does what it says. Returns `false` past either end.
    pub fn click_through(&mut self, forwards: bool, puzzle: &Puzzle, cx: &mut Cx<Msg>) -> bool {
        if let (Aid::Solution(viewer), Some(answer)) = (&mut self.aid, cx.secrets.answer(puzzle))
            && viewer.try_step(forwards, &answer)
        {
            return true;
        }
        let message = match (&self.aid, self.game.standing()) {
            _ if !forwards && !self.has_begun() => return false,
            _ if !forwards => Msg::Undo,
            (Aid::Solution(_), _) | (_, Standing::Won | Standing::Lost) => return false,
            (Aid::Nothing, Standing::Playing) => Msg::Hint,
            (Aid::Hints(hints), Standing::Playing) if hints.has_more() => Msg::Hint,
            (Aid::Hints(hints), Standing::Playing) => match hints.advice() {
                Advice::Tap(square) => Msg::Gesture(Gesture::Tap { square, by_finger: false }),
                Advice::Submit => Msg::Submit,
                Advice::Rewind => Msg::Rewind,
            },
        };
        self.update(message, puzzle, cx);
        true
    }

    /// Whether there is anything to take back.
    fn has_begun(&self) -> bool {
        self.attempt() != Attempt::default() || self.viewer().is_some()
    }
}

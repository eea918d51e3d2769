//! Play: trying the puzzle, with its answer withheld until it is earned or asked for.

mod chase;
mod controls;
mod game;
mod hints;
mod keeping;
mod marking;
mod result;
mod say;
mod terms;
mod view;

pub use terms::Terms;

use crate::app::commons::{Commons, Cx, Effect, Key, Press, Setting};
use crate::app::progress::{self, Record};
use crate::app::widgets::board::Gesture;
use crate::board::Square;
use crate::words::Words;
use crate::{Analysis, Attempt, Puzzle, Recipe};

use super::answer::{self, Viewer};
use super::new_puzzle::{self, NewPuzzle};
use crate::app::player;
use game::{Game, GameState};
use hints::{Advice, Hints};
use keeping::keep;

pub struct Play {
    game: Game,
    /// Whether the task names the fewest moves.
    par: bool,
    aid: Aid,
    /// What the player has asked for in place of a next puzzle like this one.
    recipe: Option<Recipe>,
    new_puzzle: NewPuzzle,
    /// The result's text, once it has been shared.
    shared: Option<String>,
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
    ShowNextSquares(bool),
    Answer(answer::Msg),
    CopyResult(Words),
    SendResult,
    SetRecipe(Recipe),
    /// Makes a puzzle. In a set, the session takes this to mean the set's next one.
    Next,
    NewPuzzle(new_puzzle::Msg),
}

impl Play {
    /// Takes the puzzle up where it was left.
    pub fn resume(puzzle: &Puzzle, par: bool, terms: Terms, commons: &mut Commons) -> Self {
        // It may have been won by way of another link, which counts here too.
        keep(puzzle, terms, commons, |_| {});
        let record = terms.shelf.read(puzzle, &commons.memory);
        let mut play = Self {
            game: Game::new(puzzle, &record.current, terms.coaches),
            par,
            aid: Aid::Nothing,
            recipe: None,
            new_puzzle: NewPuzzle::default(),
            shared: None,
        };
        (0..record.hints_showing).for_each(|_| _ = play.hint_further());
        play.report(puzzle, commons);
        play
    }

    pub fn pause(&mut self) {
        self.new_puzzle = NewPuzzle::default();
    }

    /// A room sees the moves so far, but no hint and no result.
    pub fn conceal(&mut self, puzzle: &Puzzle, commons: &mut Commons) {
        if self.game.state() != GameState::Playing {
            self.game.restart();
        }
        self.aid = Aid::Nothing;
        self.report(puzzle, commons);
    }

    /// Whether the player is in the middle of it.
    pub fn is_under_way(&self) -> bool {
        self.has_begun() && !self.is_won() && self.viewer().is_none()
    }

    fn is_won(&self) -> bool {
        self.game.state() == GameState::Won
    }

    const fn viewer(&self) -> Option<&Viewer> {
        if let Aid::Solution(viewer) = &self.aid { Some(viewer) } else { None }
    }

    fn next_recipe(&self, puzzle: &Puzzle, commons: &Commons) -> Recipe {
        let level = progress::next_level(puzzle.kind(), &commons.memory);
        self.recipe.map_or(Recipe::like(puzzle, level), |recipe| Recipe { level, ..recipe })
    }

    pub fn update(&mut self, message: Msg, puzzle: &Puzzle, terms: Terms, cx: &mut Cx<Msg>) {
        let before = (self.game.attempt(), self.hints_showing());
        match message {
            Msg::Gesture(gesture) => match (&mut self.aid, gesture) {
                (Aid::Solution(viewer), Gesture::Point(square)) => viewer.point_at(square),
                (Aid::Solution(viewer), Gesture::Tap { square, .. }) => viewer.point_at(Some(square)),
                (_, Gesture::Tap { square, .. } | Gesture::Carry { to: Some(square), .. }) => self.tap(square, cx),
                _ => {}
            },
            Msg::Hint => {
                if self.hint_further() {
                    keep(puzzle, terms, cx, Record::count_hint);
                }
            }
            Msg::Submit => self.change(Game::submit),
            Msg::Undo if self.viewer().is_some() => self.aid = Aid::Nothing,
            Msg::Undo => self.change(Game::take_back),
            Msg::Restart => self.change(Game::restart),
            Msg::Rewind => self.change(Game::rewind),
            Msg::GiveUp => cx.confirm(say::giving_up(), Msg::ShowSolution),
            Msg::ShowSolution => self.show_solution(puzzle, terms, cx),
            Msg::ShowNextSquares(shows) => cx.memory.choose(Setting::NextSquares(shows)),
            Msg::Answer(message) => {
                if let (Aid::Solution(viewer), Some(answer)) = (&mut self.aid, cx.secrets.answer(puzzle)) {
                    viewer.update(message, &answer, &mut cx.map(Msg::Answer));
                }
            }
            Msg::CopyResult(words) => {
                let text = self.result_text(puzzle, terms, words, cx);
                cx.copy(self.shared.insert(text).clone(), result::ID);
            }
            Msg::SendResult => {
                cx.effect(Effect::ShareText(self.shared.clone().unwrap_or_default()));
            }
            Msg::SetRecipe(recipe) => {
                if recipe.level != self.next_recipe(puzzle, cx).level {
                    progress::choose_level(recipe.kind, recipe.level, &mut cx.memory);
                }
                self.recipe = Some(recipe);
            }
            Msg::Next => {
                let make = new_puzzle::Msg::Make(self.next_recipe(puzzle, cx));
                self.new_puzzle.update(make, &mut cx.map(Msg::NewPuzzle));
            }
            Msg::NewPuzzle(message) => self.new_puzzle.update(message, &mut cx.map(Msg::NewPuzzle)),
        }
        if (self.game.attempt(), self.hints_showing()) != before {
            self.new_puzzle = NewPuzzle::default();
            self.shared = None;
            self.remember(puzzle, terms, cx);
        }
        self.report(puzzle, cx);
    }

    fn hints_showing(&self) -> usize {
        if let Aid::Hints(hints) = &self.aid { hints.shown().len() } else { 0 }
    }

    /// A solution on show is no part of it, so that a challenge that was given up never opens on its answer.
    fn remember(&self, puzzle: &Puzzle, terms: Terms, commons: &mut Commons) {
        let Attempt { squares, submitted, .. } = self.game.attempt();
        keep(puzzle, terms, commons, |record| {
            record.hints_showing = self.hints_showing();
            record.advance(squares, submitted, puzzle);
        });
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

    /// Returns whether there was another hint.
    fn hint_further(&mut self) -> bool {
        let before = self.hints_showing();
        match &mut self.aid {
            Aid::Hints(hints) => hints.show_another(),
            Aid::Nothing if self.game.state() == GameState::Playing => self.aid = Aid::Hints(self.game.hints(self.par)),
            Aid::Nothing | Aid::Solution(_) => {}
        }
        self.hints_showing() > before
    }

    fn show_solution(&mut self, puzzle: &Puzzle, terms: Terms, cx: &mut Cx<Msg>) {
        self.give_up(puzzle, terms, cx);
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
    pub fn click_through(&mut self, forwards: bool, puzzle: &Puzzle, terms: Terms, cx: &mut Cx<Msg>) -> bool {
        if let (Aid::Solution(viewer), Some(answer)) = (&mut self.aid, cx.secrets.answer(puzzle))
            && viewer.try_step(forwards, &answer)
        {
            return true;
        }
        let message = match (&self.aid, self.game.state()) {
            _ if !forwards && !self.has_begun() => return false,
            _ if !forwards => Msg::Undo,
            (Aid::Solution(_), _) | (_, GameState::Won | GameState::Blank) => return false,
            (_, GameState::Lost) => Msg::Rewind,
            (Aid::Nothing, GameState::Playing) => Msg::Hint,
            (Aid::Hints(hints), GameState::Playing) if hints.has_more() => Msg::Hint,
            (Aid::Hints(hints), GameState::Playing) => match hints.advice() {
                Advice::Tap(square) => Msg::Gesture(Gesture::Tap { square, by_finger: false }),
                Advice::Submit => Msg::Submit,
                Advice::Rewind => Msg::Rewind,
            },
        };
        self.update(message, puzzle, terms, cx);
        true
    }

    /// Whether there is anything to take back.
    pub fn has_begun(&self) -> bool {
        self.game.attempt() != Attempt::default() || !matches!(self.aid, Aid::Nothing)
    }
}

//! A game of Runner Pawns.

mod telling;

use crate::app::puzzles::runner;
use crate::board::Square;
use crate::picture::{Ink, Mark, Scene, Sign, Stroke};
use crate::runner::{Outcome, Position, Round};
use crate::words::Phrase;
use crate::{Analysis, Attempt, Puzzle};

use crate::app::board::play::game::GameState;
use crate::app::board::play::hints::{Advice, Hints};
use crate::app::board::play::say;

pub struct Chase {
    start: Position,
    /// `None` where it can't be done.
    fewest: Option<usize>,
    rounds: Vec<Round>,
    /// How it went when the player said that it can't be done.
    claim: Option<GameState>,
    /// Whether the game ends at the move that loses it, and not when a pawn gets away.
    coaches: bool,
}

impl Chase {
    pub fn new(start: Position, coaches: bool) -> Self {
        let fewest = start.fewest_moves().map(usize::from);
        Self { start, fewest, rounds: Vec::new(), claim: None, coaches: coaches && fewest.is_some() }
    }

    pub fn now(&self) -> Position {
        self.rounds.last().map_or(self.start, |round| round.after)
    }

    /// The number that the task names, if it is to name one and there is one.
    pub fn par(&self, is_wanted: bool) -> Option<usize> {
        self.fewest.filter(|_| is_wanted)
    }

    /// Such as "Move 2 of 6".
    pub fn move_number(&self, par: bool) -> Phrase {
        let number = self.rounds.len() + 1;
        self.par(par).filter(|&par| number <= par).map_or(say::move_number(number), |par| say::move_of(number, par))
    }

    /// The task's number, once it is out of reach. Only a coach sees that before the moves are used up.
    pub fn missed_par(&self, par: bool) -> Option<usize> {
        let still_needed = if self.coaches { self.now().fewest_moves().map_or(1, usize::from) } else { 1 };
        self.par(par).filter(|&par| self.rounds.len() + still_needed > par)
    }

    pub fn is_roundabout(&self) -> bool {
        self.fewest.is_some_and(|fewest| self.rounds.len() > fewest)
    }

    pub fn attempt(&self) -> Attempt {
        let squares = self.rounds.iter().map(|round| round.to).collect();
        Attempt { squares, submitted: self.claim.is_some(), ..Attempt::default() }
    }

    pub fn state(&self) -> GameState {
        self.claim.unwrap_or(match self.rounds.last().map(|round| round.outcome) {
            None if self.start.pawns().is_empty() => GameState::Blank,
            Some(Outcome::Won) => GameState::Won,
            Some(Outcome::Escaped(_) | Outcome::Trampled(_)) => GameState::Lost,
            Some(Outcome::Playing) if self.coaches && self.now().fewest_moves().is_none() => GameState::Lost,
            Some(Outcome::Playing) | None => GameState::Playing,
        })
    }

    pub fn move_to(&mut self, square: Square) -> Result<bool, Phrase> {
        let now = self.now();
        if self.state() != GameState::Playing || square == now.hunter() {
            return Ok(false);
        }
        if !now.moves().contains(square) {
            return Err(say::cannot_move(now.piece(), square));
        }
        self.rounds.push(now.play(square));
        Ok(true)
    }

    pub fn call_impossible(&mut self) {
        if self.state() == GameState::Playing {
            self.claim = Some(if self.fewest.is_none() { GameState::Won } else { GameState::Lost });
        }
    }

    pub fn take_back(&mut self) {
        if self.claim.take().is_none() {
            self.rounds.pop();
        }
    }

    pub fn restart(&mut self) {
        self.rounds.clear();
        self.claim = None;
    }

    /// It says nothing of a board that could never be won: going back to the start looks the same either way.
    pub fn rewind(&mut self) {
        let can_be_won = |round: &&Round| round.outcome == Outcome::Playing && round.after.fewest_moves().is_some();
        self.rounds.truncate(self.rounds.iter().take_while(can_be_won).count());
        self.claim = None;
    }

    pub fn hints(&self, par: bool) -> Hints {
        let now = self.now();
        let outlook = Analysis::of(&Puzzle::Runner(now));
        if let Analysis::Impossible(_, conflict) = &outlook {
            let hints = [
                (say::hint_hopeless(), Vec::new()),
                (say::hint_culprits(), runner::culprits(&conflict.pawns)),
                (runner::reason(conflict), Vec::new()),
            ];
            return Hints::new(hints, if self.rounds.is_empty() { Advice::Submit } else { Advice::Rewind });
        }
        let rounds = outlook.rounds(0);
        let prey = now.prey(&rounds).into_iter().flatten().next().expect("a game that goes on has a pawn to catch");
        let mut arrow = Scene::empty(now.size());
        arrow.arrow(now.hunter(), rounds[0].to, Ink::Blue, Stroke::Bold);
        let hints = [
            (say::hint_moves(rounds.len()), Vec::new()),
            (say::hint_prey(prey), vec![Mark::Badge(prey, Sign::Hint)]),
            (say::hint_move(rounds[0].to), arrow.marks),
        ];
        // A hint costs a star, so none repeats the task.
        let known = usize::from(par && self.rounds.is_empty());
        Hints::new(hints.into_iter().skip(known), Advice::Tap(rounds[0].to))
    }
}

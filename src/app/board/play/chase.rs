//! A game of Runner Pawns.

use crate::app::board::parts::{Parts, Story};
use crate::app::puzzles::runner;
use crate::board::Square;
use crate::picture::{Ink, Mark, Scene, Sign, Stroke};
use crate::runner::{Outcome, Position, Round};
use crate::words::Phrase;
use crate::{Analysis, Puzzle};

use super::attempt::{Attempt, Standing};
use super::hints::{Advice, Hints};
use super::say;

pub struct Chase {
    start: Position,
    rounds: Vec<Round>,
    /// How it went when the player said that it can't be done.
    claim: Option<Standing>,
}

impl Chase {
    pub const fn new(start: Position) -> Self {
        Self { start, rounds: Vec::new(), claim: None }
    }

    fn now(&self) -> Position {
        self.rounds.last().map_or(self.start, |round| round.after)
    }

    pub fn attempt(&self) -> Attempt {
        Attempt {
            squares: self.rounds.iter().map(|round| round.to).collect(),
            submitted: self.claim.is_some(),
            hints: 0,
        }
    }

    pub fn standing(&self) -> Standing {
        self.claim.unwrap_or(match self.rounds.last().map(|round| round.outcome) {
            _ if self.now().pawns().is_empty() => Standing::Won,
            Some(Outcome::Escaped(_) | Outcome::Trampled(_)) => Standing::Lost,
            Some(Outcome::Playing | Outcome::Won) | None => Standing::Playing,
        })
    }

    pub fn move_to(&mut self, square: Square) -> Result<bool, Phrase> {
        let now = self.now();
        if self.standing() != Standing::Playing || square == now.hunter() {
            return Ok(false);
        }
        if !now.moves().contains(square) {
            return Err(say::cannot_move(now.piece(), square));
        }
        self.rounds.push(now.play(square));
        Ok(true)
    }

    pub fn call_impossible(&mut self) {
        if self.standing() == Standing::Playing {
            self.claim = Some(if self.start.fewest_moves().is_none() { Standing::Won } else { Standing::Lost });
        }
    }

    pub fn take_back(&mut self) {
        if self.claim.take().is_none() {
            self.rounds.pop();
        }
    }

    /// It says nothing of a board that could never be won: going back to the start looks the same either way.
    pub fn rewind(&mut self) {
        let can_be_won = |round: &&Round| round.outcome == Outcome::Playing && round.after.fewest_moves().is_some();
        self.rounds.truncate(self.rounds.iter().take_while(can_be_won).count());
        self.claim = None;
    }

    pub fn hints(&self) -> Hints {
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
        Hints::new(hints, Advice::Tap(rounds[0].to))
    }

    pub fn parts(&self, answer: Option<&Analysis>) -> Parts {
        let mut parts = match (self.standing(), answer) {
            (Standing::Won, Some(Analysis::Impossible(start, conflict))) => {
                let story = Story::new(say::right_impossible(), vec![runner::reason(conflict)]);
                Parts::new(runner::impossible(start, conflict), story)
            }
            (Standing::Won, Some(Analysis::Wins(_, solutions))) => {
                Parts::new(self.scene(), self.score(solutions.moves().into()))
            }
            _ => Parts::new(self.scene(), self.story()),
        };
        if self.standing() == Standing::Playing {
            parts.scene.marks.extend(self.now().moves().map(Mark::Target));
            parts.movable = self.now().hunter().into();
        }
        Parts { beat: Some(600), ..parts }
    }

    fn scene(&self) -> Scene {
        let mut scene = runner::after(&self.start, &self.rounds);
        let Some(round) = self.rounds.last() else { return scene };
        scene.marks.extend([round.from, round.to].map(|square| Mark::Tint(square, Ink::Blue)));
        match round.outcome {
            Outcome::Playing => {}
            Outcome::Won => runner::mark_path(&mut scene, &self.rounds, 1),
            Outcome::Escaped(pawn) => scene.marks.extend(runner::culprits(&[pawn])),
            Outcome::Trampled(pawn) => {
                scene.marks.extend(runner::culprits(&[pawn]));
                scene.arrow(pawn, round.to, Ink::Red, Stroke::Bold);
            }
        }
        scene
    }

    fn score(&self, fewest: usize) -> Story {
        match self.rounds.len() {
            moves if moves == fewest => Story::new(say::perfect(), vec![say::best_score(moves)]),
            moves => Story::new(say::all_caught(), vec![say::score(moves, fewest)]),
        }
    }

    fn story(&self) -> Story {
        let (headline, detail) = match self.rounds.last().map(|round| round.outcome) {
            _ if self.claim.is_some() => (say::it_can_be_done(), Some(say::keep_looking())),
            None => (say::catch_every_pawn(), Some(say::runner_task())),
            Some(Outcome::Escaped(pawn)) => (say::pawns_win(), Some(say::escaped(pawn))),
            Some(Outcome::Trampled(pawn)) => (say::pawns_win(), Some(say::trampled(pawn))),
            Some(Outcome::Playing | Outcome::Won) => {
                (say::pawns_left(self.now().pawns().len()), runner::latest_round(&self.rounds))
            }
        };
        Story::new(headline, detail.into_iter().collect())
    }
}

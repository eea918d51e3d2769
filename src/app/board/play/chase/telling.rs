//! A game of Runner Pawns on the board and in words.

use crate::Analysis;
use crate::app::board::parts::{Parts, Story};
use crate::app::board::play::game::GameState;
use crate::app::board::play::say;
use crate::app::puzzles::runner;
use crate::picture::{Ink, Mark, Scene, Stroke};
use crate::runner::{Conflict, Outcome};

use super::Chase;

impl Chase {
    pub fn parts(&self, answer: Option<&Analysis>, par: bool) -> Parts {
        let parts = match (self.state(), answer) {
            (GameState::Won, Some(Analysis::Impossible(start, conflict))) => {
                let story = Story::new(say::right_impossible(), vec![runner::reason(conflict)]);
                Parts::new(runner::impossible(start, conflict), story)
            }
            (GameState::Won, _) => Parts::new(runner::won(&self.start, &self.rounds), self.score()),
            (GameState::Blank, _) => {
                Parts::new(self.scene(), Story::new(say::no_pawns(), vec![say::nothing_to_play()]))
            }
            (GameState::Lost, _) => self.loss(),
            (GameState::Playing, _) => {
                let mut parts = Parts::new(self.scene(), self.task(par));
                parts.scene.marks.extend(self.now().moves().map(Mark::Target));
                Parts { movable: self.now().hunter().into(), ..parts }
            }
        };
        Parts { beat: Some(600), ..parts }
    }

    fn scene(&self) -> Scene {
        let mut scene = runner::after(&self.start, &self.rounds);
        let squares = self.rounds.last().into_iter().flat_map(|round| [round.from, round.to]);
        scene.marks.extend(squares.map(|square| Mark::Tint(square, Ink::Blue)));
        scene
    }

    fn task(&self, par: bool) -> Story {
        if let Some(par) = self.missed_par(par) {
            let detail = if self.coaches { say::undo_to_find(par) } else { say::go_on_or_restart(par) };
            return Story::new(say::longer_way(), vec![detail]);
        }
        let pawns = self.start.pawns().len();
        let headline = match self.par(par) {
            Some(moves) if pawns == 1 => say::catch_the_pawn_in(moves),
            Some(moves) if pawns == 2 => say::catch_both_in(moves),
            Some(moves) => say::catch_all_in(pawns, moves),
            None => say::catch_every_pawn(),
        };
        let is_urgent = !self.rounds.is_empty() && !self.now().pawns().on_rank(0).is_empty();
        let mut details = vec![if is_urgent { say::catch_it_now() } else { say::pawns_step_down() }];
        details.extend((self.par(par).is_none() && !is_urgent).then(say::use_few_moves));
        let left = say::pawns_left(self.now().pawns().len()).sentence();
        Story {
            spoken: runner::latest_round(&self.rounds).map(|round| vec![left, round]),
            ..Story::new(headline, details)
        }
    }

    fn score(&self) -> Story {
        match (self.rounds.len(), self.fewest) {
            (moves, Some(fewest)) if moves > fewest => {
                Story::new(say::solved_in(moves), vec![say::can_be_done_in(fewest)])
            }
            (moves, _) => Story::new(say::solved_in_fewest(moves), Vec::new()),
        }
    }

    fn loss(&self) -> Parts {
        let mut scene = self.scene();
        let (headline, why, culprits) = match self.rounds.last().map(|round| round.outcome) {
            _ if self.claim.is_some() => (say::it_can_be_done(), say::keep_looking(), Vec::new()),
            Some(Outcome::Escaped(pawn)) => (say::pawns_win(), say::escaped(pawn), vec![pawn]),
            Some(Outcome::Trampled(pawn)) => {
                scene.arrow(pawn, self.now().hunter(), Ink::Red, Stroke::Bold);
                (say::pawns_win(), say::trampled(pawn), vec![pawn])
            }
            _ => {
                let Conflict { pawns, .. } = self.now().conflict().expect("a coach ends only a lost game");
                let why = match pawns[..] {
                    [pawn] if pawn.rank() == 0 => say::cannot_reach_king(pawn),
                    [pawn] => say::cannot_reach_now(pawn),
                    _ => say::cannot_catch_all_now(pawns.len()),
                };
                (say::that_move_loses(), why, pawns)
            }
        };
        scene.marks.extend(runner::culprits(&culprits));
        Parts::new(scene, Story::new(headline, vec![why]))
    }
}

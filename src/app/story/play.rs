//! How an attempt stands, and the hints.

use crate::app::state::{Answer, Hint, Standing, State};
use crate::board::Square;
use crate::runner::Outcome;
use crate::words::{Label, Phrase};
use crate::{Puzzle, chess2};

use super::{Story, story, verdict};

impl State {
    pub(super) fn chase_story(&self) -> Story {
        let Some((now, rounds)) = self.game() else { return story(Label::CatchEveryPawn, Vec::new()) };
        let outcome = rounds.last().map(|round| round.outcome);
        match (&*self.answer(), outcome) {
            (Answer::Wins(_, solutions), _) if now.pawns().is_empty() => {
                let (moves, fewest) = (rounds.len(), solutions.moves().into());
                story(
                    if moves == fewest { Label::Perfect } else { Label::AllCaught },
                    vec![Phrase::Score { moves, fewest }],
                )
            }
            (Answer::Impossible(conflict), _) if self.attempt.submitted => {
                story(Label::RightImpossible, vec![self.reason(conflict)])
            }
            _ if self.attempt.submitted => story(Label::ItCanBeDone, vec![Label::KeepLooking.into()]),
            (_, Some(Outcome::Escaped(pawn))) => story(Label::PawnsWin, vec![Phrase::Escaped(self.name(pawn))]),
            (_, Some(Outcome::Trampled(pawn))) => story(Label::PawnsWin, vec![Phrase::Trampled(self.name(pawn))]),
            (_, None) => story(Label::CatchEveryPawn, vec![Label::RunnerTask.into()]),
            _ => story(Phrase::PawnsLeft(now.pawns().len()), self.round(&rounds).into_iter().collect()),
        }
    }

    pub(super) fn marking_story(&self, position: &chess2::Position) -> Story {
        const MOST_LISTED: usize = 5;
        match self.standing() {
            Standing::Playing => story(
                Label::WhichThreatened,
                vec![Label::Chess2Task.into(), Phrase::Marked(self.attempt.marks().len())],
            ),
            Standing::Won => story(Label::AllRight, vec![verdict(&self.answer())]),
            Standing::Lost => story(
                Phrase::Mistakes(self.mistakes().len()),
                self.mistakes()
                    .take(MOST_LISTED)
                    .map(|square| self.truth_about(position, square))
                    .chain((self.mistakes().len() > MOST_LISTED).then(|| Label::RestOnBoard.into()))
                    .collect(),
            ),
        }
    }

    /// Why a piece is threatened, or why it is not.
    fn truth_about(&self, position: &chess2::Position, square: Square) -> Phrase {
        let piece = self.placed_at(square);
        match (self.attackers(&position.attacks_on(square)).into_iter().next(), position.blocks(square).first()) {
            (Some(attacker), _) => Phrase::AttackedBy { piece, attacker },
            (None, Some(block)) => Phrase::Shielded {
                piece,
                attacker: self.placed_at(block.attack.from),
                blocker: self.placed_at(block.blocker),
            },
            (None, None) => Phrase::Unattacked(piece),
        }
    }

    pub(super) fn hint_story(&self) -> Vec<Phrase> {
        let mut steps = match (self.hint(), self.puzzle()) {
            (Some(Hint::Route { moves, prey, first_move }), _) => {
                vec![
                    Phrase::HintMoves(moves.into()),
                    Phrase::HintPrey(self.name(prey)),
                    Phrase::HintMove(self.name(first_move)),
                ]
            }
            (Some(Hint::Hopeless(conflict)), _) => {
                vec![Label::HintHopeless.into(), Label::HintCulprits.into(), self.reason(&conflict)]
            }
            (Some(Hint::Marks { threatened, mistake: Some(square) }), Puzzle::Chess2(position)) => {
                vec![
                    Phrase::HintCount(threatened),
                    Phrase::HintLook(self.placed_at(square)),
                    self.truth_about(position, square),
                ]
            }
            (Some(Hint::Marks { threatened, .. }), _) => vec![Phrase::HintCount(threatened), Label::HintCheck.into()],
            (None, _) => Vec::new(),
        };
        steps.truncate(self.attempt.hints.into());
        steps
    }
}

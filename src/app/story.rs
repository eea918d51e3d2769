//! What the page says about the board: a headline and a few sentences. The card shows them, and a screen reader
//! hears them when they change.

use crate::board::{Line, Piece, Size, Square};
use crate::chess2::{self, Attack};
use crate::formats::Mode;
use crate::picture::Numbering;
use crate::runner::explain::{Ending, Fate};
use crate::runner::{Conflict, Outcome, Round};
use crate::words::{Label, LineEnd, Phrase, Placed};
use crate::{Kind, Puzzle};

use super::state::{Answer, Hint, LineStep, Moment, Search, Standing, State, Walkthrough};

pub struct Story {
    pub headline: Phrase,
    pub details: Vec<Phrase>,
    /// What changes without the board changing: a round of the solution, a hint, the piece pointed at.
    pub asides: Vec<Phrase>,
}

fn story(headline: impl Into<Phrase>, details: Vec<Phrase>) -> Story {
    Story { headline: headline.into(), details, asides: Vec::new() }
}

/// The answer in a few words.
pub fn verdict(answer: &Answer) -> Phrase {
    match answer {
        Answer::Wins(_, solutions) if solutions.moves() == 0 => Label::NoPawns.into(),
        Answer::Wins(_, solutions) => Phrase::WinsIn(solutions.moves().into()),
        Answer::Impossible(_) => Label::Impossible.into(),
        Answer::Threatened(squares) => Phrase::Threatened(squares.len()),
    }
}

/// Why a board is impossible.
pub fn reason(conflict: &Conflict, numbering: Numbering, size: Size) -> Phrase {
    Phrase::Conflict {
        pawns: conflict.pawns.iter().map(|&pawn| numbering.name(pawn, size)).collect(),
        reason: conflict.reason,
    }
}

/// A move in a list of moves.
pub fn notation(round: &Round, numbering: Numbering) -> String {
    format!("{}{}", if round.catches { "×" } else { "" }, numbering.name(round.to, round.after.size()))
}

pub fn question(puzzle: &Puzzle) -> Label {
    if puzzle.kind() == Kind::Runner { Label::HowManyMoves } else { Label::HowManyThreatened }
}

impl State {
    pub fn story(&self) -> Story {
        match (self.mode(), self.puzzle()) {
            _ if self.shows_answer() => self.answer_story(),
            (Mode::Build, puzzle) => story(question(puzzle), Vec::new()),
            (Mode::Play, Puzzle::Runner(_)) => Story { asides: self.hint_story(), ..self.chase_story() },
            (Mode::Play, Puzzle::Chess2(position)) => {
                Story { asides: self.hint_story(), ..self.marking_story(position) }
            }
            (Mode::Explain, _) => match &*self.walkthrough() {
                Walkthrough::Search(search) => self.search_story(search),
                Walkthrough::Lines(steps) => self.lines_story(steps),
            },
        }
    }

    pub fn placed(&self, piece: Piece, square: Square) -> Placed {
        Placed { piece, square: self.name(square) }
    }

    fn placed_at(&self, square: Square) -> Placed {
        self.placed(self.puzzle().piece_at(square).unwrap_or(Piece::Pawn), square)
    }

    pub fn attackers(&self, attacks: &[Attack]) -> Vec<Placed> {
        attacks.iter().map(|attack| self.placed(attack.piece, attack.from)).collect()
    }

    fn reason(&self, conflict: &Conflict) -> Phrase {
        reason(conflict, self.numbering(), self.puzzle().size())
    }

    fn round(&self, rounds: &[Round]) -> Option<Phrase> {
        let round = rounds.last()?;
        let crowned = round.outcome == Outcome::Playing && !round.after.pawns().on_rank(0).is_empty();
        Some(Phrase::Round { number: rounds.len(), to: self.name(round.to), catches: round.catches, crowned })
    }

    fn answer_story(&self) -> Story {
        let answer = self.answer();
        let (detail, mut asides) = match (&*answer, self.puzzle()) {
            (Answer::Wins(_, solutions), _) if solutions.moves() == 0 => (Label::AddAPawn.into(), Vec::new()),
            (Answer::Wins(_, solutions), _) => (
                Phrase::Solution { number: self.solution + 1, of: solutions.count() },
                self.round(&answer.rounds(self.solution)[..self.player.step]).into_iter().collect(),
            ),
            (Answer::Impossible(conflict), _) => (self.reason(conflict), Vec::new()),
            (Answer::Threatened(_), puzzle) => (Phrase::OfPieces(puzzle.board().pieces().len()), Vec::new()),
        };
        if let (Puzzle::Chess2(position), Some(square)) = (self.puzzle(), self.spotlight()) {
            let victims = position.attacks_by(square).iter().map(|attack| self.placed_at(attack.to)).collect();
            let attackers = self.attackers(&position.attacks_on(square));
            asides.push(Phrase::Relations { piece: self.placed_at(square), victims, attackers });
        }
        Story { headline: verdict(&answer), details: vec![detail], asides }
    }

    fn chase_story(&self) -> Story {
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

    fn marking_story(&self, position: &chess2::Position) -> Story {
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

    fn hint_story(&self) -> Vec<Phrase> {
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

    fn search_story(&self, search: &Search) -> Story {
        let position_at = |node: usize| {
            let position = &search.trace.nodes[node].position;
            Phrase::SearchFrom { square: self.name(position.hunter()), pawns: position.pawns().len() }
        };
        let names = |nodes: &[usize]| search.path(nodes).into_iter().map(|square| self.name(square)).collect();
        if let Some(node) = self.inspected {
            return story(position_at(node), vec![Phrase::ReachedBy(names(&search.trace.lineage(node)))]);
        }
        match search.moment(self.player.step) {
            Moment::Start => story(Label::SearchTitle, vec![Label::SearchStart.into()]),
            Moment::Expanding(node) => {
                let expansion = &search.trace.expansions[node];
                let details = match expansion.moves.last() {
                    Some(&(to, Fate::Wins)) => vec![Phrase::SearchWins(self.name(to))],
                    _ => [Fate::New, Fate::Seen, Fate::Lost, Fate::TooLate]
                        .into_iter()
                        .filter(|&fate| expansion.count(fate) > 0)
                        .map(|fate| Phrase::Fates(fate, expansion.count(fate)))
                        .collect(),
                };
                story(position_at(node), details)
            }
            Moment::TracingBack(node) => {
                let path = Phrase::PathBack(names(search.winning_from(node)));
                story(if node == 0 { verdict(&self.answer()) } else { Label::TracingBack.into() }, vec![path])
            }
            Moment::End(Ending::Exhausted) => story(Label::Impossible, vec![Label::QueueEmpty.into()]),
            Moment::End(Ending::Won) => story(Label::NoPawns, Vec::new()),
            Moment::End(Ending::Cut) if self.is_concealed() => {
                story(Label::SearchTitle, vec![Label::SearchGoesOn.into()])
            }
            Moment::End(Ending::Cut) => story(verdict(&self.answer()), vec![Label::SearchGoesOn.into()]),
        }
    }

    fn lines_story(&self, steps: &[LineStep]) -> Story {
        let Some(index) = self.player.step.checked_sub(1) else {
            return story(Label::LinesTitle, vec![Label::LinesStart.into()]);
        };
        let Some(step) = steps.get(index) else { return story(verdict(&self.answer()), vec![Label::LinesDone.into()]) };
        let end = match step.line {
            None => LineEnd::Everywhere,
            Some(Line { end, hits: true, .. }) if step.added.is_empty() => LineEnd::Counted(self.placed_at(end)),
            Some(Line { end, hits: true, .. }) => LineEnd::Threatens(self.placed_at(end)),
            Some(Line { end, slides: true, .. }) => LineEnd::Edge(self.name(end)),
            Some(Line { end, .. }) => LineEnd::Empty(self.name(end)),
        };
        story(Phrase::SoFar(step.found.len()), vec![Phrase::Line { piece: self.placed(step.piece, step.from), end }])
    }
}

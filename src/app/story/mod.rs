//! What the page says about the board: a headline and a few sentences. The card shows them, and a screen reader
//! hears them when they change.

mod explain;
mod play;

use crate::board::{Piece, Size, Square};
use crate::chess2::Attack;
use crate::formats::Mode;
use crate::picture::Numbering;
use crate::runner::{Conflict, Outcome, Round};
use crate::words::{Label, Phrase, Placed};
use crate::{Kind, Puzzle};

use super::state::{Answer, State, Walkthrough};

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
}

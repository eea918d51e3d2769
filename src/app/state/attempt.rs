//! Play: the reader's attempt at the puzzle, how it stands, and hints.

use crate::Puzzle;
use crate::board::{Bitboard, Square};
use crate::formats::Mode;
use crate::runner::{Conflict, Outcome, Position, Round};
use crate::words::{Label, Phrase};

use super::{Answer, Effect, Screen, State};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// The hunter's moves, or every click that marked or unmarked a piece.
    pub squares: Vec<Square>,
    /// Whether the marks were checked, or the player said that it can't be done.
    pub submitted: bool,
    /// How many of the three hints are showing for the current position.
    pub hints: u8,
    pub gave_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Playing,
    Won,
    Lost,
}

/// All three steps of a hint; [`Attempt::hints`] says how many of them to show.
pub enum Hint {
    Route {
        moves: u8,
        prey: Square,
        first_move: Square,
    },
    Hopeless(Conflict),
    /// `mistake` is a piece that is marked and safe, or unmarked and threatened.
    Marks {
        threatened: usize,
        mistake: Option<Square>,
    },
}

impl Attempt {
    pub const ALL_HINTS: u8 = 3;

    pub fn marks(&self) -> Bitboard {
        self.squares.iter().fold(Bitboard::EMPTY, |marks, &square| marks.toggled(square))
    }
}

impl State {
    /// In Runner Pawns, the position that the player has reached and the rounds that led there.
    pub fn game(&self) -> Option<(Position, Vec<Round>)> {
        let Puzzle::Runner(start) = self.puzzle() else { return None };
        let rounds = start.replay(&self.attempt.squares);
        Some((rounds.last().map_or(*start, |round| round.after), rounds))
    }

    pub fn standing(&self) -> Standing {
        let judged = |right| if right { Standing::Won } else { Standing::Lost };
        match self.game() {
            Some((now, _)) if now.pawns().is_empty() => Standing::Won,
            Some(_) if self.attempt.submitted => judged(matches!(*self.answer(), Answer::Impossible(_))),
            Some((_, rounds)) if rounds.last().is_some_and(|round| round.outcome != Outcome::Playing) => Standing::Lost,
            None if self.attempt.submitted => judged(self.mistakes().is_empty()),
            _ if self.attempt.gave_up => Standing::Lost,
            _ => Standing::Playing,
        }
    }

    /// Whether a challenge is on screen whose answer the player has neither found nor asked for.
    pub fn is_mid_challenge(&self) -> bool {
        let challenge = self.screen == Screen::Board && self.mode() == Mode::Play;
        challenge && !self.attempt.gave_up && self.standing() != Standing::Won
    }

    /// In Chess 2, the pieces that are marked and safe, or unmarked and threatened.
    pub fn mistakes(&self) -> Bitboard {
        let Answer::Threatened(threatened) = *self.answer() else { return Bitboard::EMPTY };
        let marks = self.attempt.marks();
        (threatened - marks) | (marks - threatened)
    }

    pub fn hint(&self) -> Option<Hint> {
        if self.attempt.hints == 0 || self.standing() != Standing::Playing {
            return None;
        }
        let outlook = self.game().map_or_else(|| self.answer(), |(now, _)| self.outlook(now));
        Some(match &*outlook {
            Answer::Wins(now, solutions) => {
                let rounds = outlook.rounds(0);
                let wait = rounds.iter().position(|round| round.catches)?;
                let prey = rounds[wait].to.offset((0, wait as i8), now.size())?;
                Hint::Route { moves: solutions.moves(), prey, first_move: rounds[0].to }
            }
            Answer::Impossible(conflict) => Hint::Hopeless(conflict.clone()),
            Answer::Threatened(squares) => Hint::Marks { threatened: squares.len(), mistake: self.mistakes().next() },
        })
    }

    pub(super) fn hint_further(&mut self) {
        if self.mode() == Mode::Play && self.standing() == Standing::Playing {
            self.attempt.hints = Attempt::ALL_HINTS.min(self.attempt.hints + 1);
        }
    }

    pub(super) fn play_on(&mut self, square: Square) {
        let accepted = match self.game() {
            _ if self.attempt.gave_up => false,
            None => self.puzzle().piece_at(square).is_some(),
            Some((now, _)) if self.standing() != Standing::Playing || square == now.hunter() => false,
            Some((now, _)) if now.moves().contains(square) => true,
            Some((now, _)) => {
                self.notice = Some(Phrase::CannotMove { piece: now.piece(), to: self.name(square) });
                false
            }
        };
        if accepted {
            self.attempt.squares.push(square);
            (self.attempt.hints, self.attempt.submitted) = (0, false);
        }
    }

    pub(super) fn take_back(&mut self) {
        let mut squares = std::mem::take(&mut self.attempt.squares);
        if !self.attempt.submitted && !self.attempt.gave_up {
            squares.pop();
        }
        self.play_from(squares);
    }

    /// Takes back moves until the game can still be won.
    pub(super) fn rewind_to_winnable(&mut self) {
        let Some((_, rounds)) = self.game() else { return };
        let winnable = |round: &&Round| round.outcome == Outcome::Playing && round.after.fewest_moves().is_some();
        let squares = rounds.iter().take_while(winnable).map(|round| round.to).collect();
        self.play_from(squares);
        if matches!(*self.answer(), Answer::Impossible(_)) {
            self.tell(Label::NeverWinnable);
        }
    }

    pub(super) fn give_up(&mut self) {
        self.rewind_player();
        self.attempt.gave_up = true;
        self.player.running = matches!(*self.answer(), Answer::Wins(..)) && self.last_step() > 0;
    }

    /// Replays what was stored, so that only what the rules allow is taken from it.
    pub(super) fn resume_stored(&mut self, Attempt { squares, submitted, hints, .. }: Attempt) {
        let notice = self.notice.take();
        squares.into_iter().for_each(|square| self.play_on(square));
        (self.attempt.submitted, self.attempt.hints, self.notice) = (submitted, hints, notice);
    }

    /// Starts the challenge on screen, if one is, where it was left.
    pub(super) fn take_up_attempt(&mut self) {
        self.play_from(Vec::new());
        if self.mode() == Mode::Play {
            self.effects.push(Effect::LoadAttempt);
        }
    }

    /// Goes on playing after these clicks, with no hint, verdict or solution showing.
    pub(super) fn play_from(&mut self, squares: Vec<Square>) {
        self.rewind_player();
        self.attempt = Attempt { squares, ..Attempt::default() };
    }
}

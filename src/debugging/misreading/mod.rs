//! Known ways to get the rules wrong. Each is a small variation on one plain solver for its puzzle.
//!
//! Two likely ones change no answer, and so are not among them:
//!
//! - Ignoring a pawn that steps onto the knight. It starts on the knight's colour, and can never be caught anyway.
//! - A visited set of the knight's square and the pawns left after its move, without the round. On 8×8 the knight never
//!   has to come back to a square between two catches, as a search of every board shows.

mod chess2;
mod runner;
mod runner_variations;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::Kind;
use crate::formats::contest::{Answer, TestCase};

/// A mistake that programs make. `Display` says it in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[allow(missing_docs)]
pub enum Misreading {
    #[error("The program gives up when a pawn reaches the last row, but the knight has one more move to catch it.")]
    NoLastChance,
    #[error("The program gives up when a pawn starts on the last row, but the knight has one move to catch it.")]
    NoFirstChance,
    #[error("The program lets a pawn wait on the last row, but the knight has only one move to catch it there.")]
    PawnsWait,
    #[error("The program forgets a pawn that runs off the board, but that pawn has won the game.")]
    PawnsVanish,
    #[error("The program moves the pawns first, but each round starts with the knight's move.")]
    PawnsMoveFirst,
    #[error("The program never moves the pawns, but they step down a row after each of the knight's moves.")]
    PawnsStandStill,
    #[error("The program moves the pawns up the board, but they move down, to higher square numbers.")]
    PawnsRunUp,
    #[error("The program counts a pawn that steps onto the knight as caught, but that loses the game.")]
    SteppedOnCatches,
    #[error("The program lets the knight's moves wrap round the edge of the board.")]
    MovesWrap,
    #[error("The program lacks one of the knight's eight moves.")]
    MissingMove,
    #[error("The program stops after seven moves, but a pawn from the top row can be caught on the eighth.")]
    SevenMoves,
    #[error("The program counts one move too few, but the move that catches the last pawn counts too.")]
    OneMoveTooFew,
    #[error("The program counts one move too many, but the starting position is no move.")]
    OneMoveTooMany,
    #[error("The program's visited set forgets which pawns are left, so one route shuts out a better one.")]
    ForgetsPawns,
    #[error("The program's visited set forgets the round, so it never returns to a square that a pawn reaches later.")]
    ForgetsRound,
    #[error("The program's visited set holds only the knight's square, and forgets the round and the pawns left.")]
    NoSquareTwice,
    #[error("The program never blocks a nightrider, but it stops at the first piece that it lands on.")]
    NightriderNeverBlocked,
    #[error("The program lets pieces attack through others, but a line ends at its first piece.")]
    LinesNeverBlocked,
    #[error("The program ends lines too soon, but they can run 15 squares on this board.")]
    ShortLines,
    #[error("The program gives a nightrider one jump, but it repeats the jump in the same direction.")]
    NightriderJumpsOnce,
    #[error("The program lets a knight repeat its jump, but only a nightrider does.")]
    KnightRides,
    #[error("The program lets an archbishop repeat its knight's jump, but it jumps only once.")]
    ArchbishopRides,
    #[error("The program leaves out an archbishop's knight's jump.")]
    ArchbishopNeverJumps,
    #[error("The program does not let an archbishop slide as a bishop does.")]
    ArchbishopNeverSlides,
    #[error("The program lets a king slide as a queen does, but it moves one square.")]
    KingSlides,
    #[error("The program lets a kraken threaten itself, but only another piece can threaten it.")]
    KrakenTakesItself,
    #[error("The program lets a kraken threaten nothing, but it threatens every other piece.")]
    KrakenIsHarmless,
    #[error("The program misses threats to a kraken, but any piece can threaten one, and so can another kraken.")]
    KrakenIsSafe,
    #[error("The program counts attacks, but a piece that is attacked twice counts once.")]
    CountsAttacks,
    #[error("The program counts the pieces that attack, but the answer is the pieces that are attacked.")]
    CountsAttackers,
}

/// One way in which a program can have a misreading.
pub struct Variation {
    pub misreading: Misreading,
    rules: Rules,
}

enum Rules {
    Runner(runner::ChaseRules),
    Chess2(chess2::ThreatRules),
}

impl Variation {
    pub fn answer(&self, case: &TestCase) -> Answer {
        match &self.rules {
            Rules::Runner(rules) => rules.answer(case),
            Rules::Chess2(rules) => rules.answer(case),
        }
    }
}

pub fn variations(kind: Kind) -> &'static [Variation] {
    static RUNNER: LazyLock<Vec<Variation>> = LazyLock::new(|| listed(runner_variations::all(), Rules::Runner));
    static CHESS2: LazyLock<Vec<Variation>> = LazyLock::new(|| listed(chess2::variations(), Rules::Chess2));
    match kind {
        Kind::Runner => &RUNNER,
        Kind::Chess2 => &CHESS2,
    }
}

fn listed<R>(all: Vec<(Misreading, R)>, wrap: fn(R) -> Rules) -> Vec<Variation> {
    all.into_iter().map(|(misreading, rules)| Variation { misreading, rules: wrap(rules) }).collect()
}

#[cfg(test)]
mod tests {
    use crate::debugging::{AnswerKey, Evidence, Exit, Trial, batches};
    use crate::formats::contest::write_file;

    use super::*;

    fn key(kind: Kind, files: usize) -> (Vec<TestCase>, AnswerKey) {
        let cases: Vec<_> = batches(kind, 1).take(files).flatten().collect();
        let key = AnswerKey::new(kind, write_file(kind, &cases));
        (cases, key)
    }

    #[test]
    fn unvaried_the_plain_solvers_are_right() {
        let (cases, runner) = key(Kind::Runner, 20);
        assert!(cases.iter().map(|case| runner::ChaseRules::RIGHT.answer(case)).eq(runner.answers().iter().copied()));
        let (cases, chess2) = key(Kind::Chess2, 50);
        assert!(cases.iter().map(|case| chess2::ThreatRules::RIGHT.answer(case)).eq(chess2.answers().iter().copied()));
    }

    #[test]
    fn a_variation_is_told_from_the_other_misreadings() {
        for (kind, files) in [(Kind::Runner, 8), (Kind::Chess2, 20)] {
            let (cases, key) = key(kind, files);
            let key = std::rc::Rc::new(key);
            // The rest differ only in the details of a visited set, and a sample does for them.
            let (first, rest) = variations(kind).split_at(variations(kind).len().min(45));
            for variation in first.iter().chain(rest.iter().step_by(29)) {
                let output: String = cases.iter().map(|case| format!("{}\n", variation.answer(case))).collect();
                let mut evidence = Evidence::new(kind);
                evidence.hear(&Trial::new(key.clone(), &output, Exit::Finished));
                assert_eq!(evidence.diagnosis().map(|found| found.misreading), Some(variation.misreading));
            }
        }
    }
}

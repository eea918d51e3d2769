//! Naming the cause, by ruling out every way to misread the rules that disagrees with one of a program's answers.

use serde::{Deserialize, Serialize};

use crate::formats::contest::{Answer, TestCase};
use crate::{Kind, Puzzle};

use super::misreading::{Misreading, variations};
use super::{Exit, Trial};

/// With wrong answers on fewer boards than this, a match could be chance.
const SEVERAL: usize = 3;
/// Of one file, so many wrong answers are weighed, and so many right ones.
const MOST_OF_A_FILE: usize = 2500;

/// What a program's answers so far say of its mistake.
#[derive(Serialize, Deserialize)]
pub struct Evidence {
    kind: Kind,
    /// The indexes of the variations that have given every answer that the program has.
    standing: Vec<usize>,
    /// The first few different boards with a wrong answer.
    witnesses: Vec<Puzzle>,
    cases: usize,
    wrong: usize,
}

/// The one misreading that explains every answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// What the program seems to do.
    pub misreading: Misreading,
    /// The number of answers that it explains.
    pub cases: usize,
    /// How many of those are wrong.
    pub wrong: usize,
}

impl Evidence {
    /// Nothing is ruled out yet.
    pub fn new(kind: Kind) -> Self {
        Self { kind, standing: (0..variations(kind).len()).collect(), witnesses: Vec::new(), cases: 0, wrong: 0 }
    }

    /// Weighs a trial's answers. No misreading crashes or leaves a case unanswered.
    pub fn hear(&mut self, trial: &Trial) {
        if !matches!(trial.exit, Exit::Unseen | Exit::Finished) || trial.comparison.missing > 0 {
            self.standing.clear();
        }
        // The wrong answers go first, since they rule out the most.
        let right = (0..trial.answered()).filter(|&index| trial.wrote(index).is_none()).take(MOST_OF_A_FILE);
        for index in trial.wrong.iter().copied().take(MOST_OF_A_FILE).chain(right) {
            if self.standing.is_empty() {
                break;
            }
            let case = trial.key.case(index);
            let answer = trial.wrote(index).map_or(Some(trial.key.answers()[index]), Answer::written_as);
            let variations = variations(self.kind);
            self.standing.retain(|&variation| Some(variations[variation].answer(&case)) == answer);
            self.cases += 1;
            if trial.wrote(index).is_some() {
                self.witness(&case);
            }
        }
    }

    fn witness(&mut self, case: &TestCase) {
        self.wrong += 1;
        if self.witnesses.len() < SEVERAL && !self.witnesses.contains(&case.puzzle()) {
            self.witnesses.push(case.puzzle());
        }
    }

    /// Whether any misreading still fits, so that more answers could change the diagnosis.
    pub const fn is_open(&self) -> bool {
        !self.standing.is_empty()
    }

    /// `None` unless exactly one misreading fits, and it is wrong on several boards.
    pub fn diagnosis(&self) -> Option<Diagnosis> {
        let mut fitting = self.standing.iter().map(|&index| variations(self.kind)[index].misreading);
        let misreading = fitting.next()?;
        let is_certain = self.witnesses.len() >= SEVERAL && fitting.all(|other| other == misreading);
        is_certain.then_some(Diagnosis { misreading, cases: self.cases, wrong: self.wrong })
    }
}

//! The search for a contestant's bug, which goes on over several inputs while they run their program by hand.

use serde::{Deserialize, Serialize};

use crate::debugging::{AnswerKey, Diagnosis, Evidence, Investigation, Trial};

/// The search so far, encoded. The page keeps it, since a worker can be stopped, and has no need of its code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Casebook(Vec<u8>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub diagnosis: Option<Diagnosis>,
    pub step: NextStep,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NextStep {
    /// Take this input. The casebook goes with every report that is asked for from then on.
    Try { input: String, casebook: Casebook },
    /// Run the program on the input that has been taken.
    Run,
    /// No case or piece can be removed from this input.
    Done { input: String, cases: usize },
}

impl Findings {
    /// Goes on with the casebook's search if this is the input that it asked for, and otherwise starts anew.
    pub(super) fn of(key: &AnswerKey, trial: Option<&Trial>, casebook: &Casebook) -> Option<Self> {
        let earlier = postcard::from_bytes::<(Investigation, Evidence)>(&casebook.0).ok();
        let earlier = earlier.filter(|(investigation, _)| investigation.next_input().as_deref() == Some(key.input()));
        let Some(trial) = trial else {
            return earlier.map(|(_, evidence)| Self { diagnosis: evidence.diagnosis(), step: NextStep::Run });
        };
        let (investigation, mut evidence) = match earlier {
            Some((mut investigation, evidence)) => {
                investigation.hear(trial);
                (investigation, evidence)
            }
            None => (Investigation::open(trial)?, Evidence::new(key.kind())),
        };
        evidence.hear(trial);
        let step = match investigation.next_input() {
            Some(input) => {
                let encoded = postcard::to_allocvec(&(&investigation, &evidence)).expect("both are plain data");
                NextStep::Try { input, casebook: Casebook(encoded) }
            }
            None => NextStep::Done { input: investigation.smallest_input(), cases: investigation.smallest_cases() },
        };
        Some(Self { diagnosis: evidence.diagnosis(), step })
    }
}

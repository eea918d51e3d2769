//! `horseplay stress`.

mod verdict;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use horseplay::Kind;
use horseplay::debugging::{AnswerKey, Diagnosis, Evidence, Fault, Investigation, Trial, batches};
use horseplay::formats::contest::{TestCase, write_file};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::arguments::{StressRequest, seed_or_new};
use crate::drawing::counted;
use crate::failure::Failure;
use crate::findings;
use crate::program::{Program, Run};

/// A cause is named only after so many cases, and is sought for up to so many.
const CONVINCING: usize = 100;
const MOST_FOR_A_CAUSE: usize = 400;
/// Shrinking stops after the longer of these.
const SHRINKING_TIME: Duration = Duration::from_secs(60);
const SHRINKING_TIME_LIMITS: u32 = 12;

/// The smallest failure that was found.
struct Finding {
    fault: Fault,
    trial: Trial,
    run: Run,
    /// Whether no case or piece can be removed, which a lack of time may leave unknown.
    is_minimal: bool,
    diagnosis: Option<Diagnosis>,
}

struct Tester<'a> {
    kind: Kind,
    program: Program<'a>,
    progress: ProgressBar,
    /// The new cases that the program has been fed.
    cases: usize,
}

pub fn run(request: &StressRequest) -> Result<ExitCode, Failure> {
    let (name, arguments) = request.program.split_first().expect("the command line requires a program");
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} cases").expect("the template is valid");
    let mut tester = Tester {
        kind: request.puzzle,
        program: Program::new(name, arguments, request.time_limit)?,
        progress: ProgressBar::new(request.cases.get() as u64).with_style(style).with_finish(ProgressFinish::AndClear),
        cases: 0,
    };
    let seed = seed_or_new(request.seed);
    let finding = tester.test(request, seed)?;
    tester.progress.finish_and_clear();
    let verdict = verdict::Verdict { request, seed, cases: tester.cases, finding };
    findings::conclude(&if request.json { verdict.json() } else { verdict.text() }, verdict.finding.is_some())
}

impl Tester<'_> {
    fn test(&mut self, request: &StressRequest, seed: u64) -> Result<Option<Finding>, Failure> {
        let mut batches = batches(self.kind, seed);
        let mut evidence = Evidence::new(self.kind);
        while let Some(left @ 1..) = request.cases.get().checked_sub(self.cases) {
            self.progress.set_position(self.cases as u64);
            let (trial, run) = self.feed(batches.next().into_iter().flatten().take(left).collect())?;
            evidence.hear(&trial);
            let Some(mut investigation) = Investigation::open(&trial) else { continue };
            let patience = SHRINKING_TIME.max(request.time_limit.saturating_mul(SHRINKING_TIME_LIMITS));
            let (trial, run) = self.shrink(&mut investigation, &mut evidence, patience)?.unwrap_or((trial, run));
            let fault = trial.fault().expect("only a failure is kept");
            let is_minimal = investigation.next_input().is_none();
            let diagnosis = match fault {
                Fault::WrongAnswer => self.diagnose(&mut evidence, batches)?,
                _ => None,
            };
            return Ok(Some(Finding { fault, trial, run, is_minimal, diagnosis }));
        }
        Ok(None)
    }

    /// Returns the last run that was a smaller failure.
    fn shrink(
        &self,
        investigation: &mut Investigation,
        evidence: &mut Evidence,
        patience: Duration,
    ) -> Result<Option<(Trial, Run)>, Failure> {
        self.progress.set_style(ProgressStyle::default_spinner());
        let start = Instant::now();
        let mut smallest = None;
        while let Some(input) = investigation.next_input().filter(|_| start.elapsed() < patience) {
            let size = counted(investigation.smallest_cases(), "case");
            self.progress.set_message(format!("Found a fault. Shrinking it: {size}"));
            let (trial, run) = self.try_on(input)?;
            evidence.hear(&trial);
            if investigation.hear(&trial) {
                smallest = Some((trial, run));
            }
        }
        Ok(smallest)
    }

    /// Goes on with new cases, which may single out one misreading or refute it.
    fn diagnose(
        &mut self,
        evidence: &mut Evidence,
        batches: impl Iterator<Item = Vec<TestCase>>,
    ) -> Result<Option<Diagnosis>, Failure> {
        for batch in batches {
            let enough = if evidence.diagnosis().is_some() { CONVINCING } else { MOST_FOR_A_CAUSE };
            if !evidence.is_open() || self.cases >= enough {
                break;
            }
            self.progress.set_message("Looking for the cause");
            evidence.hear(&self.feed(batch)?.0);
        }
        Ok(evidence.diagnosis())
    }

    fn feed(&mut self, batch: Vec<TestCase>) -> Result<(Trial, Run), Failure> {
        self.cases += batch.len();
        self.try_on(write_file(self.kind, &batch))
    }

    fn try_on(&self, input: String) -> Result<(Trial, Run), Failure> {
        let run = self.program.run(&input)?;
        Ok((Trial::new(AnswerKey::new(self.kind, input), &run.output, run.exit), run))
    }
}

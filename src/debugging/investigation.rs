//! Shrinking a failure in few runs, since a run costs a process, or a person's copying and pasting.
//!
//! A wrong answer usually belongs to its case alone. So one run tries many smaller versions of that case, below the
//! case itself, and the smallest that is wrong leads the next run. That is only a shortcut: a file counts as failing
//! once it has been run exactly as it stands, and the shortcut is dropped when the leading case turns out right.
//!
//! The sure way takes one run for each smaller file: first a few likely ones, then the file without
//! halves, quarters and so on of its cases and pieces. It ends when no single case or piece can go. Any fault keeps a
//! cut, even if it is not the fault that came first.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::Kind;
use crate::formats::contest::{TestCase, write_file};

use super::batches::most_cases;
use super::cuts::Cut;
use super::{Exit, Fault, Trial};

/// Of a long file, only so many cases up to the blamed one are kept.
const LONGEST_FILE: usize = 1000;

/// The search for the smallest input that a program fails on.
#[derive(Serialize, Deserialize)]
pub struct Investigation {
    kind: Kind,
    smallest: Failing,
    /// The smallest case that has had a wrong answer, while the shortcut is under way.
    lead: Option<TestCase>,
    takes_shortcut: bool,
    right_below_lead: FxHashSet<TestCase>,
    passed: FxHashSet<Vec<TestCase>>,
    /// The cuts before this one have been tried on a larger file, and only single ones are tried again.
    latest_cut: Option<Cut>,
}

#[derive(Serialize, Deserialize)]
struct Failing {
    file: Vec<TestCase>,
    fault: Fault,
    blamed: usize,
    smallest_wrong: Option<usize>,
}

impl Failing {
    fn of(trial: &Trial) -> Option<Self> {
        let first = (trial.blamed() + 1).saturating_sub(LONGEST_FILE);
        let fault = trial.fault()?;
        let file: Vec<_> = (first..trial.key.answers().len()).take(LONGEST_FILE).map(|at| trial.key.case(at)).collect();
        let smallest_wrong =
            trial.wrong.iter().filter_map(|index| index.checked_sub(first)).find(|&at| at < file.len());
        (!file.is_empty()).then_some(Self { file, fault, blamed: trial.blamed() - first, smallest_wrong })
    }

    /// The smaller files that are likeliest to fail.
    fn likeliest(&self) -> impl Iterator<Item = Vec<TestCase>> {
        let Self { file, fault, blamed, smallest_wrong } = self;
        let mut by_size: Vec<_> = (0..file.len()).collect();
        by_size.sort_by_key(|&index| file[index].pieces.len());
        by_size.truncate(match fault {
            Fault::WrongAnswer | Fault::MissingLines => 0,
            // Many programs fail on anything.
            Fault::Crash | Fault::EndlessOutput | Fault::StrayLines => 1,
            // Many runs that pass cost less than one that waits out the limit.
            Fault::Timeout => file.len(),
        });
        let after_its_neighbour = |index: usize| file[index.saturating_sub(1)..=index].to_vec();
        let singles = by_size.into_iter().chain([*blamed]).map(|index| vec![file[index].clone()]);
        // What a case leaves behind is surest to get in the way of the same case.
        let small_pairs = smallest_wrong.map(|index| [vec![file[index].clone(); 2], after_its_neighbour(index)]);
        let up_to_blamed = [after_its_neighbour(*blamed), file[..=*blamed].to_vec()];
        let parts = singles.chain(small_pairs.into_iter().flatten()).chain(up_to_blamed);
        // Such twins lose their pieces together.
        let twin_cuts = if matches!(&file[..], [a, b] if a == b) { Cut::all(&file[..1]) } else { Vec::new() };
        let twins = twin_cuts.into_iter().map(|cut| [cut.apply(&file[..1]), cut.apply(&file[1..])].concat());
        parts.filter(|part| part.len() < file.len()).chain(twins)
    }
}

impl Investigation {
    /// Starts from a trial, unless it passes or has no cases.
    pub fn open(trial: &Trial) -> Option<Self> {
        let mut investigation = Self {
            kind: trial.key.kind(),
            smallest: Failing::of(trial)?,
            lead: None,
            takes_shortcut: true,
            right_below_lead: FxHashSet::default(),
            passed: FxHashSet::default(),
            latest_cut: None,
        };
        investigation.follow(trial);
        Some(investigation)
    }

    /// The contest file to run the program on next, or `None` when no case or piece can be removed.
    pub fn next_input(&self) -> Option<String> {
        self.next_file().map(|(file, _)| write_file(self.kind, &file))
    }

    /// Takes the trial of [`Self::next_input`], and returns whether that is now the smallest input that fails.
    pub fn hear(&mut self, trial: &Trial) -> bool {
        let Some((file, cut)) = self.next_file() else { return false };
        if self.lead.take().is_some() && file.len() > 1 {
            self.hear_shortcut(file, trial);
            return false;
        }
        let Some(failing) = Failing::of(trial) else {
            self.passed.insert(file);
            return false;
        };
        self.smallest = failing;
        self.latest_cut = cut;
        if file.len() == 1 {
            self.follow(trial);
        }
        true
    }

    /// The smallest contest file that has failed so far.
    pub fn smallest_input(&self) -> String {
        write_file(self.kind, &self.smallest.file)
    }

    /// The number of cases in it.
    pub const fn smallest_cases(&self) -> usize {
        self.smallest.file.len()
    }

    fn next_file(&self) -> Option<(Vec<TestCase>, Option<Cut>)> {
        if let Some(lead) = &self.lead {
            return Some(([vec![lead.clone()], self.versions_of(lead)].concat(), None));
        }
        let file = &self.smallest.file;
        let (earlier, later): (Vec<_>, _) = Cut::all(file).into_iter().partition(|&cut| Some(cut) < self.latest_cut);
        let cuts = later.into_iter().chain(earlier.into_iter().filter(|cut| cut.is_single()));
        let parts = self.smallest.likeliest().filter(|_| self.latest_cut.is_none()).map(|part| (part, None));
        parts.chain(cuts.map(|cut| (cut.apply(file), Some(cut)))).find(|(file, _)| !self.passed.contains(file))
    }

    /// As many untried smaller versions of a case as fit in a file with it.
    fn versions_of(&self, case: &TestCase) -> Vec<TestCase> {
        let file = std::slice::from_ref(case);
        let mut seen = FxHashSet::default();
        let versions = Cut::all(file).into_iter().flat_map(|cut| cut.apply(file));
        let untried = versions.filter(|it| !self.right_below_lead.contains(it) && seen.insert(it.clone()));
        untried.take(most_cases(self.kind) - 1).collect()
    }

    /// Takes the trial's smallest wrong case as the lead, if there is anything to learn from that.
    fn follow(&mut self, trial: &Trial) {
        let is_usable = self.takes_shortcut && trial.fault() == Some(Fault::WrongAnswer);
        let lead = trial.wrong.first().filter(|_| is_usable).map(|&index| trial.key.case(index));
        self.lead = lead.filter(|lead| self.smallest.file != [lead.clone()] || !self.versions_of(lead).is_empty());
    }

    fn hear_shortcut(&mut self, file: Vec<TestCase>, trial: &Trial) {
        self.takes_shortcut = trial.fault() == Some(Fault::WrongAnswer) && trial.wrote(0).is_some();
        if !self.takes_shortcut {
            return;
        }
        let right = file.into_iter().enumerate().filter(|&(index, _)| trial.wrote(index).is_none());
        for (_, case) in right {
            // A process is cheap enough to try each alone as well. A person is spared that.
            if trial.exit == Exit::Unseen {
                self.passed.insert(vec![case.clone()]);
            }
            self.right_below_lead.insert(case);
        }
        self.follow(trial);
    }
}

//! A worksheet in the making: every version, with gaps for the puzzles that have yet to be generated.

use crate::formats::Sheet;
use crate::{Level, Puzzle};

pub struct Plan {
    versions: Vec<Vec<Option<Puzzle>>>,
    /// As in [`Sheet::own`].
    own: Vec<bool>,
}

impl Plan {
    pub fn of(sheet: &Sheet) -> Self {
        let version = |index| sheet.version(index).iter().cloned().map(Some).collect();
        Self { versions: (0..sheet.versions).map(version).collect(), own: sheet.own.clone() }
    }

    /// The number of puzzles in a version, and the number of versions.
    pub const fn shape(&self) -> (usize, usize) {
        (self.own.len(), self.versions.len())
    }

    pub fn gaps(&self) -> usize {
        self.versions.iter().flatten().filter(|puzzle| puzzle.is_none()).count()
    }

    pub fn filled_with(self, mut made: Vec<Puzzle>, level: Level) -> Sheet {
        let versions = self.versions.len();
        let puzzles = self.versions.into_iter().flatten().filter_map(|puzzle| puzzle.or_else(|| made.pop())).collect();
        Sheet { puzzles, versions, level, own: self.own, ..Sheet::default() }
    }

    /// Generated puzzles are the first to go.
    pub fn set_count(&mut self, count: usize) {
        while self.own.len() < count {
            self.add(None);
        }
        while self.own.len() > count {
            self.remove(self.own.iter().rposition(|own| !own).unwrap_or(self.own.len() - 1));
        }
    }

    /// Keeps the first `kept` versions. The others have the teacher's own boards, and gaps for the rest.
    pub fn set_versions(&mut self, kept: usize, count: usize) {
        let fresh =
            self.versions[0].iter().zip(&self.own).map(|(puzzle, &own)| puzzle.clone().filter(|_| own)).collect();
        self.versions.truncate(kept);
        self.versions.resize(count, fresh);
    }

    /// Makes gaps of all generated puzzles, or so many gaps where there is no puzzle at all.
    pub fn start_afresh(&mut self, usual_count: usize) {
        self.set_versions(0, self.versions.len());
        if self.own.is_empty() {
            self.set_count(usual_count);
        }
    }

    /// Adds the teacher's own board, or a gap, to every version.
    pub fn add(&mut self, puzzle: Option<Puzzle>) {
        self.own.push(puzzle.is_some());
        self.versions.iter_mut().for_each(|version| version.push(puzzle.clone()));
    }

    pub fn remove(&mut self, place: usize) {
        if place < self.own.len() {
            self.own.remove(place);
            for version in &mut self.versions {
                version.remove(place);
            }
        }
    }

    /// Makes a gap in one version, or in all of them where the teacher's own board stood.
    pub fn replace(&mut self, version: usize, place: usize) {
        let was_own = self.own.get_mut(place).is_some_and(std::mem::take);
        for (_, puzzles) in self.versions.iter_mut().enumerate().filter(|(index, _)| was_own || *index == version) {
            puzzles.get_mut(place).map(Option::take);
        }
    }
}

//! Choosing each version's row of answers, so that neither copying nor guessing pays.
//!
//! A row is dealt with its answers as even as they can be. If another version has that row, the search goes on from it
//! one change at a time, the most even rows first. It only ever continues from rows that are taken, so it ends within
//! as many steps as there are versions, and it finds a free row whenever there is one.

use std::collections::{BTreeMap, BTreeSet};

use crate::dice::Dice;

use super::{Expected, Slot};

type Row = Vec<Expected>;

pub struct Spread {
    /// The answers that new puzzles can have.
    answers: Vec<Expected>,
    /// How many versions have each row.
    taken: BTreeMap<Row, usize>,
    /// Where rows must repeat anyway, none is dealt that one guess would get all right.
    must_repeat: bool,
    dice: Dice,
}

fn times<T: PartialEq>(row: &[T], answer: &T) -> usize {
    row.iter().filter(|other| *other == answer).count()
}

/// A third of a version, at most, is impossible.
fn most_impossible(places: usize) -> usize {
    (places / 3).max(1)
}

impl Spread {
    pub const fn new(answers: Vec<Expected>, dice: Dice) -> Self {
        Self { answers, taken: BTreeMap::new(), must_repeat: false, dice }
    }

    pub fn rows(mut self, versions: &[Vec<Slot<Expected>>]) -> Vec<Row> {
        let places = versions.first().map_or(0, Vec::len);
        self.must_repeat = self.answers.len().saturating_pow(places as u32) < versions.len();
        // Those that have no choice go first.
        let mut order: Vec<_> = (0..versions.len()).collect();
        order.sort_by_key(|&version| !versions[version].iter().all(Slot::is_fixed));
        let mut rows = vec![Row::new(); versions.len()];
        for version in order {
            let dealt = self.dealt(&versions[version]);
            rows[version] = self.least_taken(dealt, &versions[version]);
            *self.taken.entry(rows[version].clone()).or_default() += 1;
        }
        rows
    }

    /// Gives the rarest answers to the gaps, and to loose places whose answer is too common.
    fn dealt(&mut self, slots: &[Slot<Expected>]) -> Row {
        let mut row: Vec<_> = slots.iter().map(|slot| slot.content().copied()).collect();
        let (places, most_lost) = (self.dice.shuffled((0..row.len()).collect()), most_impossible(row.len()));
        for &place in &places {
            let most = if row[place] == Some(None) { most_lost } else { row.len().div_ceil(2) };
            if !slots[place].is_fixed() && times(&row, &row[place]) > most {
                row[place] = None;
            }
        }
        // Their number varies, or a pupil could count on it.
        let lost = usize::from(self.dice.between((row.len() >= 3).into(), most_lost as u8));
        for place in places {
            let lacks_lost = times(&row, &Some(None)) < lost;
            let answers = self.dice.shuffled(self.answers.clone()).into_iter();
            let rarest = answers.min_by_key(|&answer| (answer.is_none() != lacks_lost, times(&row, &Some(answer))));
            row[place] = row[place].or(rarest);
        }
        row.into_iter().flatten().collect()
    }

    fn least_taken(&mut self, dealt: Row, slots: &[Slot<Expected>]) -> Row {
        let free: Vec<_> = (0..slots.len()).filter(|&place| !slots[place].is_fixed()).collect();
        let mut seen = BTreeSet::from([dealt.clone()]);
        let mut waiting = BTreeSet::from([((0, 0, 0), dealt)]);
        let mut best = (usize::MAX, Row::new());
        while let Some((_, row)) = waiting.pop_first() {
            let Some(&versions) = self.taken.get(&row) else { return row };
            for next in self.neighbours(&row, &free) {
                if seen.insert(next.clone()) {
                    let changes =
                        slots.iter().zip(&next).filter(|(slot, new)| slot.content().is_some_and(|old| old != *new));
                    waiting.insert(((self.unevenness(&next), changes.count(), self.dice.below(1 << 16)), next));
                }
            }
            if versions < best.0 {
                best = (versions, row);
            }
        }
        best.1
    }

    /// The rows with one answer changed, or two exchanged.
    fn neighbours(&self, row: &Row, free: &[usize]) -> Vec<Row> {
        let mut rows = Vec::new();
        let mut add = |changes: &[(usize, Expected)]| {
            if changes.iter().all(|(_, answer)| self.answers.contains(answer)) {
                let mut next = row.clone();
                changes.iter().for_each(|&(place, answer)| next[place] = answer);
                rows.push(next);
            }
        };
        for (index, &place) in free.iter().enumerate() {
            self.answers.iter().for_each(|&answer| add(&[(place, answer)]));
            free[..index].iter().for_each(|&other| add(&[(place, row[other]), (other, row[place])]));
        }
        rows.retain(|row| !self.must_repeat || row.len() < 3 || times(row, &row[0]) < row.len());
        rows
    }

    /// What the best single guess would score, and more for too few or too many impossible boards.
    fn unevenness(&self, row: &Row) -> usize {
        let lost = times(row, &None);
        let strays =
            if self.answers.contains(&None) { lost.abs_diff(lost.clamp(1, most_impossible(row.len()))) } else { 0 };
        row.iter().map(|answer| times(row, answer)).max().unwrap_or(0) + 2 * strays
    }
}

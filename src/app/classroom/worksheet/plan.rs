//! A worksheet in the making: every version, with gaps for the puzzles that have yet to be generated.

use crate::formats::{Note, Sheet};
use crate::jobs::sets::{FillSheet, Slot};
use crate::{Kind, Level, Puzzle, Recipe};

pub struct Plan {
    pub places: Vec<Place>,
    pub versions: usize,
    pub has_near_misses: bool,
}

pub struct Place {
    /// One for each version.
    slots: Vec<Slot<Puzzle>>,
    /// The teacher's own board, which is in every version and which new settings leave alone.
    pub own: Option<Puzzle>,
    pub note: Note,
}

impl Plan {
    pub fn of(sheet: &Sheet) -> Self {
        let place = |place: usize| Place {
            slots: (0..sheet.versions).map(|version| Slot::Fixed(sheet.version(version)[place].clone())).collect(),
            own: sheet.own[place].then(|| sheet.puzzles[place].clone()),
            note: sheet.note(place).clone(),
        };
        let places = (0..sheet.per_version()).map(place).collect();
        Self { places, versions: sheet.versions, has_near_misses: sheet.warns_of_impossible }
    }

    fn version(&self, version: usize) -> impl Iterator<Item = &Slot<Puzzle>> {
        self.places.iter().map(move |place| &place.slots[version])
    }

    /// Its puzzles, if it leaves the worker nothing to do.
    pub fn settled(&self) -> Option<Vec<Puzzle>> {
        let slots = (0..self.versions).flat_map(|version| self.version(version));
        slots.map(|slot| slot.content().filter(|_| slot.is_fixed()).cloned()).collect()
    }

    pub fn job(&self, recipe: Recipe, seed: u64) -> FillSheet {
        let versions = (0..self.versions).map(|version| self.version(version).cloned().collect()).collect();
        FillSheet { recipe, seed, with_near_misses: self.has_near_misses, versions }
    }

    pub fn sheet(&self, puzzles: Vec<Puzzle>, level: Level) -> Sheet {
        let can_be_lost = puzzles.is_empty() || puzzles.iter().any(|puzzle| puzzle.kind() == Kind::Runner);
        Sheet {
            puzzles,
            versions: self.versions,
            level,
            own: self.places.iter().map(|place| place.own.is_some()).collect(),
            notes: Note::trimmed(self.places.iter().map(|place| place.note.clone()).collect()),
            warns_of_impossible: self.has_near_misses && can_be_lost,
            ..Sheet::default()
        }
    }

    /// Adds the teacher's own board, or a gap, to every version.
    pub fn add(&mut self, own: Option<Puzzle>, note: Note) {
        self.places.push(Place { slots: vec![fresh(&own); self.versions], own, note });
    }

    /// Puzzles that the teacher has neither chosen nor written about are the first to go.
    pub fn set_count(&mut self, count: usize) {
        while self.places.len() < count {
            self.add(None, Note::default());
        }
        while self.places.len() > count {
            let last = self.places.len() - 1;
            self.places.remove(self.places.iter().rposition(Place::is_plain).unwrap_or(last));
        }
        self.loosen(None);
    }

    pub fn set_versions(&mut self, count: usize) {
        self.versions = count;
        self.places.iter_mut().for_each(|place| place.slots.resize(count, fresh(&place.own)));
    }

    /// Makes gaps of all generated puzzles.
    pub fn start_afresh(&mut self) {
        self.places.iter_mut().for_each(|place| place.slots.fill(fresh(&place.own)));
    }

    pub fn remove(&mut self, place: usize, previewed: usize) {
        if place < self.places.len() {
            self.places.remove(place);
            self.loosen(Some(previewed));
        }
    }

    /// Makes a gap in one version, or in all of them where the teacher's own board stood.
    pub fn replace(&mut self, place: usize, version: usize) {
        let Some(place) = self.places.get_mut(place) else { return };
        if place.own.take().is_some() {
            place.slots.fill(Slot::Gap);
        } else if let Some(slot) = place.slots.get_mut(version) {
            *slot = Slot::Gap;
        }
    }

    /// Makes the previewed board at a place the teacher's own, or lets the other versions have new ones there.
    pub fn set_own(&mut self, place: usize, is_own: bool, previewed: usize) {
        let Some(place) = self.places.get_mut(place) else { return };
        let Some(puzzle) = place.slots.get(previewed).and_then(Slot::content).cloned() else { return };
        place.own = is_own.then(|| puzzle.clone());
        place.slots.fill(fresh(&place.own));
        place.slots[previewed] = Slot::Fixed(puzzle);
        self.loosen(Some(previewed));
    }

    pub fn reorder(&mut self, from: usize, to: usize) {
        if from.max(to) < self.places.len() {
            let place = self.places.remove(from);
            self.places.insert(to, place);
        }
    }

    /// Lets the worker exchange plain puzzles outside one version, since other rows of answers may now be alike.
    fn loosen(&mut self, spared: Option<usize>) {
        for place in self.places.iter_mut().filter(|place| place.is_plain()) {
            for (_, slot) in place.slots.iter_mut().enumerate().filter(|(version, _)| Some(*version) != spared) {
                *slot = slot.content().cloned().map_or(Slot::Gap, Slot::Loose);
            }
        }
    }
}

impl Place {
    fn is_plain(&self) -> bool {
        self.own.is_none() && self.note == Note::default()
    }
}

fn fresh(own: &Option<Puzzle>) -> Slot<Puzzle> {
    own.clone().map_or(Slot::Gap, Slot::Fixed)
}

//! Which hand-ins make one table.
//!
//! A hand-in names no set: it has only a title and boards. The teacher's own sets say for certain which boards belong
//! together. Without them, boards under one title are taken for versions of one set if they are alike in kind and size.

use std::cmp::Reverse;
use std::rc::Rc;

use crate::formats::Sheet;
use crate::formats::hand_in::HandIn;

use super::gradebook::Entry;
use super::table::{Boards, Heading, Provenance, Table};

/// A set's title, and all of its versions.
pub type KnownSet = (String, Sheet);

/// The hand-ins with one title and the same boards.
struct Pile {
    title: String,
    entries: Vec<Rc<Entry>>,
    /// What they are to a set of the teacher's, if they are its boards.
    in_set: Option<Boards>,
}

/// The table that was last added to comes first.
pub fn into_tables<'a>(entries: impl Iterator<Item = &'a Rc<Entry>>, sets: &[KnownSet]) -> Vec<Rc<Table>> {
    let piles = into_piles(entries, sets);
    let mut groups: Vec<(Heading, Vec<&Pile>)> = Vec::new();
    for pile in &piles {
        let heading = heading_of(pile, &piles, sets);
        match groups.iter_mut().find(|(other, _)| *other == heading) {
            Some((_, group)) => group.push(pile),
            None => groups.push((heading, vec![pile])),
        }
    }
    let mut tables: Vec<_> = groups.into_iter().map(|(heading, piles)| Rc::new(table_of(heading, piles))).collect();
    tables.sort_by_cached_key(|table| Reverse(table.rows.iter().map(|row| row.entry.time_added).max()));
    tables
}

fn into_piles<'a>(entries: impl Iterator<Item = &'a Rc<Entry>>, sets: &[KnownSet]) -> Vec<Pile> {
    let mut piles: Vec<Pile> = Vec::new();
    // Those without a title come last, to join any that have the same boards.
    let (untitled, titled): (Vec<_>, Vec<_>) = entries.partition(|entry| entry.hand_in.title().is_empty());
    for entry in titled.into_iter().chain(untitled) {
        let title = entry.hand_in.title();
        let takes_it =
            |pile: &&mut Pile| (title.is_empty() || title == pile.title) && entry.has_boards_of(&pile.entries[0]);
        match piles.iter_mut().find(takes_it) {
            Some(pile) => pile.entries.push(entry.clone()),
            None => piles.push(Pile::new(entry, sets)),
        }
    }
    piles
}

impl Pile {
    fn new(entry: &Rc<Entry>, sets: &[KnownSet]) -> Self {
        let own_title = entry.hand_in.title();
        let as_version_of = |(title, sheet): &KnownSet| {
            let version = (0..sheet.versions).find(|&index| entry.hand_in.puzzles().eq(sheet.version(index)))?;
            Some((HandIn::title_of(title), if sheet.versions > 1 { Boards::Version(version) } else { Boards::Common }))
        };
        let closeness = |(title, boards): &(String, Boards)| (title != own_title, matches!(boards, Boards::Common));
        let (set_title, in_set) = sets.iter().filter_map(as_version_of).min_by_key(closeness).unzip();
        let title = set_title.filter(|_| own_title.is_empty()).unwrap_or_else(|| own_title.into());
        Self { title, entries: vec![entry.clone()], in_set }
    }
}

fn heading_of(pile: &Pile, piles: &[Pile], sets: &[KnownSet]) -> Heading {
    let names_a_set = || {
        piles.iter().any(|other| other.in_set.is_some() && other.title == pile.title)
            || sets.iter().any(|(title, _)| !title.is_empty() && HandIn::title_of(title) == pile.title)
    };
    let provenance = match pile.in_set {
        Some(_) => Provenance::OwnSet,
        None if names_a_set() => Provenance::Stray,
        None => Provenance::Unknown,
    };
    let shape = pile.entries[0].hand_in.puzzles().map(|puzzle| (puzzle.kind(), puzzle.size())).collect();
    Heading { title: pile.title.clone(), provenance, shape }
}

fn table_of(heading: Heading, mut piles: Vec<&Pile>) -> Table {
    piles.sort_by_key(|pile| Reverse(pile.entries.len()));
    let others: usize = piles[1..].iter().map(|pile| pile.entries.len()).sum();
    // Versions are dealt out evenly, so boards that nearly everyone has are the set's only ones.
    let has_one_version = piles[0].entries.len() >= 2 * others;
    let boards = |index| match index {
        0 if has_one_version => Boards::Common,
        _ if has_one_version => Boards::UnlikeMost,
        _ => Boards::Group(index),
    };
    let rows = piles.iter().enumerate().flat_map(|(index, pile)| {
        pile.entries.iter().map(move |entry| (entry.clone(), pile.in_set.unwrap_or_else(|| boards(index))))
    });
    Table::new(heading, rows.collect())
}

//! Kept sets in lasting storage.
//!
//! Each has a key of its own, whose value never changes. A new state of a set gets a new key, and the old one goes only
//! once that is stored. So neither another tab nor a full storage can cost a set.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::app::commons::{Area, Commons, Memory};
use crate::formats::Link;
use crate::formats::hand_in::sorting_key;

const PREFIX: &str = "set.";

/// Reads each value once, since every redraw wants them all.
#[derive(Default)]
pub struct Store(RefCell<BTreeMap<String, Option<Rc<Link>>>>);

impl Store {
    pub const MOST: usize = 50;

    pub fn get(&self, key: &str, memory: &Memory) -> Option<Rc<Link>> {
        let value = Some(memory.get(Area::Lasting, key)).filter(|value| !value.is_empty())?;
        self.0.borrow_mut().entry(key.into()).or_insert_with(|| value.parse().ok().map(Rc::new)).clone()
    }

    /// Each with its key, in the order of their names.
    pub fn all(&self, memory: &Memory) -> Vec<(String, Rc<Link>)> {
        let keys = memory.names(Area::Lasting, PREFIX);
        let mut sets: Vec<_> = keys.filter_map(|key| Some((key.to_owned(), self.get(key, memory)?))).collect();
        sets.sort_by_cached_key(|(_, set)| sorting_key(&set.title));
        sets
    }

    pub(super) fn keys_named(&self, name: &str, memory: &Memory) -> Vec<String> {
        self.all(memory).into_iter().filter(|(_, set)| set.title.trim() == name.trim()).map(|(key, _)| key).collect()
    }

    /// The name with a number after it that no kept set has.
    pub(super) fn free_name(&self, name: &str, memory: &Memory) -> String {
        let stem: String = name.trim().chars().take(Link::LONGEST_TITLE - " (99)".len()).collect();
        let mut names = (2..).map(|number| format!("{stem} ({number})"));
        names.find(|name| self.keys_named(name, memory).is_empty()).unwrap_or(stem)
    }
}

/// Returns the new key.
pub fn write(set: &Link, commons: &mut Commons) -> String {
    loop {
        let key = format!("{PREFIX}{:x}", commons.next_seed());
        if commons.memory.get(Area::Lasting, &key).is_empty() {
            commons.memory.set(Area::Lasting, &key, &set.to_string());
            return key;
        }
    }
}

/// Lets the older keys go if storage has taken the new one, and returns whether it has.
pub fn settle(key: &str, older: &[String], memory: &mut Memory) -> bool {
    let is_stored = !memory.is_refused(Area::Lasting, key);
    if is_stored {
        older.iter().for_each(|key| remove(key, memory));
    } else {
        remove(key, memory);
    }
    is_stored
}

pub fn remove(key: &str, memory: &mut Memory) {
    memory.set(Area::Lasting, key, "");
}

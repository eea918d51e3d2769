//! Hand-ins in lasting storage. Each has a key of its own, named by its code: two tabs cannot overwrite each other's,
//! a repeat finds its key taken, and a full storage refuses one without harm to the rest.

use std::rc::Rc;

use crate::app::commons::{Area, Memory, WallClock};

const PREFIX: &str = "hand-in.";

/// A key with its value.
pub type Record = (String, String);

fn key(code: &str) -> String {
    format!("{PREFIX}{code}")
}

/// In the order of their text.
pub fn codes(memory: &Memory) -> impl Iterator<Item = &str> {
    memory.names(Area::Lasting, PREFIX).filter_map(|name| name.strip_prefix(PREFIX))
}

pub fn time_added(code: &str, memory: &Memory) -> Option<i64> {
    memory.get(Area::Lasting, &key(code)).parse().ok()
}

/// Returns whether it is new.
pub fn add(code: &str, now: WallClock, memory: &mut Memory) -> bool {
    let earlier = time_added(code, memory);
    memory.set(Area::Lasting, &key(code), &earlier.unwrap_or(now.0).to_string());
    earlier.is_none()
}

/// Those that storage had no room for, and that would go with this tab.
pub fn unsaved(memory: &Memory) -> impl Iterator<Item = &str> {
    codes(memory).filter(|code| memory.is_refused(Area::Lasting, &key(code)))
}

/// The room that this makes goes to any that are unsaved.
pub fn remove(codes: &[Rc<str>], memory: &mut Memory) -> Vec<Record> {
    let removed: Vec<_> = codes.iter().map(|code| record(code, memory)).collect();
    removed.iter().for_each(|(key, _)| memory.set(Area::Lasting, key, ""));
    put_back(unsaved(memory).map(|code| record(code, memory)).collect(), memory);
    removed
}

pub fn put_back(records: Vec<Record>, memory: &mut Memory) {
    records.iter().for_each(|(key, value)| memory.set(Area::Lasting, key, value));
}

fn record(code: &str, memory: &Memory) -> Record {
    (key(code), memory.get(Area::Lasting, &key(code)).into())
}

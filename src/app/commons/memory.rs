//! What outlasts a screen. `docs/links.md` gives the formats.
//!
//! This is a copy of the browser's storage, written through key by key. Leaving a screen and coming back is therefore
//! the same as a reload, two tabs do not undo each other's settings, and all of it works where storage is denied.

use std::any::Any;
use std::rc::Rc;

pub use super::effect::Area;
use super::effect::Effect;

#[derive(Default)]
pub struct Memory {
    /// In order of area and name.
    values: Vec<((Area, String), Rc<str>)>,
    changed: Vec<(Area, String)>,
    /// Keys that storage had no room for, to be written again even if they are unchanged.
    refused: Vec<(Area, String)>,
    is_denied: bool,
    /// What cannot be stored, such as an open file. It lasts until a reload.
    held: Vec<Box<dyn Any>>,
}

impl Memory {
    pub fn new(stored: impl IntoIterator<Item = (Area, String, String)>, is_denied: bool) -> Self {
        let mut memory = Self { is_denied, ..Self::default() };
        stored.into_iter().for_each(|(area, name, value)| memory.put((area, name), &value));
        memory
    }

    fn find(&self, area: Area, name: &str) -> Result<usize, usize> {
        self.values.binary_search_by(|((place, key), _)| (*place, key.as_str()).cmp(&(area, name)))
    }

    fn put(&mut self, key: (Area, String), value: &str) {
        match self.find(key.0, &key.1) {
            Ok(index) => self.values[index].1 = value.into(),
            Err(index) => self.values.insert(index, (key, value.into())),
        }
    }

    pub fn everything(&self) -> Vec<(Area, String, String)> {
        self.values.iter().map(|((area, name), value)| (*area, name.clone(), String::from(&**value))).collect()
    }

    /// Empty where nothing is kept.
    pub fn get(&self, area: Area, name: &str) -> &str {
        self.find(area, name).map_or("", |index| &self.values[index].1)
    }

    pub fn set(&mut self, area: Area, name: &str, value: &str) {
        let key = (area, name.to_owned());
        if self.get(area, name) != value || self.refused.contains(&key) {
            self.refused.retain(|refused| *refused != key);
            self.put(key.clone(), value);
            self.changed.push(key);
        }
    }

    /// The names that start with a prefix and have a value, in order.
    pub fn names<'a>(&'a self, area: Area, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        let kept = self.values.iter().filter(move |((place, _), value)| *place == area && !value.is_empty());
        kept.map(|((_, name), _)| name.as_str()).filter(move |name| name.starts_with(prefix))
    }

    /// Removes the names that start with a prefix, and returns them with their values.
    pub fn take_all(&mut self, area: Area, prefix: &str) -> Vec<(String, String)> {
        let taken: Vec<_> =
            self.names(area, prefix).map(|name| (name.to_owned(), self.get(area, name).into())).collect();
        taken.iter().for_each(|(name, _)| self.set(area, name, ""));
        taken
    }

    /// Another tab has written this, so storage has it already.
    pub fn was_written_elsewhere(&mut self, name: String, value: &str) {
        self.put((Area::Lasting, name), value);
    }

    /// Whether storage is denied or had no room for it, so that it lasts only until a reload.
    pub fn is_refused(&self, area: Area, name: &str) -> bool {
        self.is_denied || self.refused.iter().any(|(place, refused)| *place == area && refused == name)
    }

    pub fn was_refused(&mut self, area: Area, name: String) {
        self.refused.push((area, name));
    }

    /// Holds one value of each type.
    pub fn hold<T: 'static>(&mut self, value: T) {
        self.held.retain(|held| !held.is::<T>());
        self.held.push(Box::new(value));
    }

    pub fn held<T: 'static>(&self) -> Option<&T> {
        self.held.iter().find_map(|held| held.downcast_ref())
    }

    pub(super) fn take_changes(&mut self) -> impl Iterator<Item = Effect> {
        let changed = std::mem::take(&mut self.changed).into_iter();
        changed.map(|(area, name)| Effect::Store { value: self.get(area, &name).into(), area, name })
    }
}

//! What outlasts a screen. `docs/links.md` gives the formats.
//!
//! This is a copy of the browser's storage, written through key by key. Leaving a screen and coming back is therefore
//! the same as a reload, two tabs do not undo each other's settings, and all of it works where storage is denied.

use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;

pub use super::effect::Area;
use super::effect::Effect;

#[derive(Default)]
pub struct Memory {
    values: BTreeMap<(Area, String), Rc<str>>,
    changed: Vec<(Area, String)>,
    /// What cannot be stored, such as an open file. It lasts until a reload.
    held: Vec<Box<dyn Any>>,
}

impl Memory {
    pub fn new(stored: impl IntoIterator<Item = (Area, String, String)>) -> Self {
        let values = stored.into_iter().map(|(area, name, value)| ((area, name), value.into()));
        Self { values: values.collect(), ..Self::default() }
    }

    /// Empty where nothing is kept.
    pub fn get(&self, area: Area, name: &str) -> &str {
        self.values.get(&(area, name.into())).map_or("", |value| value)
    }

    pub fn set(&mut self, area: Area, name: &str, value: &str) {
        if self.get(area, name) != value {
            self.values.insert((area, name.into()), value.into());
            self.changed.push((area, name.into()));
        }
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
        self.changed.drain(..).map(|key| Effect::Store { value: self.values[&key].clone(), area: key.0, name: key.1 })
    }
}

//! Sets that are kept by name in the browser, or in a file.

mod file;
mod say;
mod store;
mod view;

pub use store::Store;

use crate::app::commons::{Cx, Effect, Task};
use crate::formats::Link;

#[derive(Default)]
pub struct KeptSets {
    store: Store,
    /// The name that was asked about, since another set has it.
    clash: Option<String>,
    /// Checking that a set was stored, or reading a file.
    _pending: Option<Task>,
}

#[derive(Clone)]
pub enum Msg {
    Keep,
    Replace,
    KeepBoth,
    KeepNeither,
    /// Storage has had its turn with this key. The others are those that it takes the place of.
    Written(String, Vec<String>),
    Open(String),
    Delete(String),
    Restore(Box<Link>),
    Save,
    Chosen(file::Chosen),
    Read(Option<Option<String>>),
}

impl KeptSets {
    /// Returns a set that should be in hand in place of `set`.
    pub fn update(&mut self, message: Msg, set: &Link, cx: &mut Cx<Msg>) -> Option<Link> {
        self.clash = None;
        match message {
            Msg::Keep if set.title.trim().is_empty() => {
                cx.fail(say::name_it_first());
                cx.effect(Effect::Focus(".settings input"));
            }
            Msg::Keep if self.store.keys_named(&set.title, &cx.memory).is_empty() => self.keep(set, Vec::new(), cx),
            Msg::Keep => self.clash = Some(set.title.clone()),
            Msg::Replace => self.keep(set, self.store.keys_named(&set.title, &cx.memory), cx),
            Msg::KeepBoth => {
                let copy = Link { title: self.store.free_name(&set.title, &cx.memory), ..set.clone() };
                self.keep(&copy, Vec::new(), cx);
                return Some(copy);
            }
            Msg::KeepNeither => {}
            Msg::Written(key, older) => match store::settle(&key, &older, &mut cx.memory) {
                true => cx.tell(say::set_was_kept()),
                false => cx.fail(say::set_not_kept()),
            },
            Msg::Open(key) => return self.store.get(&key, &cx.memory).map(|set| (*set).clone()),
            Msg::Delete(key) => {
                let set = self.store.get(&key, &cx.memory)?;
                store::remove(&key, &mut cx.memory);
                cx.tell_with_undo(say::set_deleted(set.title.as_str()), Msg::Restore(Box::new((*set).clone())));
            }
            Msg::Restore(set) => self.keep(&set, Vec::new(), cx),
            Msg::Save => file::save(set, cx),
            Msg::Chosen(file) => self._pending = file.read(cx),
            Msg::Read(text) => {
                self._pending = None;
                return file::set_in(text?).map_err(|problem| cx.fail(problem)).ok();
            }
        }
        None
    }

    fn keep(&mut self, set: &Link, in_place_of: Vec<String>, cx: &mut Cx<Msg>) {
        if in_place_of.is_empty() && self.store.all(&cx.memory).len() >= Store::MOST {
            return cx.fail(say::too_many_sets(Store::MOST));
        }
        let key = store::write(set, cx);
        self._pending = Some(cx.after(0, Msg::Written(key, in_place_of)));
    }
}

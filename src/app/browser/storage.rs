//! Local and session storage. Where they are denied, nothing is kept.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, Storage, StorageEvent};

use crate::app::commons::Area;

/// Its digit is the format.
const PREFIX: &str = "horseplay.1.";

fn open(area: Area) -> Option<Storage> {
    match area {
        Area::Lasting => window().local_storage().ok()?,
        Area::Tab => window().session_storage().ok()?,
    }
}

pub fn is_denied() -> bool {
    open(Area::Lasting).is_none()
}

/// Every value of the app's, with its area and name.
pub fn everything() -> impl Iterator<Item = (Area, String, String)> {
    [Area::Lasting, Area::Tab].into_iter().flat_map(|area| {
        let storage = open(area);
        let keys = (0..).map_while(move |index| storage.as_ref()?.key(index).ok()?);
        keys.filter_map(move |key| key.strip_prefix(PREFIX).map(|name| (area, name.into(), get(area, name))))
    })
}

/// The name that another tab has written in lasting storage, with its value now.
pub fn written_elsewhere(event: &Event) -> Option<(String, String)> {
    let name = event.unchecked_ref::<StorageEvent>().key()?.strip_prefix(PREFIX)?.to_owned();
    // Not the event's own value, which this tab may since have written over.
    let value = get(Area::Lasting, &name);
    Some((name, value))
}

pub fn get(area: Area, name: &str) -> String {
    open(area).and_then(|storage| storage.get_item(&format!("{PREFIX}{name}")).ok()?).unwrap_or_default()
}

/// Returns `false` if storage is full. A tab's older value is then gone too, so that it cannot pass for the new one;
/// lasting work is better old than lost.
pub fn set(area: Area, name: &str, value: &str) -> bool {
    let Some(storage) = open(area) else { return true };
    let key = format!("{PREFIX}{name}");
    let is_stored = !value.is_empty() && storage.set_item(&key, value).is_ok();
    if value.is_empty() || !is_stored && area == Area::Tab {
        let _ = storage.remove_item(&key);
    }
    is_stored || value.is_empty()
}

//! The address bar.

use gloo::utils::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HashChangeEvent};

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The fragment that a `hashchange` was about, which a redraw may have overwritten since.
pub fn fragment_of(change: &Event) -> String {
    let address = change.unchecked_ref::<HashChangeEvent>().new_url();
    address.split_once('#').map_or("", |(_, fragment)| fragment).into()
}

/// The page's address without its fragment.
pub fn base() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().into()
}

/// Whether the address means this machine, and so nothing to any other.
pub fn is_local() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    matches!(host.rsplit('.').next(), Some("localhost" | "[::1]")) || host.starts_with("127.") || host == "0.0.0.0"
}

/// Returns whether the address now has the fragment. Browsers refuse when it changes too often: Safari by throwing,
/// others silently.
pub fn write(wanted: &str, new_entry: bool) -> bool {
    if fragment() != wanted
        && let Ok(history) = window().history()
    {
        let _ = if new_entry {
            history.push_state_with_url(&JsValue::NULL, "", Some(wanted))
        } else {
            history.replace_state_with_url(&JsValue::NULL, "", Some(wanted))
        };
    }
    fragment() == wanted
}

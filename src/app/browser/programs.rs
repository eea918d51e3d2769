//! The programs' end of `static/boot/programs.js`.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::app::commons::Area;

#[wasm_bindgen(js_namespace = horseplay)]
extern "C" {
    #[wasm_bindgen(js_name = fetchWhole)]
    fn fetch_whole_program() -> Promise;
    #[wasm_bindgen(js_name = handOver)]
    fn hand_over_with(memory: Array);
    #[wasm_bindgen(js_name = takeMemory)]
    fn take_memory() -> Option<Array>;
}

/// Tells whether it came.
pub async fn fetch_whole() -> bool {
    JsFuture::from(fetch_whole_program()).await.is_ok()
}

/// The memory goes with it, since storage may be denied or full.
pub fn hand_over(memory: Vec<(Area, String, String)>) {
    let entry = |(area, name, value): (Area, String, String)| {
        Array::of3(&(area == Area::Tab).into(), &name.into(), &value.into())
    };
    hand_over_with(memory.into_iter().map(entry).collect());
}

/// A small program's memory, if it has handed over to this one.
pub fn memory_handed_over() -> Option<Vec<(Area, String, String)>> {
    let entry = |entry: Array| {
        let area = if entry.get(0).is_truthy() { Area::Tab } else { Area::Lasting };
        Some((area, entry.get(1).as_string()?, entry.get(2).as_string()?))
    };
    take_memory()?.iter().map(|it| entry(it.unchecked_into())).collect()
}

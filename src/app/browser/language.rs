use std::collections::HashMap;

use gloo::utils::window;
use js_sys::{Array, Object};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use crate::app::later::PROGRAM;
use crate::formats::{Keyword, Language};

use super::files;

/// The first of the browser's languages that the page speaks.
pub fn preferred() -> Language {
    window().navigator().languages().iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or_default()
}

/// A translation's messages, by name.
pub async fn fetch(language: Language) -> Option<HashMap<String, String>> {
    let address = files::built(&format!("{PROGRAM}-words-{}", language.keyword()))?;
    let response: Response = JsFuture::from(window().fetch_with_str(&address)).await.ok()?.unchecked_into();
    let messages: Object = JsFuture::from(response.json().ok()?).await.ok()?.dyn_into().ok()?;
    let entry = |entry: Array| Some((entry.get(0).as_string()?, entry.get(1).as_string()?));
    Object::entries(&messages).iter().map(|pair| entry(pair.unchecked_into())).collect()
}

use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;
use yew::Callback;

use crate::app::state::Action;
use crate::formats::{Keyword, Language};
use crate::words::{Label, Words};

/// The first of the browser's languages that the page speaks.
pub fn preferred() -> Language {
    window().navigator().languages().iter().find_map(|tag| Language::from_tag(&tag.as_string()?)).unwrap_or_default()
}

pub fn download(language: Language, send: Callback<Action>) {
    wasm_bindgen_futures::spawn_local(async move {
        send.emit(fetch(language).await.map_or(Action::Fail(Label::PartMissing), Action::Learn));
    });
}

async fn fetch(language: Language) -> Option<Words> {
    let address = super::built_file(&format!("words-{}", language.keyword()))?;
    let response: Response = JsFuture::from(window().fetch_with_str(&address)).await.ok()?.unchecked_into();
    let messages = JsFuture::from(response.text().ok().filter(|_| response.ok())?).await.ok()?.as_string()?;
    Some(Words::new(language, messages.leak()))
}

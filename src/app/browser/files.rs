//! Files coming in and going out.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

use crate::app::state::{Action, Contest, ContestAction, Source};
use crate::jobs::Text;
use crate::words::Label;

thread_local! {
    /// The contest page's files. The state has only their names, and the worker reads them itself.
    static OPENED: RefCell<[JsValue; 2]> = const { RefCell::new([JsValue::NULL, JsValue::NULL]) };
}

pub fn blob(content: &JsValue, media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_blob_sequence_and_options(&Array::of1(content), &options)
}

/// Takes a file as one of the contest page's texts.
pub fn open(which: Text, file: &Blob, name: String) -> Action {
    if file.size() > Contest::LARGEST_FILE as f64 {
        return Action::Fail(Label::FileTooLarge);
    }
    OPENED.with_borrow_mut(|opened| opened[which as usize] = file.into());
    Action::Contest(ContestAction::Set(which, Source::File { name, bytes: file.size() as usize }))
}

/// The contest page's texts, for the worker to read.
pub fn contest_texts(contest: &Contest) -> Vec<JsValue> {
    let text = |(index, source): (usize, &Source)| match source {
        Source::Text(text) => blob(&JsValue::from_str(text), "").map_or(JsValue::NULL, JsValue::from),
        Source::File { .. } => OPENED.with_borrow(|opened| opened[index].clone()),
    };
    contest.sources.iter().enumerate().map(text).collect()
}

pub fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(&blob(&Uint8Array::from(bytes), "application/octet-stream")?)?;
    download_url(name, &url)?;
    // Safari reads the address some time after the click.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}

pub fn download_url(name: &str, url: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(url);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}

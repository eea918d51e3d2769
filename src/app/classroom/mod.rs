//! The teacher's two pages: the sheet that goes out, and the results that come back.

mod kept;
pub mod results;
pub mod worksheet;

use yew::Html;

use crate::formats::{Link, Page, Sheet};

use super::commons::Memory;
use super::say;
use super::widgets::Ui;

/// The switch between them. Its message is the link to visit.
fn switch(ui: &Ui<Box<Link>>, is_on_results: bool) -> Html {
    let to = |label, page| ui.button(label, Box::new(Link::from(page)));
    let pages = [
        to(say::sheet(), Page::Worksheet(Sheet::default())).hook("sheet").pressed(!is_on_results),
        to(say::results(), Page::Results).hook("results").pressed(is_on_results),
    ];
    ui.segmented(say::classroom(), pages)
}

/// Every set that this browser knows, with its title: the one on the Sheet page, and then the kept ones.
fn known_sets(memory: &Memory) -> Vec<(String, Sheet)> {
    let kept = kept::Store::default().all(memory).into_iter().map(|(_, set)| (*set).clone());
    let set = |link: Link| match link.page {
        Page::Worksheet(sheet) if !sheet.puzzles.is_empty() => Some((link.title, sheet)),
        _ => None,
    };
    [worksheet::Worksheet::in_hand(memory)].into_iter().chain(kept).filter_map(set).collect()
}

/// A title's words as the start of a file's name, if it has any.
fn file_stem(title: &str) -> Option<String> {
    let words: Vec<_> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-").chars().take(60).collect())
}

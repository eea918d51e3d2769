use yew::prelude::*;

use crate::words::{Phrase, Words};

/// A line of pseudocode, with any tally of what it did in this step.
pub fn line(words: Words, indent: u8, code: Phrase, is_current: bool, tally: String) -> Html {
    html! {
        <p aria-current={is_current.then_some("step")} style={format!("--indent:{indent}")}>
            <code>{words.text(code)}</code><b>{words.text(tally)}</b>
        </p>
    }
}

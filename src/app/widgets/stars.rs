use yew::prelude::*;

use crate::Grade;
use crate::app::say;
use crate::words::Words;

/// A row of stars, with so many lit. The styles draw them.
pub fn stars(words: Words, earned: u8) -> Html {
    let label = words.say(&say::stars_of(earned.into(), Grade::MOST_STARS.into()));
    html! { <span class="stars" role="img" aria-label={label} data-lit={earned.to_string()} /> }
}

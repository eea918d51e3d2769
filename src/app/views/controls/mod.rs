//! Buttons and fields. Each is built in one place, which keeps them alike and the download small.

mod button;
mod fields;
mod icon;

pub use fields::Choice;
pub use icon::Icon;

use yew::prelude::*;

pub const fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// Several nodes as one. The inner functions here are compiled once, not once for each caller's types.
pub fn group(nodes: impl IntoIterator<Item = Html>) -> Html {
    fn of(nodes: &mut dyn Iterator<Item = Html>) -> Html {
        nodes.collect()
    }
    of(&mut nodes.into_iter())
}

pub fn row(class: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    fn of(class: &'static str, children: Html) -> Html {
        html! { <div {class}>{children}</div> }
    }
    of(class, group(children))
}

pub fn paragraph(class: &'static str, text: impl Into<AttrValue>) -> Html {
    fn of(class: &'static str, text: AttrValue) -> Html {
        html! { <p {class}>{text}</p> }
    }
    of(class, text.into())
}

//! Text, and the plainest ways to put nodes together.

use yew::prelude::*;

use crate::words::{Phrase, Words};

/// All text goes into the page this way. A browser's translator swaps text nodes for its own, after which a change to
/// the old node shows nowhere. So text is never changed: the element round it is replaced.
pub fn text(text: impl Into<AttrValue>) -> Html {
    let text = text.into();
    html! { <><span key={text.as_str()}>{text.clone()}</span></> }
}

/// Markup that `picture` or the worker drew. A user's text gets into it only through `picture::escape`.
pub fn drawn(svg: impl Into<AttrValue>) -> Html {
    Html::from_html_unchecked(svg.into())
}

/// Several nodes as one.
pub fn group(nodes: impl IntoIterator<Item = Html>) -> Html {
    nodes.into_iter().collect()
}

pub fn row(class: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    html! { <div {class}>{group(children)}</div> }
}

impl Words {
    /// A phrase for an attribute.
    pub fn label(self, phrase: Phrase) -> AttrValue {
        self.say(&phrase).into()
    }

    pub fn text(self, phrase: impl Into<Phrase>) -> Html {
        text(self.label(phrase.into()))
    }

    pub fn paragraph(self, class: &'static str, phrase: impl Into<Phrase>) -> Html {
        html! { <p {class}>{self.text(phrase)}</p> }
    }
}

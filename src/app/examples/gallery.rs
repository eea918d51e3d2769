use yew::prelude::*;

use crate::Kind;
use crate::app::puzzles;
use crate::app::widgets::{Ui, drawn, group, row};
use crate::formats::{Link, Mode};
use crate::picture::Theme;

use super::boards::{EXAMPLES, Example};
use super::say;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Its message is the link to open.
    pub ui: Ui<Box<Link>>,
    pub kind: Kind,
    pub mode: Mode,
}

#[component]
pub fn Gallery(Props { ui, kind, mode }: &Props) -> Html {
    let card = |example: &Example| {
        let picture = drawn(puzzles::unsolved(&example.puzzle()).diagram(Theme::Colour));
        ui.button((example.caption)(), Box::new(Link::to(example.puzzle(), *mode)))
            .picture(picture)
            .hook("example")
            .view()
    };
    let section = |(heading, samples)| {
        let examples = EXAMPLES.iter().filter(|example| example.kind == *kind && example.is_contest_sample == samples);
        html! { <section><h3>{ui.text(heading)}</h3>{row("gallery", examples.map(card))}</section> }
    };
    group([(say::showpieces(), false), (say::contest_samples(), true)].map(section))
}

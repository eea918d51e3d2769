use yew::prelude::*;

use crate::Kind;
use crate::app::puzzles;
use crate::app::widgets::{Ui, drawn, group, row};
use crate::formats::{Link, Mode};
use crate::picture::Theme;

use super::boards::{EXAMPLES, Example, Shelf};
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
        ui.button((example.caption)(), Box::new(example.link(*mode))).picture(picture).hook("example").view()
    };
    let heading = |example: &Example| match example.shelf {
        Shelf::Showpiece => say::showpieces(),
        Shelf::Search(_) => say::searches_at_work(),
        Shelf::ContestSample => say::contest_samples(),
    };
    let examples: Vec<_> = EXAMPLES.iter().filter(|example| example.kind == *kind).collect();
    let mut shelves: Vec<_> = examples.chunk_by(|a, b| heading(a) == heading(b)).collect();
    // A reader who is in Explain has come for the searches.
    if let Some(index) =
        shelves.iter().position(|shelf| *mode == Mode::Explain && matches!(shelf[0].shelf, Shelf::Search(_)))
    {
        shelves.swap(0, index);
    }
    let section = |shelf: &[&Example]| {
        html! { <section><h3>{ui.text(heading(shelf[0]))}</h3>{row("gallery", shelf.iter().copied().map(card))}</section> }
    };
    group(shelves.into_iter().map(section))
}

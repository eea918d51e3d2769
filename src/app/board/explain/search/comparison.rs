//! What each algorithm costs on this board, and what it finds.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::widgets::group;
use crate::formats::Topic;
use crate::runner::explain::{Algorithm, Ending, Summary};
use crate::words::{Phrase, Words};

use super::{names, say};

/// What a view may know of some searches' counts.
#[derive(Clone, PartialEq)]
pub enum Figures {
    Withheld,
    Coming,
    Known(Rc<[Summary]>),
}

impl Figures {
    pub fn get(&self, index: usize) -> Option<&Summary> {
        if let Self::Known(summaries) = self { summaries.get(index) } else { None }
    }

    pub fn steps(&self, index: usize) -> Phrase {
        match self.get(index) {
            Some(Summary { ending: Ending::Unfinished, expanded, .. }) => say::over_steps(*expanded),
            Some(summary) => say::step_count(summary.expanded),
            None if *self == Self::Withheld => "?".into(),
            None => "…".into(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ComparisonProps {
    pub words: Words,
    pub topic: Topic,
    /// In the order of [`Algorithm::ALL`].
    pub figures: Figures,
    pub fewest: usize,
}

#[component]
pub fn Comparison(&ComparisonProps { words, topic, ref figures, fewest }: &ComparisonProps) -> Html {
    let longest = (0..Algorithm::ALL.len()).filter_map(|index| Some(figures.get(index)?.expanded)).max().unwrap_or(0);
    let entry = |(index, algorithm): (usize, Algorithm)| {
        let summary = figures.get(index);
        let result = summary.map(|summary| match (summary.ending, summary.path.len()) {
            (Ending::Won, moves) if moves == fewest => ("good", say::the_fewest(moves)),
            (Ending::Won, moves) => ("bad", say::not_the_fewest(moves)),
            (Ending::Exhausted, _) => ("", say::no_solution()),
            (Ending::Unfinished, _) => ("", say::unfinished()),
        });
        let bar = format!("width:{}%", summary.map_or(0, |summary| 100 * summary.expanded / longest.max(1)));
        let is_current = topic == Topic::Search(algorithm);
        html! {
            <li aria-current={is_current.then_some("true")}>
                <b>{words.text(names::tab(Topic::Search(algorithm)))}</b>
                <i><i style={summary.map(|_| bar)} /></i>
                <p class="cost">
                    {words.text(figures.steps(index))}{words.text(" ")}
                    if let Some(summary) = summary { {words.text(say::holds(summary.peak))} }
                </p>
                if let Some((class, result)) = result { {words.paragraph(class, result)} }
            </li>
        }
    };
    html! {
        <ul class="comparison" aria-label={words.label(say::comparison())}>{group(Algorithm::ALL.into_iter().enumerate().map(entry))}</ul>
    }
}

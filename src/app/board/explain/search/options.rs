//! What the searches skip, and what they estimate by, with what each choice would cost.

use yew::prelude::*;

use crate::app::widgets::{Ui, group};
use crate::formats::Topic;
use crate::runner::explain::{Estimate, Search, Strategy};
use crate::words::Phrase;

use super::comparison::Figures;
use super::{names, say};

/// The search with each strategy, and then with each estimate if it uses one.
pub fn variants(search: Search) -> Vec<Search> {
    let estimates = Estimate::ALL.into_iter().filter(|_| search.algorithm.is_informed());
    let strategies = Strategy::ALL.map(|strategy| Search { strategy, ..search });
    strategies.into_iter().chain(estimates.map(|estimate| Search { estimate, ..search })).collect()
}

#[derive(PartialEq, Properties)]
pub struct OptionsProps {
    pub ui: Ui<Search>,
    pub search: Search,
    /// In the order of [`variants`].
    pub figures: Figures,
}

#[component]
pub fn Options(&OptionsProps { ref ui, search, ref figures }: &OptionsProps) -> Html {
    let mut choices = variants(search).into_iter().enumerate().map(|(index, variant)| {
        let (name, meaning) =
            if index < Strategy::ALL.len() { strategy(variant.strategy) } else { estimate(variant.estimate) };
        let words = html! { <><b>{ui.text(name)}</b><small>{ui.text(meaning)}</small></> };
        ui.button(figures.steps(index), variant).picture(words).pressed(variant == search).view()
    });
    let set = |name: Phrase, choices: Html| html! { <fieldset><legend>{ui.text(name)}</legend>{choices}</fieldset> };
    let strategies = group(choices.by_ref().take(Strategy::ALL.len()));
    html! {
        <div class="search-options">
            {set(say::what_to_skip(), strategies)}
            if search.algorithm.is_informed() { {set(say::which_estimate(), group(choices))} }
            {ui.paragraph("fine", say::steps_are_for(names::tab(Topic::Search(search.algorithm))))}
        </div>
    }
}

fn strategy(strategy: Strategy) -> (Phrase, Phrase) {
    match strategy {
        Strategy::Everything => (say::strategy_everything(), say::everything_meaning()),
        Strategy::SkipRepeats => (say::strategy_repeats(), say::repeats_meaning()),
        Strategy::Deadlines => (say::strategy_deadlines(), say::deadlines_meaning()),
    }
}

fn estimate(estimate: Estimate) -> (Phrase, Phrase) {
    match estimate {
        Estimate::Reach => (say::estimate_reach(), say::reach_meaning()),
        Estimate::Pawns => (say::estimate_pawns(), say::pawns_meaning()),
    }
}

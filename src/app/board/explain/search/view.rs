use yew::prelude::*;

use crate::Analysis;
use crate::app::board::parts::Parts;
use crate::app::puzzles::{self, runner};
use crate::app::widgets::{Icon, Ui, group, row};
use crate::formats::{Keyword, Topic};
use crate::runner::explain::{Algorithm, Search};
use crate::words::{Phrase, Words};

use super::comparison::{Comparison, Figures};
use super::options::Options;
use super::{Counts, Msg, Searches, Shown, layers, names, pseudocode, race, say, stage};

impl Counts {
    fn figures(&self, answer: Option<&Analysis>) -> Figures {
        match self {
            _ if answer.is_none() => Figures::Withheld,
            Self::Coming { .. } | Self::Missing => Figures::Coming,
            Self::Known(summaries) => Figures::Known(summaries.clone()),
        }
    }
}

impl Searches {
    /// The name of the player's longer stride.
    pub fn stride(&self) -> Phrase {
        match self.topic {
            Topic::Search(Algorithm::BreadthFirst) => say::finish_layer(),
            Topic::Search(Algorithm::Deepening) => say::finish_pass(),
            Topic::Search(Algorithm::DepthFirst | Algorithm::Greedy | Algorithm::AStar) | Topic::Layers => {
                say::to_the_end()
            }
            Topic::AllAtOnce => say::next_finish(),
        }
    }

    pub fn view(&self, ui: &Ui<Msg>, step: usize, answer: Option<&Analysis>, player: Html) -> Parts {
        let mut parts = match &self.shown {
            Shown::Coming { .. } => self.opening(ui.words, Html::default(), player),
            Shown::Missing => {
                self.opening(ui.words, ui.button(say::search_again(), Msg::Choose(self.topic)).view(), player)
            }
            Shown::Single(single) => single.view(&ui.map(Msg::Single), step, answer, player),
            Shown::Race(race) => race.view(&ui.map(Msg::FollowLane), step, answer, player),
            Shown::Layers(solving) => solving.view(&ui.map(Msg::GoTo), step, answer, player),
        };
        let (figures, fewest) = (self.comparison.figures(answer), answer.map_or(0, puzzles::steps));
        parts.tabs = html! { <Tabs ui={ui.map(Msg::Choose)} topic={self.topic} /> };
        parts.beside_details = group([self.options(ui, answer), parts.beside_details]);
        parts.footer =
            html! { <>{parts.footer}<Comparison words={ui.words} topic={self.topic} {figures} {fewest} /></> };
        parts
    }

    /// What the first step will show, so that nothing flickers when it comes.
    fn opening(&self, words: Words, drawing: Html, player: Html) -> Parts {
        let code = |algorithm| pseudocode::view(words, self.search(algorithm), None);
        let (story, footer) = match self.topic {
            Topic::Search(algorithm) => (names::introduction(algorithm), code(algorithm)),
            Topic::AllAtOnce => (race::introduction(), code(Algorithm::default())),
            Topic::Layers => (layers::introduction(), layers::pseudocode(words, 0)),
        };
        let controls = stage::view("stage empty", drawing, player, Html::default());
        Parts { controls, footer, ..Parts::new(runner::after(&self.start, &[]), story) }
    }

    fn options(&self, ui: &Ui<Msg>, answer: Option<&Analysis>) -> Html {
        let Some(search) = self.tuned() else { return Html::default() };
        let is_open = self.options.is_some();
        html! {
            <div class="tuning">
                {ui.button(say::search_options(), Msg::ShowOptions(!is_open)).icon(Icon::Down).class("quiet unfolds").hook("options").expanded(is_open)}
                if let Some(counts) = &self.options {
                    <Options ui={ui.map(|search: Search| Msg::SetOptions(search.strategy, search.estimate))} {search} figures={counts.figures(answer)} />
                }
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct TabsProps {
    ui: Ui<Topic>,
    topic: Topic,
}

#[component]
fn Tabs(TabsProps { ui, topic: current }: &TabsProps) -> Html {
    let topics = Algorithm::ALL.map(Topic::Search).into_iter().chain([Topic::AllAtOnce, Topic::Layers]);
    let tab = |topic: Topic| ui.button(names::tab(topic), topic).hook(topic.keyword()).pressed(topic == *current);
    row("topics", [ui.segmented(say::algorithm(), topics.map(tab))])
}

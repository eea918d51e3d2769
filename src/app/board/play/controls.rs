//! Play's buttons: what to do next, and the ways back.

use yew::Html;

use crate::app::board::parts::Surround;
use crate::app::widgets::{Button, Icon, Ui, group, row};

use super::game::{Game, GameState};
use super::hints::{Advice, Hints};
use super::{Aid, Msg, Play, Terms, say};

fn buttons(class: &'static str, buttons: impl IntoIterator<Item = Button>) -> Html {
    row(class, buttons.into_iter().map(Button::view))
}

impl Play {
    pub(super) fn buttons(&self, ui: &Ui<Msg>, surround: Surround, terms: Terms) -> Html {
        let is_over = self.is_won() || self.viewer().is_some();
        if is_over && surround != Surround::Presenting {
            return self.ways_on(ui, surround, terms);
        }
        let (mut choices, ways_back) = (self.choices(ui), self.ways_back(ui, surround));
        // Hint alone needs no row of its own, which a phone has no room for.
        if choices.len() == 1 && self.game.state() == GameState::Playing {
            choices.extend(ways_back);
            return buttons("row choices one-row", choices);
        }
        group([buttons("row choices", choices), buttons("row ways-back", ways_back.map(|it| it.class("quiet")))])
    }

    fn choices(&self, ui: &Ui<Msg>) -> Vec<Button> {
        let hints = if let Aid::Hints(hints) = &self.aid { Some(hints) } else { None };
        let rewind = ui.button(say::rewind(), Msg::Rewind).hook("rewind").class("primary");
        let keep_trying = ui.button(say::keep_trying(), Msg::Undo).hook("keep-trying").class("primary");
        let hint = ui.button(say::hint(), Msg::Hint).hook("hint").enabled(hints.is_none_or(Hints::has_more));
        let must_go_back = hints.is_some_and(|hints| hints.advice() == Advice::Rewind);
        match (&self.game, self.game.state()) {
            _ if self.viewer().is_some() => Vec::new(),
            (_, GameState::Won | GameState::Blank) => Vec::new(),
            (Game::Chase(_), GameState::Playing) if must_go_back => vec![hint, rewind],
            (Game::Chase(chase), GameState::Playing) if chase.par(self.par).is_some() => vec![hint],
            (Game::Chase(_), GameState::Playing) => {
                vec![hint, ui.button(say::cannot_be_done(), Msg::Submit).hook("impossible")]
            }
            (Game::Chase(_), GameState::Lost) if !self.game.attempt().squares.is_empty() => vec![rewind],
            (Game::Marking(_), GameState::Playing) => {
                vec![hint, ui.button(say::check(), Msg::Submit).hook("check").class("primary")]
            }
            (Game::Chase(_) | Game::Marking(_), GameState::Lost) => vec![keep_trying],
        }
    }

    fn ways_back(&self, ui: &Ui<Msg>, surround: Surround) -> [Button; 3] {
        let solution = match surround {
            Surround::Presenting => ui.button(say::reveal(), Msg::ShowSolution).hook("reveal"),
            Surround::App | Surround::Embedded => ui.button(say::give_up(), Msg::GiveUp).hook("give-up"),
        };
        let is_astray = matches!(&self.game, Game::Chase(chase) if chase.missed_par(self.par).is_some());
        [
            ui.button(say::undo(), Msg::Undo)
                .class(if is_astray { "primary" } else { "" })
                .hook("undo")
                .enabled(self.has_begun()),
            ui.button(say::restart(), Msg::Restart).hook("restart").enabled(self.has_begun()),
            solution.class("quiet").enabled(self.viewer().is_none()),
        ]
    }

    /// The end screen's. An embedded board has nothing to go on to, short of a set's next puzzle.
    fn ways_on(&self, ui: &Ui<Msg>, surround: Surround, terms: Terms) -> Html {
        let next = ui.button(say::next_puzzle(), Msg::Next).icon(Icon::Right).hook("next-puzzle").class("primary next");
        let has_better_way =
            self.viewer().is_none() && matches!(&self.game, Game::Chase(chase) if chase.is_roundabout());
        let others = [
            Some(ui.button(say::share_result(), Msg::CopyResult(ui.words)).hook("share-result")),
            Some(ui.button(say::try_again(), Msg::Restart).hook("restart")),
            has_better_way.then(|| ui.button(say::show_solution(), Msg::ShowSolution).hook("give-up")),
        ];
        let next = (surround == Surround::App || terms.is_in_set).then_some(next);
        group([buttons("row choices", next), buttons("row choices", others.into_iter().flatten())])
    }
}

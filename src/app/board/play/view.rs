use yew::prelude::*;

use crate::Recipe;
use crate::app::board::new_puzzle;
use crate::app::board::parts::{Parts, Subject, Surround};
use crate::app::puzzles;
use crate::app::widgets::{Button, Ui, group, row};

use super::attempt::Standing;
use super::game::Game;
use super::hints::{Advice, Hints};
use super::{Aid, Msg, Play, say};

impl Play {
    pub fn view(&self, ui: &Ui<Msg>, subject: &Subject) -> Parts {
        let (mut parts, choices) = match (&self.aid, subject.answer) {
            (Aid::Solution(viewer), Some(answer)) => (viewer.view(&ui.map(Msg::Answer), answer), Vec::new()),
            (Aid::Hints(hints), answer) => {
                (with_hints(ui, self.game.parts(answer), hints), self.choices(ui, Some(hints)))
            }
            (Aid::Nothing | Aid::Solution(_), answer) => (self.game.parts(answer), self.choices(ui, None)),
        };
        parts.outcome = Some(match self.game.standing() {
            Standing::Won => "won",
            Standing::Playing if self.viewer().is_none() => "playing",
            Standing::Playing | Standing::Lost => "lost",
        });
        let choices = row("row choices", choices.into_iter().map(Button::view));
        parts.controls = group([parts.controls, choices, self.ways_back(ui, subject.surround)]);
        if subject.surround != Surround::Presenting {
            parts.footer = self.footer(ui, subject);
        }
        parts
    }

    fn choices(&self, ui: &Ui<Msg>, hints: Option<&Hints>) -> Vec<Button> {
        let rewind = ui.button(say::rewind(), Msg::Rewind).hook("rewind").class("primary");
        let keep_trying = ui.button(say::keep_trying(), Msg::Undo).hook("keep-trying").class("primary");
        let hint = ui.button(if hints.is_some() { say::next_hint() } else { say::hint() }, Msg::Hint);
        let hint = hint.hook("hint").enabled(hints.is_none_or(Hints::has_more));
        let (must_go_back, has_moved) =
            (hints.is_some_and(|it| it.advice() == Advice::Rewind), !self.attempt().squares.is_empty());
        match (&self.game, self.game.standing()) {
            (_, Standing::Won) => Vec::new(),
            (Game::Chase(_), Standing::Playing) if must_go_back => vec![hint, rewind],
            (Game::Chase(_), Standing::Playing) => {
                vec![hint, ui.button(say::cannot_be_done(), Msg::Submit).hook("impossible")]
            }
            (Game::Chase(_), Standing::Lost) if has_moved => vec![rewind],
            (Game::Marking(_), Standing::Playing) => {
                vec![hint, ui.button(say::check(), Msg::Submit).hook("check").class("primary")]
            }
            (Game::Chase(_) | Game::Marking(_), Standing::Lost) => vec![keep_trying],
        }
    }

    fn ways_back(&self, ui: &Ui<Msg>, surround: Surround) -> Html {
        let solution = match surround {
            Surround::Presenting => ui.button(say::reveal(), Msg::ShowSolution).hook("reveal"),
            _ if self.is_won() => ui.button(say::show_solution(), Msg::ShowSolution).hook("give-up"),
            Surround::App | Surround::Embedded => ui.button(say::give_up(), Msg::GiveUp).hook("give-up"),
        };
        let buttons = [
            ui.button(say::undo(), Msg::Undo).hook("undo").enabled(self.has_begun()),
            ui.button(say::restart(), Msg::Restart).hook("restart").enabled(self.has_begun()),
            solution.enabled(self.viewer().is_none()),
        ];
        row("row ways-back", buttons.map(|button| button.class("quiet").view()))
    }

    fn footer(&self, ui: &Ui<Msg>, subject: &Subject) -> Html {
        let is_playing = self.game.standing() == Standing::Playing && self.viewer().is_none();
        let how = match self.game {
            Game::Chase(_) => say::how_to_play_runner(),
            Game::Marking(_) => say::how_to_play_chess2(),
        };
        let help = [puzzles::brief(subject.puzzle)].into_iter().chain(is_playing.then_some(how));
        html! {
            <>
                {row("help", help.map(|phrase| ui.paragraph("", phrase)))}
                if subject.surround == Surround::App && subject.desk.is_some() {
                    <Another ui={ui.clone()} recipe={self.recipe} is_next_step={subject.answer.is_some()} />
                }
            </>
        }
    }
}

fn with_hints(ui: &Ui<Msg>, mut parts: Parts, hints: &Hints) -> Parts {
    parts.scene.marks.extend(hints.shown().iter().flat_map(|hint| hint.marks.clone()));
    parts.story.spoken = hints.shown().last().map(|hint| vec![hint.text.clone()]);
    Parts { controls: row("hints", hints.shown().iter().map(|hint| ui.paragraph("", hint.text.clone()))), ..parts }
}

#[derive(PartialEq, Properties)]
struct AnotherProps {
    ui: Ui<Msg>,
    recipe: Recipe,
    is_next_step: bool,
}

#[component]
fn Another(AnotherProps { ui, recipe, is_next_step }: &AnotherProps) -> Html {
    let new = ui.button(say::new_puzzle(), Msg::NewPuzzle(new_puzzle::Msg::Make(*recipe))).hook("new");
    let fields = row("row", puzzles::recipe_fields(&ui.map(Msg::SetRecipe), *recipe));
    row("footer", [fields, new.class(if *is_next_step { "primary" } else { "" }).view()])
}

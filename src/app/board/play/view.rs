use yew::prelude::*;

use crate::app::board::parts::{Parts, Subject, Surround};
use crate::app::commons::Commons;
use crate::app::puzzles::{self, runner};
use crate::app::widgets::{Ui, group, row, stars};
use crate::words::Phrase;
use crate::{Analysis, Grade, Recipe};

use super::game::{Game, GameState};
use super::hints::Hints;
use super::{Aid, Msg, Play, Terms, result, say};

impl Play {
    pub fn view(&self, ui: &Ui<Msg>, subject: &Subject, terms: Terms, commons: &Commons) -> Parts {
        let mut parts = match (self.viewer(), subject.answer) {
            (Some(viewer), Some(answer)) => viewer.view(&ui.map(Msg::Answer), answer),
            (_, answer) => self.game.parts(answer, self.par),
        };
        // "Wins in 6 moves" would read as the player's own win.
        if let (Some(_), Some(Analysis::Wins(_, solutions))) = (self.viewer(), subject.answer) {
            parts.story.headline = say::the_answer_is(solutions.moves());
        }
        if subject.surround != Surround::Presenting {
            parts.footer = self.footer(ui, subject, terms, commons);
        }
        parts.outcome = match self.game.state() {
            GameState::Blank => return parts,
            GameState::Won => Some("won"),
            GameState::Playing if self.viewer().is_none() => Some("playing"),
            GameState::Playing | GameState::Lost => Some("lost"),
        };
        match (&self.aid, self.game.state()) {
            (Aid::Solution(_), _) => {}
            (_, GameState::Won) if subject.surround == Surround::Presenting => {}
            (_, GameState::Won) => self.add_stars(&mut parts, ui, subject, terms, commons),
            (_, GameState::Lost) => parts.controls = self.mistakes(ui),
            (Aid::Hints(hints), _) => {
                self.add_status(&mut parts, ui, subject, terms);
                add_hints(&mut parts, ui, hints);
            }
            (Aid::Nothing, _) => self.add_status(&mut parts, ui, subject, terms),
        }
        parts.controls = group([parts.controls, self.buttons(ui, subject.surround, terms), self.shared(ui, commons)]);
        parts
    }

    fn add_status(&self, parts: &mut Parts, ui: &Ui<Msg>, subject: &Subject, terms: Terms) {
        let status = match &self.game {
            Game::Marking(marking) => vec![ui.paragraph("", marking.count())],
            Game::Chase(chase) => {
                let shows = subject.settings.next_squares.unwrap_or(terms.shows_next_squares);
                if shows {
                    runner::mark_next_squares(&mut parts.scene, &chase.now());
                }
                let choice = ui.checkbox(say::show_next_squares(), shows, Msg::ShowNextSquares(!shows));
                vec![ui.paragraph("", chase.move_number(self.par)), choice]
            }
        };
        parts.controls = row("status", status);
    }

    fn add_stars(&self, parts: &mut Parts, ui: &Ui<Msg>, subject: &Subject, terms: Terms, commons: &Commons) {
        let attempt = self.attempt(subject.puzzle, terms, commons);
        let earned = attempt.grade(subject.puzzle).stars();
        let how = result::how_it_went(attempt.help, terms, commons);
        let spoken = [parts.story.speech(), say::stars_of(earned.into(), Grade::MOST_STARS.into()).sentence()];
        parts.story.spoken = Some(spoken.into());
        parts.story.details.push(how);
        parts.beside_details =
            html! { <div class="earned" data-stars={earned.to_string()}>{stars(ui.words, earned)}</div> };
    }

    fn mistakes(&self, ui: &Ui<Msg>) -> Html {
        let Game::Marking(marking) = &self.game else { return Html::default() };
        let item = |mistake| html! { <li>{ui.text(mistake)}</li> };
        html! { <ul class="mistakes">{group(marking.mistakes_in_words().into_iter().map(item))}</ul> }
    }

    fn shared(&self, ui: &Ui<Msg>, commons: &Commons) -> Html {
        let Some(text) = &self.shared else { return Html::default() };
        html! {
            <div class="shared-result">
                <output id={result::ID} data-output="result" translate="no">{ui.text(text.as_str())}</output>
                if commons.site.has_share_sheet { {ui.button(say::send_result(), Msg::SendResult).hook("send-result")} }
            </div>
        }
    }

    fn footer(&self, ui: &Ui<Msg>, subject: &Subject, terms: Terms, commons: &Commons) -> Html {
        let how = match self.game {
            Game::Chase(_) => say::how_to_play_runner(),
            Game::Marking(_) => say::how_to_play_chess2(),
        };
        let is_playing = self.game.state() == GameState::Playing && self.viewer().is_none();
        let help: Vec<Phrase> = if is_playing { vec![puzzles::brief(subject.puzzle), how] } else { Vec::new() };
        html! {
            <>
                {row("help", help.into_iter().map(|phrase| ui.paragraph("", phrase)))}
                if subject.surround == Surround::App && !terms.is_in_set && terms.day.is_none() {
                    <Another ui={ui.clone()} recipe={self.next_recipe(subject.puzzle, commons)} />
                }
            </>
        }
    }
}

fn add_hints(parts: &mut Parts, ui: &Ui<Msg>, hints: &Hints) {
    parts.scene.marks.extend(hints.shown().iter().flat_map(|hint| hint.marks.clone()));
    parts.story.spoken = hints.shown().last().map(|hint| vec![hint.text.clone()]);
    let hints = row("hints", hints.shown().iter().map(|hint| ui.paragraph("", hint.text.clone())));
    parts.controls = group([hints, std::mem::take(&mut parts.controls)]);
}

#[derive(PartialEq, Properties)]
struct AnotherProps {
    ui: Ui<Msg>,
    recipe: Recipe,
}

#[component]
fn Another(AnotherProps { ui, recipe }: &AnotherProps) -> Html {
    let fields = row("row", puzzles::recipe_fields(&ui.map(Msg::SetRecipe), *recipe));
    row("footer", [fields, ui.button(say::new_puzzle(), Msg::Next).hook("new").view()])
}

//! Play: the hints and the player's choices, and the way to a new puzzle.

use yew::prelude::*;

use crate::app::state::{Action, Attempt, Hint, Standing};
use crate::app::story::Story;
use crate::board::{Piece, Size};
use crate::words::{Label, Phrase};
use crate::{Kind, Level, Recipe};

use super::Ui;
use super::controls::{Choice, group, paragraph, row};

pub fn controls(ui: &Ui, story: &Story) -> Html {
    let (attempt, is_runner) = (&ui.attempt, ui.puzzle().kind() == Kind::Runner);
    let has_drawn = ui.presentation.as_ref().is_some_and(|presentation| presentation.drawings.can_undo());
    let has_begun = !attempt.squares.is_empty() || attempt.submitted || attempt.gave_up;
    let rewind = ui.button(Label::Rewind, Action::Rewind).hook("rewind").class("primary");
    let choices = match ui.standing() {
        _ if attempt.gave_up => Vec::new(),
        Standing::Playing => {
            let hint =
                ui.button(if attempt.hints == 0 { Label::Hint } else { Label::NextHint }, Action::Hint).hook("hint");
            let hopeless = has_begun && matches!(ui.hint(), Some(Hint::Hopeless(_)));
            let verdict = match is_runner {
                true if hopeless => rewind,
                true => ui.button(Label::CannotBeDone, Action::Submit).hook("impossible"),
                false => ui.button(Label::Check, Action::Submit).hook("check").class("primary"),
            };
            vec![hint.enabled(attempt.hints < Attempt::ALL_HINTS).view(), verdict.view()]
        }
        Standing::Lost if attempt.submitted && (!is_runner || attempt.squares.is_empty()) => {
            vec![ui.button(Label::KeepTrying, Action::Undo).class("primary").view()]
        }
        Standing::Lost => vec![rewind.view()],
        Standing::Won => Vec::new(),
    };
    let give_up =
        ui.button(if ui.standing() == Standing::Won { Label::ShowSolution } else { Label::GiveUp }, Action::GiveUp);
    let hook = if ui.presentation.is_some() { "reveal" } else { "give-up" };
    let ways_back = vec![
        ui.button(Label::Undo, Action::Undo).hook("undo").class("quiet").enabled(has_begun || has_drawn).view(),
        ui.button(Label::Restart, Action::Restart).hook("restart").class("quiet").enabled(has_begun).view(),
        give_up.hook(hook).class("quiet").enabled(!attempt.gave_up).view(),
    ];
    let hints = if attempt.gave_up { &[][..] } else { &story.asides };
    group([
        row("hints", hints.iter().map(|hint| paragraph("", ui.say(hint)))),
        row("row choices", choices),
        row("row ways-back", ways_back),
    ])
}

/// Selects for a recipe's size, level and hunter.
pub fn recipe_fields(ui: &Ui, recipe: Recipe, set: fn(Recipe) -> Action) -> Vec<Html> {
    let choice = |text: String, changed: Recipe| -> Choice { (text, changed == recipe, set(changed)) };
    let sizes = Size::ALL.map(|size| choice(size.to_string(), Recipe { size, ..recipe }));
    let levels = Level::ALL.map(|level| choice(ui.t(Label::of_level(level)).into(), Recipe { level, ..recipe }));
    let hunters = Piece::FIGURES.map(|hunter| choice(ui.piece(hunter), Recipe { hunter, ..recipe }));
    let mut fields = vec![ui.select(Label::Size, sizes.into()), ui.select(Label::Level, levels.into())];
    if recipe.kind == Kind::Runner {
        fields.push(ui.select(Label::HunterField, hunters.into()));
    }
    fields
}

pub fn footer(ui: &Ui) -> Html {
    if ui.presentation.is_some() {
        return Html::default();
    }
    let (rule, how) = match ui.hunter() {
        Some((_, piece)) => (Phrase::RunnerBrief(piece), Label::HowToPlayRunner),
        None => (Label::Chess2Brief.into(), Label::HowToPlayChess2),
    };
    let how = if ui.standing() == Standing::Playing { ui.t(how) } else { "" };
    let new =
        ui.button(Label::NewPuzzle, Action::New).hook("new").class(if ui.is_mid_challenge() { "" } else { "primary" });
    html! {
        <>
            {row("help", [paragraph("", ui.say(&rule)), paragraph("", how)])}
            if !ui.embed && !ui.shows_worksheet() {
                {row("footer", [row("row", recipe_fields(ui, ui.recipe, Action::SetRecipe)), new.view()])}
            }
        </>
    }
}

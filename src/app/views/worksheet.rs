//! The worksheet page: the settings, and the pages as they will print.

use yew::prelude::*;

use crate::app::browser::address;
use crate::app::state::{Action, Worksheet, WorksheetAction as Change};
use crate::formats::{Mode, Sheet};
use crate::words::Label;
use crate::{Kind, Recipe};

use super::controls::{Choice, Icon, paragraph, row};
use super::{Ui, paper, play};

fn counts(most: usize, current: usize, change: fn(usize) -> Change) -> Vec<Choice> {
    (current.min(1)..=most.max(current))
        .map(|count| (count.to_string(), count == current, Action::Worksheet(change(count))))
        .collect()
}

pub fn view(ui: &Ui) -> Html {
    let (worksheet, recipe) = (&ui.worksheet, ui.worksheet.recipe);
    let (count, versions) = worksheet.shape();
    let button = |label, change| ui.button(label, Action::Worksheet(change));
    let set_recipe = |recipe| Action::Worksheet(Change::SetRecipe(recipe));
    let kinds = Kind::ALL.map(|kind| (kind.name().into(), kind == recipe.kind, set_recipe(Recipe { kind, ..recipe })));
    let mut fields = vec![ui.select(Label::Puzzle, kinds.into())];
    fields.extend(play::recipe_fields(ui, recipe, set_recipe));
    fields.push(ui.select(Label::PuzzlesEach, counts(Worksheet::MOST_PUZZLES, count, Change::SetCount)));
    fields.push(ui.select(Label::Versions, counts(Sheet::MOST_VERSIONS, versions, Change::SetVersions)));
    if worksheet.sheet().versions > 1 {
        fields.push(ui.select(
            Label::Preview,
            counts(worksheet.sheet().versions, worksheet.version + 1, |number| Change::Preview(number - 1)),
        ));
    }
    let has_puzzles = worksheet.progress().is_none() && count > 0;
    let is_ready = has_puzzles && ui.finding().is_some() && worksheet.laid_out >= versions;
    let first = worksheet.version * count;
    let uses = vec![
        button(Label::Print, Change::Print).hook("print").class("primary").enabled(is_ready).view(),
        ui.button(Label::Present, Action::PresentLesson(first)).hook("present").enabled(has_puzzles).view(),
        ui.button(Label::Play, Action::OpenLesson(first, Mode::Play)).hook("play-lesson").enabled(has_puzzles).view(),
    ];
    let changes = vec![
        button(Label::NewPuzzles, Change::SetRecipe(recipe)).icon(Icon::Again).hook("new").view(),
        button(Label::Undo, Change::Undo)
            .only_icon(Icon::Undo)
            .hook("undo")
            .class("quiet")
            .enabled(worksheet.can_undo())
            .view(),
        button(Label::Redo, Change::Redo)
            .only_icon(Icon::Redo)
            .hook("redo")
            .class("quiet")
            .enabled(worksheet.can_redo())
            .view(),
    ];
    let toggle_key = Action::Worksheet(Change::PrintKey(!worksheet.prints_key));
    html! {
        <main class="worksheet">
            <div class="card settings">
                <h1 id="headline" tabindex="-1">{ui.t(Label::Worksheets)}</h1>
                {ui.title_field()}
                {row("pairs", fields)}
                {row("row", changes)}
                {ui.field(Label::OwnBoards, ui.board_field(String::new()))}
                {row("row", [
                    ui.button(Label::Add, Action::Enter).hook("add").enabled(ui.draft.is_some()).view(),
                    button(Label::AddCurrentBoard, Change::AddCurrentBoard).hook("add-current").view(),
                ])}
                {ui.checkbox(Label::PrintKey, worksheet.prints_key, toggle_key)}
                {row("row choices", uses)}
                if count > 0 && !is_ready { {ui.progress(Label::Making, worksheet.progress().unwrap_or(100))} }
                if address::is_local() { {paragraph("fine", ui.t(Label::LocalAddress))} }
            </div>
            {paper::view(ui)}
        </main>
    }
}

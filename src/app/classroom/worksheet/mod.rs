//! The Sheet page: putting a set together, and the pages that it prints on.

mod adding;
mod drafts;
mod editor;
mod form;
mod homework;
mod key;
mod layout;
mod links;
mod making;
mod measure;
mod paper;
mod plan;
mod room;
mod say;
#[cfg(test)]
mod tests;
mod view;

use crate::app::commons::{Cx, Effect, Key, Outgoing, Press, Task};
use crate::app::entry::Entry;
use crate::app::widgets::Typing;
use crate::formats::{Link, Mode, Sheet, View};
use crate::{Puzzle, Recipe};

use super::kept::{self, KeptSets};
use drafts::{Draft, Drafts};
use editor::Editor;
use layout::Layout;
use plan::Plan;

/// As many as fit on a page.
const USUAL_COUNT: usize = 6;

pub struct Worksheet {
    drafts: Drafts,
    recipe: Recipe,
    /// What the sheet will be once the worker has filled the gaps.
    making: Option<(Plan, Task)>,
    layout: Layout,
    editor: Option<Editor>,
    /// The place of the puzzle that the mouse is carrying.
    dragged: Option<usize>,
    kept: KeptSets,
    shows_homework: bool,
    entry: Entry,
    desk_board: Option<Puzzle>,
}

#[derive(Clone)]
pub enum Msg {
    /// These three make all generated puzzles anew.
    SetRecipe(Recipe),
    NearMisses(bool),
    New,
    SetCount(usize),
    SetVersions(usize),
    Replace(usize),
    Remove(usize),
    Drag(Option<usize>),
    Drop(usize),
    Edit(usize),
    Editor(editor::Msg),
    Typing(Typing),
    AddEditorsBoard,
    Made(Option<Vec<Puzzle>>),
    Empty,
    Kept(kept::Msg),
    Undo,
    Redo,
    Title(String),
    Preview(usize),
    PrintKey(bool),
    Layout(layout::Msg),
    RetryCodes,
    ShowHomework(bool),
    CopyHomework(String),
    Print,
    Present,
    Play,
    Visit(Box<Link>),
}

impl Worksheet {
    fn sheet(&self) -> &Sheet {
        &self.drafts.now().sheet
    }

    pub fn title(&self) -> &str {
        &self.drafts.now().title
    }

    pub fn set_title(&mut self, title: String) {
        self.drafts.set_title(&title);
    }

    pub const fn key(press: Press) -> Option<Msg> {
        match press.key {
            Key::Undo => Some(Msg::Undo),
            Key::Redo => Some(Msg::Redo),
            _ => None,
        }
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        let version = self.drafts.version;
        match message {
            Msg::SetRecipe(recipe) => {
                self.recipe = recipe;
                self.remake(|_| {}, cx);
            }
            Msg::NearMisses(has) => match self.own_impossible_place(cx).filter(|_| !has) {
                Some(place) => cx.fail(say::own_board_is_impossible(place + 1)),
                None => self.remake(|plan| plan.has_near_misses = has, cx),
            },
            Msg::New => self.remake(
                |plan| plan.set_count(if plan.places.is_empty() { USUAL_COUNT } else { plan.places.len() }),
                cx,
            ),
            Msg::SetCount(count) => self.replan(|plan| plan.set_count(count), cx),
            Msg::SetVersions(count) => self.replan(|plan| plan.set_versions(count), cx),
            Msg::Replace(place) => self.replan(|plan| plan.replace(place, version), cx),
            Msg::Remove(place) => self.replan(|plan| plan.remove(place, version), cx),
            Msg::Drag(place) => self.dragged = place,
            Msg::Drop(to) => {
                if let Some(from) = self.dragged.take() {
                    self.replan(|plan| plan.reorder(from, to), cx);
                }
            }
            Msg::Edit(place) => self.editor = (place < self.sheet().per_version()).then(|| Editor::at(place)),
            Msg::Editor(message) => self.edit(message, cx),
            Msg::Typing(typing) => {
                if let Some(link) = self.entry.update(typing, self.recipe.kind, cx) {
                    self.add(&link, cx);
                }
            }
            Msg::AddEditorsBoard => {
                if let Some(puzzle) = self.desk_board.clone() {
                    self.add(&Link::to(puzzle, Mode::Build), cx);
                }
            }
            Msg::Made(puzzles) => match self.making.take().zip(puzzles) {
                Some(((plan, _), puzzles)) => self.finish(&plan, puzzles, cx),
                None => self.sheet_changed(cx),
            },
            Msg::Empty => {
                self.step(|drafts| drafts.open(Draft::default()), cx);
                cx.tell_with_undo(say::set_emptied(), Msg::Undo);
            }
            Msg::Kept(message) => {
                let wanted = self.kept.update(message, &self.drafts.now().link(), &mut cx.map(Msg::Kept));
                if let Some(draft) = wanted.as_ref().and_then(Draft::of) {
                    self.step(|drafts| drafts.open(draft), cx);
                }
            }
            // The change that is still being made is the one to undo.
            Msg::Undo if self.making.is_some() => self.sheet_changed(cx),
            Msg::Undo => self.step(|drafts| drafts.history.undo(), cx),
            Msg::Redo => self.step(|drafts| drafts.history.redo(), cx),
            Msg::Title(title) => self.set_title(title),
            Msg::Preview(version) => self.drafts.version = version.min(self.sheet().versions - 1),
            Msg::PrintKey(prints) => {
                self.drafts.prints_key = prints;
                self.sheet().puzzles.iter().filter(|_| prints).for_each(|puzzle| cx.secrets.reveal(puzzle));
            }
            Msg::Layout(message) => self.layout.update(message, &mut cx.map(Msg::Layout)),
            Msg::RetryCodes => self.layout.start(&mut cx.map(Msg::Layout)),
            Msg::ShowHomework(shows) => {
                self.shows_homework = shows;
                cx.effect(Effect::ScrollTo("[data-action=copy-homework]"));
            }
            Msg::CopyHomework(text) => homework::copy(text, cx),
            Msg::Print => cx.effect(Effect::Print),
            Msg::Present => {
                self.go_through(self.presenting(), cx);
                cx.effect(Effect::Fullscreen(true));
            }
            Msg::Play => self.go_through(View { mode: Mode::Play, ..View::default() }, cx),
            Msg::Visit(link) => cx.ask(Outgoing::Visit(*link)),
        }
    }

    /// Goes to another draft.
    fn step(&mut self, step: impl FnOnce(&mut Drafts), cx: &mut Cx<Msg>) {
        step(&mut self.drafts);
        self.editor = None;
        self.sheet_changed(cx);
    }
}

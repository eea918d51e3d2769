//! The worksheet page: choosing puzzles, and the pages that they print on.

mod layout;
mod links;
mod making;
mod paper;
mod plan;
mod say;
mod view;

use crate::app::commons::{Cx, Effect, History, Key, Press, Task};
use crate::app::entry::Entry;
use crate::app::problems;
use crate::app::widgets::Typing;
use crate::formats::{LinkError, Mode, Page, Sheet, View};
use crate::{Puzzle, Recipe};

use layout::Layout;
use plan::Plan;

/// As many as fit on a page.
const USUAL_COUNT: usize = 6;

pub struct Worksheet {
    history: History<Sheet>,
    title: String,
    recipe: Recipe,
    /// The version in the preview.
    version: usize,
    prints_key: bool,
    /// What the sheet will be once the worker has filled the gaps.
    making: Option<(Plan, Task)>,
    layout: Layout,
    entry: Entry,
    editors_board: Option<Puzzle>,
}

#[derive(Clone)]
pub enum Msg {
    /// Makes all generated puzzles anew.
    SetRecipe(Recipe),
    SetCount(usize),
    SetVersions(usize),
    Replace(usize),
    Remove(usize),
    Typing(Typing),
    AddEditorsBoard,
    Made(Option<Vec<Puzzle>>),
    Undo,
    Redo,
    Title(String),
    Preview(usize),
    PrintKey(bool),
    Layout(layout::Msg),
    RetryCodes,
    Print,
    Present,
    Play,
}

impl Worksheet {
    fn sheet(&self) -> &Sheet {
        self.history.now()
    }

    /// The blank sheet that a visit starts with is nothing to keep or go back to.
    fn is_unused(&self) -> bool {
        self.sheet().puzzles.is_empty() && !self.history.can_undo()
    }

    /// The number of puzzles in a version and the number of versions, counting those on their way.
    fn shape(&self) -> (usize, usize) {
        self.making.as_ref().map_or((self.sheet().per_version(), self.sheet().versions), |(plan, _)| plan.shape())
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn set_title(&mut self, title: String) {
        self.title = title;
    }

    pub const fn key(press: Press) -> Option<Msg> {
        match press.key {
            Key::Undo => Some(Msg::Undo),
            Key::Redo => Some(Msg::Redo),
            _ => None,
        }
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        let version = self.version;
        match message {
            Msg::SetRecipe(recipe) => {
                self.recipe = recipe;
                self.replan(|plan| plan.start_afresh(USUAL_COUNT), cx);
            }
            Msg::SetCount(count) => self.replan(|plan| plan.set_count(count), cx),
            Msg::SetVersions(count) => self.replan(|plan| plan.set_versions(count, count), cx),
            Msg::Replace(place) => self.replan(|plan| plan.replace(version, place), cx),
            Msg::Remove(place) => self.replan(|plan| plan.remove(place), cx),
            Msg::Typing(typing) => match self.entry.update(typing, self.recipe.kind, cx).map(|link| link.page) {
                Some(Page::Board(puzzle)) => self.add(&[puzzle], cx),
                Some(Page::Worksheet(sheet)) => self.add(sheet.version(0), cx),
                Some(_) => cx.fail(problems::with_link(&LinkError::NoBoard)),
                None => {}
            },
            Msg::AddEditorsBoard => self.add(self.editors_board.clone().as_slice(), cx),
            Msg::Made(puzzles) => match self.making.take().zip(puzzles) {
                Some(((plan, _), puzzles)) => self.finish(plan, puzzles, cx),
                None => self.sheet_changed(cx),
            },
            // The change that is still being made is the one to undo.
            Msg::Undo if self.making.is_some() => self.sheet_changed(cx),
            Msg::Undo => {
                self.history.undo();
                self.sheet_changed(cx);
            }
            Msg::Redo => {
                self.history.redo();
                self.sheet_changed(cx);
            }
            Msg::Title(title) => self.set_title(title),
            Msg::Preview(version) => self.version = version.min(self.sheet().versions - 1),
            Msg::PrintKey(prints) => {
                self.prints_key = prints;
                self.sheet().puzzles.iter().filter(|_| prints).for_each(|puzzle| cx.secrets.reveal(puzzle));
            }
            Msg::Layout(message) => self.layout.update(message, &mut cx.map(Msg::Layout)),
            Msg::RetryCodes => self.layout = Layout::of(self.sheet(), &mut cx.map(Msg::Layout)),
            Msg::Print => cx.effect(Effect::Print),
            Msg::Present => {
                self.go_through(View { present: true, ..View::default() }, cx);
                cx.effect(Effect::Fullscreen(true));
            }
            Msg::Play => self.go_through(View { mode: Mode::Play, ..View::default() }, cx),
        }
    }
}

//! The worksheet: its boards, its settings, and the lesson that goes through it.

use crate::formats::{Link, LinkError, Page, Sheet, View};
use crate::jobs::{Job, Reply};
use crate::words::{Label, Problem};
use crate::{Puzzle, Recipe};

use super::history::History;
use super::plan::Plan;
use super::{Effect, State};

/// As many as fit on a page.
const USUAL_COUNT: usize = 6;

pub struct Worksheet {
    history: History<Sheet>,
    pub title: String,
    pub recipe: Recipe,
    /// The version in the preview.
    pub version: usize,
    pub prints_key: bool,
    /// How many versions are in the page. They go in a few at a time, so that the page never stalls.
    pub laid_out: usize,
    /// Whether the sheet came as a homework, and its answer key has yet to be on screen.
    pub(super) guards_key: bool,
    /// What the sheet will be once the worker has filled the gaps, and the percentage done.
    pub(super) making: Option<(Plan, u8)>,
}

#[derive(Clone, Debug)]
pub enum WorksheetAction {
    /// Fills a worksheet that has never had puzzles.
    Begin,
    /// Makes all generated puzzles anew.
    SetRecipe(Recipe),
    SetCount(usize),
    SetVersions(usize),
    Preview(usize),
    Replace(usize),
    Remove(usize),
    AddCurrentBoard,
    LayOutMore,
    PrintKey(bool),
    Print,
    Undo,
    Redo,
}

impl Worksheet {
    pub const MOST_PUZZLES: usize = 24;

    pub(super) fn new(recipe: Recipe) -> Self {
        let (history, title) = (History::new(Sheet::default()), String::new());
        Self { history, title, recipe, version: 0, prints_key: true, laid_out: 0, guards_key: false, making: None }
    }

    pub const fn sheet(&self) -> &Sheet {
        self.history.now()
    }

    pub fn progress(&self) -> Option<u8> {
        self.making.as_ref().map(|&(_, percent)| percent)
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub const fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// The number of puzzles in a version and the number of versions, counting those on their way.
    pub fn shape(&self) -> (usize, usize) {
        self.making.as_ref().map_or((self.sheet().per_version(), self.sheet().versions), |(plan, _)| plan.shape())
    }

    pub(super) fn link(&self) -> Link {
        Link { page: Page::Worksheet(self.sheet().clone()), title: self.title.clone(), view: View::default() }
    }

    /// Takes a link's sheet. One with no boards only asks for the page, and leaves the sheet in hand alone.
    pub(super) fn load(&mut self, sheet: Sheet, title: String) {
        if sheet.puzzles.is_empty() {
            if !title.is_empty() {
                self.title = title;
            }
            return;
        }
        self.title = title;
        if let Some(index) = sheet.open {
            self.version = index / sheet.per_version();
        }
        if (&sheet.puzzles, sheet.versions) == (&self.sheet().puzzles, self.sheet().versions) {
            *self.history.amend() = sheet;
        } else {
            self.record(sheet);
        }
    }

    fn is_unused(&self) -> bool {
        self.sheet().puzzles.is_empty() && !self.history.can_undo()
    }

    fn record(&mut self, sheet: Sheet) {
        // The blank sheet that a visit starts with is nothing to go back to.
        if self.is_unused() {
            *self.history.amend() = sheet
        } else {
            self.history.push(sheet)
        }
        self.sheet_changed();
    }

    fn sheet_changed(&mut self) {
        let sheet = self.history.now();
        if let Some(generated) = sheet.own.iter().rposition(|own| !own) {
            self.recipe = Recipe::like(&sheet.puzzles[generated], sheet.level);
        }
        (self.version, self.making, self.laid_out) = (self.version.min(self.sheet().versions - 1), None, 0);
    }

    pub(super) const fn close_lesson(&mut self) {
        (self.history.amend().open, self.laid_out) = (None, 0);
    }

    /// Writes an edit of the open puzzle back to the sheet.
    pub(super) fn keep_open_puzzle(&mut self, puzzle: Puzzle) {
        if let Some(index) = self.sheet().open.filter(|&index| self.sheet().puzzles[index] != puzzle) {
            let mut sheet = self.sheet().clone();
            sheet.puzzles[index] = puzzle;
            if sheet.versions == 1 {
                sheet.own[index] = true;
            }
            self.record(sheet);
        }
    }

    /// The puzzle after the open one in its version, or before it.
    pub fn neighbour(&self, forwards: bool) -> Option<usize> {
        let open = self.sheet().open?;
        let index = if forwards { open + 1 } else { open.checked_sub(1)? };
        (index / self.sheet().per_version() == self.version).then_some(index)
    }

    /// The previewed version alone, open at its first puzzle.
    pub(super) fn lesson(&self) -> Sheet {
        Sheet { puzzles: self.sheet().version(self.version).to_vec(), open: Some(0), ..Sheet::default() }
    }
}

impl State {
    pub(super) fn change_worksheet(&mut self, action: WorksheetAction) {
        let worksheet = &mut self.worksheet;
        let (version, recipe) = (worksheet.version, worksheet.recipe);
        match action {
            WorksheetAction::Begin if !worksheet.is_unused() => {}
            WorksheetAction::Begin => self.replan(recipe, &|plan| plan.set_count(USUAL_COUNT)),
            WorksheetAction::SetRecipe(recipe) => self.replan(recipe, &|plan| {
                plan.set_versions(0, plan.shape().1);
                if plan.shape().0 == 0 {
                    plan.set_count(USUAL_COUNT);
                }
            }),
            WorksheetAction::SetCount(count) => self.replan(recipe, &|plan| plan.set_count(count)),
            WorksheetAction::SetVersions(count) => self.replan(recipe, &|plan| plan.set_versions(count, count)),
            WorksheetAction::Replace(place) => self.replan(recipe, &|plan| plan.replace(version, place)),
            WorksheetAction::Remove(place) => self.replan(recipe, &|plan| plan.remove(place)),
            WorksheetAction::AddCurrentBoard => self.add_to_worksheet(&[self.puzzle().clone()]),
            WorksheetAction::Preview(version) => worksheet.version = version.min(worksheet.sheet().versions - 1),
            WorksheetAction::LayOutMore => worksheet.laid_out += 2,
            WorksheetAction::PrintKey(on) => worksheet.prints_key = on,
            WorksheetAction::Print => self.effects.push(Effect::Print),
            // The change that is still being made is the one to undo.
            WorksheetAction::Undo if worksheet.making.is_some() => worksheet.sheet_changed(),
            WorksheetAction::Undo | WorksheetAction::Redo => {
                if matches!(action, WorksheetAction::Undo) {
                    worksheet.history.undo()
                } else {
                    worksheet.history.redo()
                }
                worksheet.close_lesson();
                worksheet.sheet_changed();
            }
        }
    }

    pub(super) fn add_link_to_worksheet(&mut self, link: Link) {
        match link.page {
            Page::Board(puzzle) => self.add_to_worksheet(&[puzzle]),
            Page::Worksheet(sheet) => self.add_to_worksheet(sheet.version(0)),
            Page::Home | Page::Contest => self.fail(Problem::Link(LinkError::NoBoard)),
        }
    }

    fn add_to_worksheet(&mut self, puzzles: &[Puzzle]) {
        if self.worksheet.shape().0 + puzzles.len() > Worksheet::MOST_PUZZLES {
            return self.fail(Problem::Failure(Label::WorksheetFull));
        }
        self.replan(self.worksheet.recipe, &|plan| puzzles.iter().for_each(|puzzle| plan.add(Some(puzzle.clone()))));
    }

    /// Changes the plan in progress, so that quick changes add up, or else a plan of the sheet as it is.
    fn replan(&mut self, recipe: Recipe, change: &dyn Fn(&mut Plan)) {
        let mut plan = self.worksheet.making.take().map_or_else(|| Plan::of(self.worksheet.sheet()), |(plan, _)| plan);
        change(&mut plan);
        let (count, seed) = (plan.gaps(), self.next_seed());
        (self.worksheet.recipe, self.worksheet.making) = (recipe, Some((plan, 0)));
        if count == 0 {
            self.fill_worksheet(Reply::Puzzles(Vec::new()));
        } else {
            self.effects.push(Effect::Work(Job::Worksheet { recipe, seed, count }));
        }
    }

    pub(super) fn fill_worksheet(&mut self, reply: Reply) {
        match (reply, self.worksheet.making.take()) {
            (Reply::Progress(percent), Some((plan, _))) => self.worksheet.making = Some((plan, percent)),
            (Reply::Puzzles(made), Some((plan, _))) => {
                let sheet = plan.filled_with(made, self.worksheet.recipe.level);
                let link = Link { page: Page::Worksheet(sheet.clone()), ..Link::default() };
                // The rest of the limit is room for the address and the longest title.
                if link.to_string().len() > Link::LONGEST - 2048 {
                    return self.fail(Problem::Failure(Label::WorksheetFull));
                }
                self.worksheet.record(sheet);
            }
            _ => {}
        }
    }
}

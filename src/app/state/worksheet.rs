//! A worksheet: its boards, and the changes that keep every version the same length.

use crate::formats::{Link, Page, Sheet, View};
use crate::jobs::{Job, Reply};
use crate::words::{Label, Problem};
use crate::{Puzzle, Recipe};

use super::history::History;
use super::{Effect, State};

pub struct Worksheet {
    history: History<Contents>,
    pub title: String,
    pub recipe: Recipe,
    /// The version in the preview.
    pub version: usize,
    /// The percentage done, while puzzles are being made.
    pub progress: Option<u8>,
    pub prints_key: bool,
    /// How many versions are in the page. They go in a few at a time, so that the page never stalls.
    pub laid_out: usize,
    /// What the sheet will be once the worker has filled the gaps.
    plan: Option<Plan>,
}

#[derive(Clone, Default, PartialEq)]
struct Contents {
    sheet: Sheet,
    /// For each place in a version: whether it holds the teacher's own board, which new settings leave alone.
    own: Vec<bool>,
}

struct Plan {
    versions: Vec<Vec<Option<Puzzle>>>,
    own: Vec<bool>,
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
    PrintKey(bool),
    Print,
    Undo,
}

impl Worksheet {
    pub const MOST_PUZZLES: usize = 24;

    pub(super) fn new(recipe: Recipe) -> Self {
        let history = History::new(Contents::default());
        Self {
            history,
            title: String::new(),
            recipe,
            version: 0,
            progress: None,
            prints_key: true,
            laid_out: 0,
            plan: None,
        }
    }

    pub const fn sheet(&self) -> &Sheet {
        &self.history.now().sheet
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// The number of puzzles in a version and the number of versions, counting those on their way.
    pub fn shape(&self) -> (usize, usize) {
        let planned = self.plan.as_ref().filter(|_| self.progress.is_some());
        planned
            .map_or((self.sheet().per_version(), self.sheet().versions), |plan| (plan.own.len(), plan.versions.len()))
    }

    pub(super) fn link(&self) -> Link {
        Link { page: Page::Worksheet(self.sheet().clone()), title: self.title.clone(), view: View::default() }
    }

    pub(super) fn load(&mut self, sheet: Sheet, title: String) {
        self.title = title;
        if let Some(index) = sheet.open {
            self.version = index / sheet.per_version();
        }
        if (&sheet.puzzles, sheet.versions) == (&self.sheet().puzzles, self.sheet().versions) {
            self.history.amend().sheet = sheet;
            return;
        }
        if let Some(first) = sheet.puzzles.first() {
            self.recipe = Recipe::like(first, self.recipe.level);
        }
        // A link does not say whose its boards are, but one that every version shares was not generated.
        let in_every_version = |place: usize| {
            let mut column = sheet.puzzles.iter().skip(place).step_by(sheet.per_version());
            sheet.versions > 1 && column.all(|puzzle| *puzzle == sheet.puzzles[place])
        };
        let own = (0..sheet.per_version()).map(in_every_version).collect();
        self.settle(Contents { sheet, own });
    }

    fn settle(&mut self, contents: Contents) {
        self.version = self.version.min(contents.sheet.versions - 1);
        (self.plan, self.progress, self.laid_out) = (None, None, 0);
        // The blank sheet that a visit starts with is nothing to go back to.
        if *self.history.now() == Contents::default() && !self.history.can_undo() {
            *self.history.amend() = contents;
        } else {
            self.history.push(contents);
        }
    }

    pub(super) const fn close_lesson(&mut self) {
        self.laid_out = 0;
        self.history.amend().sheet.open = None;
    }

    /// Writes an edit of the open puzzle back to the sheet.
    pub(super) fn keep_open_puzzle(&mut self, puzzle: Puzzle) {
        let sheet = &mut self.history.amend().sheet;
        if let Some(index) = sheet.open {
            sheet.puzzles[index] = puzzle;
        }
    }

    /// The puzzle after the open one in its version, or before it.
    pub fn neighbour(&self, forwards: bool) -> Option<usize> {
        let open = self.sheet().open?;
        let index = if forwards { open + 1 } else { open.checked_sub(1)? };
        (index / self.sheet().per_version() == self.version).then_some(index)
    }

    pub fn puzzles_of(&self, version: usize) -> &[Puzzle] {
        let count = self.sheet().per_version();
        &self.sheet().puzzles[version * count..][..count]
    }

    /// The previewed version alone, open at its first puzzle.
    pub(super) fn lesson(&self) -> Sheet {
        Sheet { puzzles: self.puzzles_of(self.version).to_vec(), versions: 1, open: Some(0) }
    }

    /// The plan in progress, so that quick changes add up, or else the sheet as it is.
    fn take_plan(&mut self) -> Plan {
        self.plan.take().filter(|_| self.progress.is_some()).unwrap_or_else(|| {
            let version = |index| self.puzzles_of(index).iter().cloned().map(Some).collect();
            Plan { versions: (0..self.sheet().versions).map(version).collect(), own: self.history.now().own.clone() }
        })
    }
}

impl Plan {
    fn set_count(&mut self, count: usize) {
        while self.own.len() < count {
            self.add(None);
        }
        while self.own.len() > count {
            self.remove(self.own.iter().rposition(|own| !own).unwrap_or(self.own.len() - 1));
        }
    }

    fn add(&mut self, puzzle: Option<Puzzle>) {
        self.own.push(puzzle.is_some());
        self.versions.iter_mut().for_each(|version| version.push(puzzle.clone()));
    }

    fn remove(&mut self, place: usize) {
        if place < self.own.len() {
            self.own.remove(place);
            for version in &mut self.versions {
                version.remove(place);
            }
        }
    }

    /// A version with the teacher's own boards and gaps for the rest.
    fn fresh_version(&self) -> Vec<Option<Puzzle>> {
        self.versions[0].iter().zip(&self.own).map(|(puzzle, &own)| puzzle.clone().filter(|_| own)).collect()
    }
}

impl State {
    pub(super) fn change_worksheet(&mut self, action: WorksheetAction) {
        let worksheet = &mut self.worksheet;
        let (version, recipe) = (worksheet.version, worksheet.recipe);
        match action {
            WorksheetAction::Begin if worksheet.shape().0 > 0 || worksheet.can_undo() => {}
            WorksheetAction::Begin => self.replan(recipe, &|plan| plan.set_count(6)),
            WorksheetAction::SetRecipe(recipe) => self.replan(recipe, &|plan| {
                plan.versions = vec![plan.fresh_version(); plan.versions.len()];
            }),
            WorksheetAction::SetCount(count) => self.replan(recipe, &|plan| plan.set_count(count)),
            WorksheetAction::SetVersions(count) => self.replan(recipe, &|plan| {
                let fresh = plan.fresh_version();
                plan.versions.resize(count, fresh);
            }),
            WorksheetAction::Replace(place) => self.replan(recipe, &|plan| {
                let was_own = plan.own.get_mut(place).is_some_and(std::mem::take);
                for (_, puzzles) in
                    plan.versions.iter_mut().enumerate().filter(|(index, _)| was_own || *index == version)
                {
                    puzzles.get_mut(place).map(Option::take);
                }
            }),
            WorksheetAction::Remove(place) => self.replan(recipe, &|plan| plan.remove(place)),
            WorksheetAction::AddCurrentBoard => self.add_to_worksheet(&[self.puzzle().clone()]),
            WorksheetAction::Preview(version) => worksheet.version = version.min(worksheet.sheet().versions - 1),
            WorksheetAction::PrintKey(on) => worksheet.prints_key = on,
            WorksheetAction::Print => self.effects.push(Effect::Print),
            WorksheetAction::Undo => {
                worksheet.history.undo();
                worksheet.close_lesson();
                worksheet.settle(worksheet.history.now().clone());
            }
        }
    }

    pub(super) fn add_link_to_worksheet(&mut self, link: Link) {
        match link.page {
            Page::Board(puzzle) => self.add_to_worksheet(&[puzzle]),
            Page::Worksheet(sheet) => self.add_to_worksheet(&sheet.puzzles[..sheet.per_version()]),
            Page::Home | Page::Contest => self.fail(Problem::Link(crate::formats::LinkError::NoBoard)),
        }
    }

    fn add_to_worksheet(&mut self, puzzles: &[Puzzle]) {
        if self.worksheet.shape().0 + puzzles.len() > Worksheet::MOST_PUZZLES {
            return self.fail(Problem::Failure(Label::WorksheetFull));
        }
        self.replan(self.worksheet.recipe, &|plan| puzzles.iter().for_each(|puzzle| plan.add(Some(puzzle.clone()))));
    }

    fn replan(&mut self, recipe: Recipe, change: &dyn Fn(&mut Plan)) {
        let mut plan = self.worksheet.take_plan();
        change(&mut plan);
        let count = plan.versions.iter().flatten().filter(|puzzle| puzzle.is_none()).count();
        let job = Job::Worksheet { recipe, seed: self.next_seed(), count };
        (self.worksheet.recipe, self.worksheet.plan, self.worksheet.progress) = (recipe, Some(plan), Some(0));
        if count == 0 {
            self.fill_worksheet(Reply::Puzzles(Vec::new()));
        } else {
            self.effects.push(Effect::Work(job));
        }
    }

    pub(super) fn fill_worksheet(&mut self, reply: Reply) {
        let worksheet = &mut self.worksheet;
        match (reply, worksheet.plan.take()) {
            (Reply::Progress(percent), plan @ Some(_)) => (worksheet.plan, worksheet.progress) = (plan, Some(percent)),
            (Reply::Puzzles(mut made), Some(Plan { versions, own })) => {
                let count = versions.len();
                let puzzles =
                    versions.into_iter().flatten().filter_map(|puzzle| puzzle.or_else(|| made.pop())).collect();
                let sheet = Sheet { puzzles, versions: count, open: None };
                let link = Link { page: Page::Worksheet(sheet.clone()), ..Link::default() };
                // The rest of the limit is room for the address and the longest title.
                if link.to_string().len() > Link::LONGEST - 2048 {
                    worksheet.progress = None;
                    return self.fail(Problem::Failure(Label::WorksheetFull));
                }
                worksheet.settle(Contents { sheet, own });
            }
            _ => {}
        }
    }
}

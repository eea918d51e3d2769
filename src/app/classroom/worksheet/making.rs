//! Changing a worksheet's puzzles, with the worker filling the gaps.

use crate::app::commons::Cx;
use crate::formats::{Link, Page, Sheet};
use crate::jobs::MakePuzzles;
use crate::{Puzzle, Recipe};

use super::layout::Layout;
use super::plan::Plan;
use super::{Msg, Worksheet, say};

impl Worksheet {
    pub(super) fn add(&mut self, puzzles: &[Puzzle], cx: &mut Cx<Msg>) {
        if self.shape().0 + puzzles.len() > Sheet::MOST_PUZZLES {
            return cx.fail(say::worksheet_full());
        }
        let add = |plan: &mut Plan| puzzles.iter().for_each(|puzzle| plan.add(Some(puzzle.clone())));
        // The teacher's boards go into the sheet at once, so that they stay if a change on its way is given up.
        let (recipe, making) = (self.recipe, self.making.take());
        if self.sheet().per_version() + puzzles.len() <= Sheet::MOST_PUZZLES {
            self.replan(add, cx);
        }
        if making.is_some() {
            self.recipe = recipe;
            self.making = making;
            self.replan(add, cx);
        }
    }

    /// Changes the plan in progress, so that quick changes add up, or else a plan of the sheet as it is.
    pub(super) fn replan(&mut self, change: impl FnOnce(&mut Plan), cx: &mut Cx<Msg>) {
        let mut plan = self.making.take().map_or_else(|| Plan::of(self.sheet()), |(plan, _)| plan);
        change(&mut plan);
        if plan.gaps() == 0 {
            return self.finish(plan, Vec::new(), cx);
        }
        let job = MakePuzzles { recipe: self.recipe, seed: cx.next_seed(), count: plan.gaps() };
        self.making = Some((plan, cx.work(job, say::making(), Msg::Made)));
    }

    pub(super) fn finish(&mut self, plan: Plan, made: Vec<Puzzle>, cx: &mut Cx<Msg>) {
        let sheet = plan.filled_with(made, self.recipe.level);
        // The rest of the limit is room for the address and the longest title.
        if (Link { page: Page::Worksheet(sheet.clone()), ..Link::default() }).to_string().len() > Link::LONGEST - 2048 {
            self.sheet_changed(cx);
            return cx.fail(say::worksheet_full());
        }
        self.record(sheet, cx);
    }

    pub(super) fn record(&mut self, sheet: Sheet, cx: &mut Cx<Msg>) {
        if self.is_unused() {
            self.history.replace(sheet)
        } else {
            self.history.push(sheet)
        }
        self.sheet_changed(cx);
    }

    /// Brings the form and the pages into line with the sheet, and ends any change that was on its way.
    pub(super) fn sheet_changed(&mut self, cx: &mut Cx<Msg>) {
        let sheet = self.history.now();
        if let Some(generated) = sheet.own.iter().rposition(|own| !own) {
            self.recipe = Recipe::like(&sheet.puzzles[generated], sheet.level);
        }
        self.making = None;
        self.version = self.version.min(sheet.versions - 1);
        self.layout = Layout::of(sheet, &mut cx.map(Msg::Layout));
    }
}

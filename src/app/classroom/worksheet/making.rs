//! Changing a worksheet's puzzles, with the worker filling the gaps.

use crate::app::commons::Cx;
use crate::{Puzzle, Recipe};

use super::plan::Plan;
use super::room::{self, Room};
use super::{Msg, Worksheet, say};

impl Worksheet {
    /// Reads the plan in progress, or else a plan of the sheet as it is.
    pub(super) fn with_plan<T>(&self, read: impl FnOnce(&Plan) -> T) -> T {
        match &self.making {
            Some((plan, _)) => read(plan),
            None => read(&Plan::of(self.sheet())),
        }
    }

    /// Changes that same plan, so that quick changes add up.
    pub(super) fn replan(&mut self, change: impl FnOnce(&mut Plan), cx: &mut Cx<Msg>) {
        let mut plan = self.making.take().map_or_else(|| Plan::of(self.sheet()), |(plan, _)| plan);
        change(&mut plan);
        if let Some(puzzles) = plan.settled() {
            return self.finish(&plan, puzzles, cx);
        }
        let job = plan.job(self.recipe, cx.next_seed());
        self.making = Some((plan, cx.work(job, say::making(), Msg::Made)));
    }

    /// Makes all generated puzzles anew, in as many of the versions as a link then holds.
    pub(super) fn remake(&mut self, change: impl FnOnce(&mut Plan), cx: &mut Cx<Msg>) {
        let (recipe, mut cut_to) = (self.recipe, None);
        let afresh = |plan: &mut Plan| {
            change(plan);
            plan.start_afresh();
            cut_to = Some(Room::of(plan, recipe).most_versions()).filter(|&most| most < plan.versions);
            plan.set_versions(cut_to.unwrap_or(plan.versions));
        };
        self.replan(afresh, cx);
        if let Some(versions) = cut_to {
            cx.tell(say::fewer_versions(versions));
        }
    }

    pub(super) fn finish(&mut self, plan: &Plan, puzzles: Vec<Puzzle>, cx: &mut Cx<Msg>) {
        let sheet = plan.sheet(puzzles, self.recipe.level);
        if room::fits(&sheet) {
            self.drafts.change(sheet);
        } else {
            cx.fail(say::worksheet_full());
        }
        self.sheet_changed(cx);
    }

    /// Brings the form and the pages into line with the sheet, and ends any change that was on its way.
    pub(super) fn sheet_changed(&mut self, cx: &mut Cx<Msg>) {
        self.making = None;
        self.drafts.version = self.drafts.version.min(self.sheet().versions - 1);
        let sheet = &self.drafts.now().sheet;
        if let Some(generated) = sheet.own.iter().rposition(|own| !own) {
            self.recipe = Recipe::like(&sheet.puzzles[generated], sheet.level);
        }
        self.editor.take_if(|editor| editor.place >= sheet.per_version());
        self.layout.show(sheet, &mut cx.map(Msg::Layout));
    }
}

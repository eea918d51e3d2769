//! The settings: what the set is called, what is generated, and what the teacher adds.

use yew::prelude::*;

use crate::app::commons::Commons;
use crate::app::puzzles;
use crate::app::widgets::{Choice, Icon, Typing, Ui, group, row};
use crate::formats::Sheet;
use crate::{Kind, Recipe};

use super::plan::Plan;
use super::room::Room;
use super::{Msg, Worksheet, say};

pub fn counts(most: usize, current: usize, change: fn(usize) -> Msg) -> impl Iterator<Item = Choice<Msg>> {
    (current.min(1)..=most.max(current)).map(move |count| (count.into(), count == current, change(count)))
}

impl Worksheet {
    pub(super) fn form(&self, ui: &Ui<Msg>, commons: &Commons) -> Html {
        let title = ui.title_field(self.title(), Msg::Title);
        let set = Some(self.drafts.now().link()).filter(|_| !self.sheet().puzzles.is_empty());
        let add = ui.button(say::add(), Msg::Typing(Typing::Enter)).hook("add").enabled(self.entry.has_draft());
        let board_field = ui.field(say::own_boards(), self.entry.view(ui.map(Msg::Typing), String::new()));
        let has_puzzles = set.is_some() || self.making.is_some();
        let own = [
            ui.button(say::add_current_board(), Msg::AddEditorsBoard).hook("add-current"),
            ui.button(say::empty_set(), Msg::Empty).hook("empty-set").enabled(has_puzzles),
        ];
        html! {
            <div class="card settings">
                {self.kept.beside_title(&ui.map(Msg::Kept), title, set.as_ref(), &commons.memory)}
                <hr />
                {self.with_plan(|plan| self.generator(ui, plan))}
                <hr />
                {row("row", [board_field, add.view()])}
                {row("row choices", own.map(Html::from))}
            </div>
        }
    }

    fn generator(&self, ui: &Ui<Msg>, plan: &Plan) -> Html {
        let (recipe, room) = (self.recipe, Room::of(plan, self.recipe));
        let kinds =
            Kind::ALL.map(|kind| (kind.name().into(), kind == recipe.kind, Msg::SetRecipe(Recipe { kind, ..recipe })));
        // With keys, each stays the same element when the hunter's comes or goes.
        let keyed = |(key, select): (usize, Html)| html! { <key={key}>{select}</> };
        let selects = [
            ui.select(say::puzzle(), kinds),
            group((0..).zip(puzzles::recipe_fields(&ui.map(Msg::SetRecipe), recipe)).map(keyed)),
            ui.select(say::puzzles_each(), counts(room.most_puzzles(), plan.places.len(), Msg::SetCount)),
            ui.select(say::versions(), counts(room.most_versions(), plan.versions, Msg::SetVersions)),
        ];
        let is_limited = room.most_puzzles() < Sheet::MOST_PUZZLES || room.most_versions() < Sheet::MOST_VERSIONS;
        let is_all_own = !plan.places.is_empty() && plan.places.iter().all(|place| place.own.is_some());
        let step = |label, icon, message| ui.button(label, message).only_icon(icon).class("quiet");
        let changes = [
            ui.button(say::new_puzzles(), Msg::New).icon(Icon::Again).hook("new").enabled(!is_all_own),
            step(say::undo(), Icon::Undo, Msg::Undo)
                .hook("undo")
                .enabled(self.drafts.history.can_undo() || self.making.is_some()),
            step(say::redo(), Icon::Redo, Msg::Redo).hook("redo").enabled(self.drafts.history.can_redo()),
        ];
        html! {
            <>
                {row("pairs", selects)}
                if is_limited { {ui.paragraph("fine", say::only_what_fits())} }
                if recipe.kind == Kind::Runner || plan.has_near_misses {
                    {ui.checkbox(say::with_near_misses(), plan.has_near_misses, Msg::NearMisses(!plan.has_near_misses))}
                }
                {row("row changes", changes.map(Html::from))}
            </>
        }
    }
}

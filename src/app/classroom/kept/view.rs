use std::rc::Rc;

use yew::prelude::*;

use crate::app::commons::Memory;
use crate::app::widgets::{Icon, Ui, group, row};
use crate::formats::{Link, Page};

use super::file::Chosen;
use super::{KeptSets, Msg, say};

impl KeptSets {
    /// The title's field with the button that keeps the set, if it has any puzzle.
    pub fn beside_title(&self, ui: &Ui<Msg>, title_field: Html, set: Option<&Link>, memory: &Memory) -> Html {
        let is_kept = set.is_some_and(|set| self.store.all(memory).iter().any(|(_, kept)| **kept == *set));
        let keep = ui.button(if is_kept { say::set_is_kept() } else { say::keep_set() }, Msg::Keep);
        let clash = self.clash.as_deref().filter(|name| set.is_some_and(|set| set.title == *name));
        let choices = || {
            [
                ui.button(say::replace_set(), Msg::Replace).hook("replace-set"),
                ui.button(say::keep_both_sets(), Msg::KeepBoth).hook("keep-both"),
                ui.button(say::cancel(), Msg::KeepNeither).class("quiet"),
            ]
        };
        html! {
            <>
                {row("row", [title_field, keep.hook("keep-set").enabled(set.is_some() && !is_kept).view()])}
                if let Some(name) = clash {
                    <div class="clash">
                        <p role="alert">{ui.text(say::name_is_taken(name.trim()))}</p>
                        {row("row", choices().map(Html::from))}
                    </div>
                }
            </>
        }
    }

    pub fn view(&self, ui: &Ui<Msg>, has_puzzles: bool, memory: &Memory) -> Html {
        let sets = self.store.all(memory);
        html! {
            <details class="card fold">
                <summary data-action="my-sets">{ui.text(if sets.is_empty() { say::my_sets() } else { say::so_many_sets(sets.len()) })}</summary>
                <div class="folded">
                    if !sets.is_empty() { <ul class="kept-sets">{group(sets.iter().filter_map(|set| item(ui, set)))}</ul> }
                    {ui.paragraph("fine", if sets.is_empty() { say::no_kept_sets() } else { say::only_in_this_browser() })}
                    <div class="row choices">
                        {ui.button(say::save_set_file(), Msg::Save).hook("save-set").enabled(has_puzzles)}
                        {ui.file_picker(say::open_file(), "set-file", false, |files| Some(Msg::Chosen(Chosen(files.get(0)?))))}
                    </div>
                </div>
            </details>
        }
    }
}

fn item(ui: &Ui<Msg>, (key, set): &(String, Rc<Link>)) -> Option<Html> {
    let Page::Worksheet(sheet) = &set.page else { return None };
    let size = match sheet.versions {
        1 => say::set_size(sheet.per_version()),
        versions => say::set_size_in_versions(sheet.per_version(), versions),
    };
    let delete = ui.button(say::delete_set(set.title.as_str()), Msg::Delete(key.clone()));
    Some(html! {
        <li key={key.as_str()} data-set={set.title.clone()}>
            <button type="button" data-action="open-set" onclick={ui.sends(Msg::Open(key.clone()))}>
                {ui.text(set.title.as_str())}<small>{ui.text(size)}</small>
            </button>
            {delete.only_icon(Icon::Close).class("quiet").hook("delete-set")}
        </li>
    })
}

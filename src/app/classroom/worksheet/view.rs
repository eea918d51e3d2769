//! The page: the settings, beside the pages as they will print.

use yew::prelude::*;

use crate::app::classroom;
use crate::app::commons::Commons;
use crate::app::reveal::Revealed;
use crate::app::widgets::{Ui, group, row};

use super::form::counts;
use super::paper::{Preview, Version};
use super::{Msg, Worksheet, say};

impl Worksheet {
    pub fn view(&self, ui: &Ui<Msg>, commons: &Commons) -> Html {
        let heading = if self.title().trim().is_empty() { say::untitled_set() } else { self.title().into() };
        let key: Option<Vec<_>> = self.sheet().puzzles.iter().map(|puzzle| commons.secrets.revealed(puzzle)).collect();
        let key = key.filter(|_| self.drafts.prints_key);
        html! {
            <main class="worksheet">
                <div class="classroom-heading">
                    <h1 id="headline" tabindex="-1">{ui.text(heading)}</h1>
                    {classroom::switch(&ui.map(Msg::Visit), false)}
                </div>
                <div class="set-column">
                    {self.form(ui, commons)}
                    {self.homework_view(ui, commons)}
                    {self.kept.view(&ui.map(Msg::Kept), !self.sheet().puzzles.is_empty(), &commons.memory)}
                </div>
                <div class="paper-column">
                    {self.uses(ui, key.is_some(), commons)}
                    if !self.sheet().puzzles.is_empty() {
                        {self.paper(ui, key)}
                    } else if self.making.is_none() {
                        {row("empty-set", [html! { <h2>{ui.text(say::set_is_empty())}</h2> }, ui.paragraph("", say::how_to_fill())])}
                    }
                </div>
                {self.editor_view(&ui.map(Msg::Editor))}
            </main>
        }
    }

    /// What to do with the set, and what to know first.
    fn uses(&self, ui: &Ui<Msg>, has_key: bool, commons: &Commons) -> Html {
        let (sheet, version) = (self.sheet(), self.drafts.version);
        let has_puzzles = self.making.is_none() && !sheet.puzzles.is_empty();
        let is_ready = has_puzzles && self.layout.is_ready();
        let buttons = [
            ui.button(say::print(), Msg::Print).hook("print").class("primary").enabled(is_ready),
            ui.button(say::present(), Msg::Present).hook("present").enabled(has_puzzles),
            ui.button(say::play(), Msg::Play).hook("play-lesson").enabled(has_puzzles),
        ];
        let retry = ui.button(say::try_again(), Msg::RetryCodes);
        html! {
            <div class="card uses">
                {row("row choices", buttons.map(Html::from))}
                {ui.checkbox(say::print_key(), has_key, Msg::PrintKey(!has_key))}
                if sheet.versions > 1 {
                    {ui.select(say::preview(), counts(sheet.versions, version + 1, |number| Msg::Preview(number - 1)))}
                }
                if self.drafts.prints_key && !has_key { {ui.paragraph("fine", say::key_withheld())} }
                if let Some(place) = sheet.version(version).iter().position(crate::Puzzle::is_blank) {
                    {ui.paragraph("note bad", say::has_nothing_to_solve(place + 1))}
                }
                if self.layout.lacks_codes() { {row("row retry", [ui.paragraph("fine", say::no_codes()), retry.view()])} }
                if commons.site.is_local { {ui.paragraph("fine", say::local_address())} }
                if let Some(percent) = self.layout.progress() {
                    <progress aria-label={ui.label(say::laying_out())} max="100" value={percent.to_string()} />
                }
            </div>
        }
    }

    /// The screen shows one version and the key; every version is there for the printer.
    fn paper(&self, ui: &Ui<Msg>, key: Option<Vec<Revealed>>) -> Html {
        let (sheet, count, previewed) = (self.sheet(), self.sheet().per_version(), self.drafts.version);
        let heading = if self.title().trim().is_empty() { sheet.puzzles[0].kind().name() } else { self.title() };
        let heading = AttrValue::from(heading.to_owned());
        let is_outdated = self.making.as_ref().is_some_and(|(plan, _)| plan.places.len() != count);
        let preview = if is_outdated { Preview::Outdated } else { Preview::Current };
        let version = |version: usize| {
            let codes: Vec<_> = (0..count).map(|place| self.layout.code(version * count + place)).collect();
            html! {
                <Version key={version} ui={ui.clone()} heading={&heading} number={(sheet.versions > 1).then_some(version + 1)}
                    sheet={sheet.version_alone(version)} {codes} preview={if version == previewed { preview } else { Preview::Hidden }} />
            }
        };
        let versions = (0..sheet.versions).filter(|&version| self.layout.has(version) || version == previewed);
        html! {
            <div class="paper">
                {group(versions.map(version))}
                if let Some(key) = key { {self.key_pages(ui.words, &heading, &key)} }
            </div>
        }
    }
}

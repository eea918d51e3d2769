//! The settings, beside the pages as they will print.

use yew::prelude::*;

use crate::app::commons::Commons;
use crate::app::puzzles;
use crate::app::reveal::Revealed;
use crate::app::widgets::{Choice, Icon, Typing, Ui, group, row};
use crate::formats::Sheet;
use crate::words::Phrase;
use crate::{Kind, Recipe};

use super::paper::{KeyPart, Page};
use super::{Msg, Worksheet, say};

fn counts(most: usize, current: usize, change: fn(usize) -> Msg) -> impl Iterator<Item = Choice<Msg>> {
    (current.min(1)..=most).map(move |count| (count.into(), count == current, change(count)))
}

impl Worksheet {
    pub fn view(&self, ui: &Ui<Msg>, commons: &Commons) -> Html {
        let revealed: Option<Vec<_>> =
            self.sheet().puzzles.iter().map(|puzzle| commons.secrets.revealed(puzzle)).collect();
        let is_withheld = self.prints_key && revealed.is_none();
        let key = revealed.filter(|_| self.prints_key);
        let has_puzzles = self.making.is_none() && !self.sheet().puzzles.is_empty();
        let uses = [
            ui.button(say::print(), Msg::Print)
                .hook("print")
                .class("primary")
                .enabled(has_puzzles && self.layout.is_ready()),
            ui.button(say::present(), Msg::Present).hook("present").enabled(has_puzzles),
            ui.button(say::play(), Msg::Play).hook("play-lesson").enabled(has_puzzles),
        ];
        let step = |label, icon, message| ui.button(label, message).only_icon(icon).class("quiet");
        let changes = [
            ui.button(say::new_puzzles(), Msg::SetRecipe(self.recipe)).icon(Icon::Again).hook("new"),
            step(say::undo(), Icon::Undo, Msg::Undo)
                .hook("undo")
                .enabled(self.history.can_undo() || self.making.is_some()),
            step(say::redo(), Icon::Redo, Msg::Redo).hook("redo").enabled(self.history.can_redo()),
        ];
        let additions = [
            ui.button(say::add(), Msg::Typing(Typing::Enter)).hook("add").enabled(self.entry.has_draft()),
            ui.button(say::add_current_board(), Msg::AddEditorsBoard).hook("add-current"),
        ];
        html! {
            <main class="worksheet">
                <div class="card settings">
                    <h1 id="headline" tabindex="-1">{ui.text(say::worksheets())}</h1>
                    {ui.title_field(&self.title, Msg::Title)}
                    {row("pairs", self.selects(ui))}
                    {row("row", changes.map(Html::from))}
                    {ui.field(say::own_boards(), self.entry.view(ui.map(Msg::Typing), String::new()))}
                    {row("row", additions.map(Html::from))}
                    {ui.checkbox(say::print_key(), key.is_some(), Msg::PrintKey(key.is_none()))}
                    if is_withheld { {ui.paragraph("fine", say::key_withheld())} }
                    if self.layout.lacks_codes() {
                        {row("row", [ui.paragraph("fine", say::no_codes()), ui.button(say::try_again(), Msg::RetryCodes).view()])}
                    }
                    {row("row choices", uses.map(Html::from))}
                    if let Some(percent) = self.layout.progress() {
                        {ui.field(say::laying_out(), html! { <progress max="100" value={percent.to_string()} /> })}
                    }
                    if commons.site.is_local { {ui.paragraph("fine", say::local_address())} }
                </div>
                if !self.sheet().puzzles.is_empty() { {self.paper(ui, key)} }
            </main>
        }
    }

    fn selects(&self, ui: &Ui<Msg>) -> Vec<Html> {
        let (recipe, (count, versions)) = (self.recipe, self.shape());
        let kinds =
            Kind::ALL.map(|kind| (kind.name().into(), kind == recipe.kind, Msg::SetRecipe(Recipe { kind, ..recipe })));
        let mut fields = vec![ui.select(say::puzzle(), kinds)];
        fields.extend(puzzles::recipe_fields(&ui.map(Msg::SetRecipe), recipe));
        fields.push(ui.select(say::puzzles_each(), counts(Sheet::MOST_PUZZLES, count, Msg::SetCount)));
        fields.push(ui.select(say::versions(), counts(Sheet::MOST_VERSIONS, versions, Msg::SetVersions)));
        if self.sheet().versions > 1 {
            fields.push(ui.select(
                say::preview(),
                counts(self.sheet().versions, self.version + 1, |number| Msg::Preview(number - 1)),
            ));
        }
        fields
    }

    /// The screen shows one version and the key; every version is there for the printer.
    fn paper(&self, ui: &Ui<Msg>, key: Option<Vec<Revealed>>) -> Html {
        let (sheet, count) = (self.sheet(), self.sheet().per_version());
        let heading = AttrValue::from(
            if self.title.is_empty() { sheet.puzzles[0].kind().name() } else { &self.title }.to_owned(),
        );
        let versions = (0..sheet.versions).filter(|&version| self.layout.has(version) || version == self.version);
        let number = |version: usize| (sheet.versions > 1).then_some(version + 1);
        let page = |version: usize| {
            let tasks = (version * count..)
                .zip(sheet.version(version))
                .map(|(index, puzzle)| (puzzle.clone(), self.layout.code(index)));
            html! {
                <Page key={version} ui={ui.clone()} heading={&heading} version={number(version)} tasks={tasks.collect::<Vec<_>>()}
                    is_previewed={version == self.version} />
            }
        };
        let key_part = |key: &[Revealed], version: usize| {
            html! { <KeyPart key={version} words={ui.words} version={number(version)} puzzles={key[version * count..][..count].to_vec()} /> }
        };
        html! {
            <div class="paper">
                {group(versions.clone().map(page))}
                if let Some(key) = key {
                    <section class="page key">
                        <h2>{ui.text(Phrase::joined(": ", [say::answer_key(), heading.as_str().into()]))}</h2>
                        {group(versions.map(|version| key_part(&key, version)))}
                    </section>
                }
            </div>
        }
    }
}

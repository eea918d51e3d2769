use yew::prelude::*;

use crate::Grade;
use crate::app::commons::Commons;
use crate::app::course::Chapter;
use crate::app::progress;
use crate::app::widgets::{Ui, row};
use crate::formats::{Link, Page};
use crate::words::Phrase;

use super::tile::Tile;
use super::{Homework, Msg, Summary, say};

impl Summary {
    pub fn view(&self, ui: &Ui<Msg>, commons: &Commons) -> Html {
        let earned: Vec<_> = self.sheet.puzzles.iter().map(|puzzle| progress::stars(puzzle, &commons.memory)).collect();
        let (headline, detail) = standing(&earned);
        let own_title = (!self.title.is_empty()).then(|| self.title.as_str().into());
        let tile = |(place, puzzle): (usize, &crate::Puzzle)| {
            let title = self.sheet.notes.get(place).map(|note| note.title.clone()).unwrap_or_default();
            html! { <Tile ui={ui.clone()} puzzle={puzzle.clone()} {place} {title} earned={earned[place]} /> }
        };
        let set = Homework { sheet: &self.sheet, title: &self.title };
        let form = self.handing_in.view(&ui.map(Msg::HandingIn), set, self.chapter().is_none(), commons);
        html! {
            <main class={if earned.contains(&0) { "summary" } else { "summary finished" }}>
                <div class="top">
                    if let Some(title) = own_title.or(self.chapter().map(Chapter::title)) { <p class="set" dir="auto">{ui.text(title)}</p> }
                    <h1 id="headline" tabindex="-1">{ui.text(headline)}</h1>
                    {ui.paragraph("", detail)}
                </div>
                {row("tiles", self.sheet.puzzles.iter().enumerate().map(tile))}
                if let Some(chapter) = self.chapter() {
                    <section class="card">
                        {way_on(ui, chapter)}
                        <details><summary>{ui.text(say::hand_it_in())}</summary><div class="folded">{form}</div></details>
                    </section>
                } else if !earned.is_empty() {
                    <section class="card"><h2>{ui.text(say::hand_it_in())}</h2>{form}</section>
                }
            </main>
        }
    }
}

/// The headline, and the line under it.
fn standing(earned: &[u8]) -> (Phrase, Phrase) {
    let open: Vec<_> = (1..).zip(earned).filter(|(_, stars)| **stars == 0).map(|(number, _)| number).collect();
    let (stars, most) = (earned.iter().copied().map(usize::from).sum(), earned.len() * usize::from(Grade::MOST_STARS));
    let detail = match open[..] {
        _ if earned.is_empty() => say::set_has_no_puzzles(),
        [] if stars == most => say::every_star_earned(most),
        [] => say::stars_earned(stars, most),
        [only] => say::one_still_open(only),
        _ => say::some_still_open(open.len()),
    };
    (say::puzzles_done(earned.len() - open.len(), earned.len()), detail)
}

fn way_on(ui: &Ui<Msg>, chapter: Chapter) -> Html {
    let back = ui.button(say::summary_to_learn(), Msg::Visit(Link::from(Page::Learn).into()));
    let back = back.hook("back-to-learn");
    match chapter.next() {
        Some(next) => html! {
            <>
                <h2>{ui.text(say::chapter_up_next(next.title()))}</h2>
                {ui.button(say::on_to_next_chapter(), Msg::Visit(next.link(0).into())).hook("next-chapter").class("primary")}
                {back}
            </>
        },
        None => html! { <><h2>{ui.text(say::that_was_last_chapter())}</h2>{back.class("primary")}</> },
    }
}

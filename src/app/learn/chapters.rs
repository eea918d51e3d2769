//! A card for each chapter, with a button for each of its puzzles.

use yew::prelude::*;

use crate::Grade;
use crate::app::course::Chapter;
use crate::app::widgets::{Ui, row, stars};
use crate::words::Phrase;

use super::standing::CourseStanding;
use super::view::thumbnail;
use super::{Msg, say};

pub fn cards(ui: &Ui<Msg>, standing: &CourseStanding) -> Html {
    let next = standing.next();
    let next_in = |chapter| next.filter(|(of, _)| *of == chapter).map(|(_, place)| place);
    row("chapters", standing.chapters().map(|(chapter, earned)| card(ui, chapter, earned, next_in(chapter))))
}

/// `next` is the place where the course goes on, if that is in this chapter.
fn card(ui: &Ui<Msg>, chapter: Chapter, earned: &[u8], next: Option<usize>) -> Html {
    let levels = (0..).zip(earned).map(|(place, &earned)| level(ui, chapter, place, earned, next == Some(place)));
    let cover = earned.iter().position(|&stars| stars == 0).unwrap_or(0);
    html! {
        <section class={if next.is_some() { "card chapter current" } else { "card chapter" }}>
            {thumbnail(ui, &chapter.puzzles()[cover], Msg::Open(chapter, cover))}
            <div>
                <h2>{ui.text(Phrase::joined(". ", [chapter.number().into(), chapter.title()]))}</h2>
                {ui.paragraph("fine", chapter.point())}
            </div>
            {row("levels", levels)}
        </section>
    }
}

fn level(ui: &Ui<Msg>, chapter: Chapter, place: usize, earned: u8, is_next: bool) -> Html {
    let score = (earned > 0).then(|| say::stars_of(earned.into(), Grade::MOST_STARS.into()));
    let name = Phrase::joined(": ", std::iter::once(say::course_level(chapter.title(), place + 1)).chain(score));
    html! {
        <button type="button" aria-label={ui.label(name)} aria-current={is_next.then_some("step")}
            data-level={format!("{}-{}", chapter.number(), place + 1)} data-earned={earned.to_string()}
            onclick={ui.sends(Msg::Open(chapter, place))}>
            <b>{ui.text(place + 1)}</b>
            if earned > 0 { {stars(ui.words, earned)} }
        </button>
    }
}

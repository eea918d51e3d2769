use yew::prelude::*;

use crate::Puzzle;
use crate::app::commons::Commons;
use crate::app::course::Chapter;
use crate::app::puzzles;
use crate::app::widgets::{Dialog, Ui, drawn, group, row};
use crate::picture::Theme;
use crate::words::Phrase;

use super::standing::CourseStanding;
use super::{Learn, Msg, chapters, say, today};

impl Learn {
    pub fn view(&self, ui: &Ui<Msg>, commons: &Commons) -> Html {
        let standing = CourseStanding::of(&commons.memory);
        html! {
            <main class="learn">
                <h1 id="headline" class="unseen" tabindex="-1">{ui.text(say::learn())}</h1>
                {row("ways-in", [next_step(ui, &standing), today::card(ui, commons)])}
                {chapters::cards(ui, &standing)}
                <div class="housekeeping">
                    {ui.paragraph("fine", say::progress_is_local())}
                    {ui.button(say::reset_progress(), Msg::AskToReset(true)).hook("reset-progress").class("quiet")}
                </div>
                {self.reset_question(ui)}
            </main>
        }
    }

    fn reset_question(&self, ui: &Ui<Msg>) -> Html {
        let choices = [
            ui.button(say::keep_progress(), Msg::AskToReset(false)).hook("keep-progress").class("primary").view(),
            ui.button(say::erase_progress(), Msg::Reset).hook("confirm-reset").view(),
        ];
        let children = group([ui.paragraph("", say::reset_warning()), row("row choices", choices)]);
        let open = self.is_asking_to_reset.then(|| ("narrow", say::reset_question()));
        html! { <Dialog ui={ui.map(|()| Msg::AskToReset(false))} {open} {children} /> }
    }
}

/// The pieces alone, so it gives nothing away. A click on it is a short cut for the button beside it.
pub fn thumbnail(ui: &Ui<Msg>, puzzle: &Puzzle, open: Msg) -> Html {
    html! { <div class="miniature" onclick={ui.sends(open)}>{drawn(puzzles::unsolved(puzzle).diagram(Theme::Colour))}</div> }
}

fn next_step(ui: &Ui<Msg>, standing: &CourseStanding) -> Html {
    let (picture, place, title, button) = match standing.next() {
        Some((chapter, place)) => {
            let label = match (standing.stars(), place) {
                (0, _) => say::start_course(),
                (_, 0) => say::start_chapter(),
                _ => say::go_on_with(place + 1),
            };
            (
                thumbnail(ui, &chapter.puzzles()[place], Msg::Open(chapter, place)),
                say::chapter_of_course(chapter.number(), Chapter::COUNT),
                chapter.title(),
                ui.button(label, Msg::Open(chapter, place)).hook("continue"),
            )
        }
        None => (
            html! { <div class="medal" aria-hidden="true" /> },
            say::course_size(standing.puzzles()),
            say::course_finished(),
            ui.button(say::play_hard_puzzle(), Msg::OpenHardPuzzle).hook("hard-puzzle"),
        ),
    };
    let (earned, most) = (standing.stars(), standing.most_stars());
    html! {
        <section class="card next-step">
            {picture}
            <div>
                <p>
                    {ui.text(Phrase::joined("", [place, " · ".into()]))}
                    <span class="star-count" role="img" aria-label={ui.label(say::stars_of(earned, most))}
                        data-course-stars={earned.to_string()}>{ui.text(say::course_stars(earned, most))}</span>
                </p>
                <h2>{ui.text(title)}</h2>
                {button.class("primary")}
            </div>
        </section>
    }
}

use yew::prelude::*;

use crate::app::board::parts::{Parts, Subject, Surround};
use crate::app::puzzles;
use crate::app::widgets::Ui;
use crate::words::Phrase;

use super::{Explain, Msg, Working, say};

impl Explain {
    pub fn view(&self, ui: &Ui<Msg>, subject: &Subject) -> Parts {
        let step = self.player.step();
        let player = |stride| {
            let stride = Some((stride, self.player.next_of(&self.working.chapter_ends())));
            self.player.view(ui.map(Msg::Player), self.working.last_step().unwrap_or(step + 1), say::run(), stride)
        };
        let mut parts = match &self.working {
            Working::Searches(searches) => {
                searches.view(&ui.map(Msg::Searches), step, subject.answer, player(searches.stride()))
            }
            Working::Lines(lines) => lines.view(ui.words, step, player(say::next_piece())),
        };
        let answer = subject.answer.map(|answer| (puzzles::plain(answer), puzzles::verdict(answer)));
        parts.footer = html! {
            <>{parts.footer}<Verdict ui={ui.clone()} {answer} offers_examples={subject.surround == Surround::App} /></>
        };
        if self.is_running() {
            parts.story.spoken = Some(Vec::new());
        }
        parts
    }
}

#[derive(PartialEq, Properties)]
struct VerdictProps {
    ui: Ui<Msg>,
    /// As a contest has it, and in words.
    answer: Option<(String, Phrase)>,
    offers_examples: bool,
}

#[component]
fn Verdict(VerdictProps { ui, answer, offers_examples }: &VerdictProps) -> Html {
    html! {
        <div class="row verdict">
            if let Some((plain, verdict)) = answer.clone() {
                <p data-answer={plain}>{ui.text(Phrase::joined(": ", [say::answer(), verdict]))}</p>
            } else {
                {ui.button(say::reveal(), Msg::Reveal).hook("reveal")}
            }
            if *offers_examples { {ui.button(say::examples(), Msg::Examples).hook("examples").class("quiet")} }
        </div>
    }
}

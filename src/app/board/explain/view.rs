use yew::prelude::*;

use crate::app::board::parts::{Parts, Subject, Surround};
use crate::app::puzzles;
use crate::app::widgets::{Ui, group};
use crate::words::Phrase;

use super::{Explain, Msg, Working, say};

impl Explain {
    pub fn view(&self, ui: &Ui<Msg>, subject: &Subject) -> Parts {
        let step = self.player.step();
        let (mut parts, stride) = match &self.working {
            Working::Search(search) => (search.view(&ui.map(Msg::Search), step, subject.answer), say::next_move()),
            Working::Lines(lines) => (lines.view(ui.words, step), say::next_piece()),
        };
        let stride = Some((stride, self.player.next_of(&self.working.chapter_ends())));
        let player = self.player.view(ui.map(Msg::Player), self.working.last_step(), say::run(), stride);
        parts.controls = group([parts.controls, player]);
        parts.footer = html! {
            <div class="footer">
                {parts.footer}
                <div class="row verdict">
                    if let Some(answer) = subject.answer {
                        <p data-answer={puzzles::plain(answer)}>{ui.text(Phrase::joined(": ", [say::answer(), puzzles::verdict(answer)]))}</p>
                    } else {
                        {ui.button(say::reveal(), Msg::Reveal).hook("reveal")}
                    }
                    if subject.surround == Surround::App { {ui.button(say::examples(), Msg::Examples).hook("examples").class("quiet")} }
                </div>
            </div>
        };
        if self.is_running() {
            parts.story.spoken = Some(Vec::new());
        }
        parts
    }
}

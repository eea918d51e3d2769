use yew::prelude::*;

use crate::app::widgets::board::BoardView;
use crate::app::widgets::{Icon, Ui, row};
use crate::picture::Scene;
use crate::words::Phrase;
use crate::{Attempt, Help};

use super::{BEAT, Msg, Replay, say};

impl Replay {
    pub fn title(&self) -> Phrase {
        say::pupils_puzzle(say::isolated(self.entry.name()), self.place + 1)
    }

    pub fn help_used(&self) -> Phrase {
        let (_, attempt) = &self.entry.hand_in.work()[self.place];
        let Help { hints, retries, saw_answer } = attempt.help;
        let counts = [say::hints_used(hints), say::tries_used(usize::from(retries) + 1)];
        let parts = counts.into_iter().chain(saw_answer.then(say::looked_at_answer));
        Phrase::joined(" · ", parts.filter(|_| *attempt != Attempt::default()))
    }

    /// What goes in its card.
    pub fn view(&self, ui: &Ui<Msg>) -> Html {
        let run = match self.clock {
            Some(_) => ui.button(say::pause_replay(), Msg::Run).icon(Icon::Pause),
            None => ui.button(say::run_replay(), Msg::Run).icon(Icon::Play),
        };
        let [previous, next] = self.steppers(ui);
        let present = ui.button(say::present_it(), Msg::Present(true)).hook("present-attempt");
        html! {
            <>
                {self.story(ui)}
                {self.board(ui)}
                {row("row controls", [run.hook("animate").view(), previous, next, present.view()])}
                if !self.is_explained {
                    {row("elsewhere", [ui.paragraph("fine", say::reasons_withheld()), ui.button(say::reveal(), Msg::Reveal).hook("reveal").view()])}
                }
            </>
        }
    }

    /// The whole screen, with nothing on it that tells whose attempt it is.
    pub fn presented(&self, ui: &Ui<Msg>) -> Html {
        let [previous, next] = self.steppers(ui);
        let exit = ui.button(say::exit(), Msg::Present(false)).hook("exit");
        html! {
            <main class="presented-attempt">
                {self.board(ui)}
                <div>
                    <h1 id="headline" tabindex="-1">{ui.text(say::puzzle_column(self.place + 1))}</h1>
                    {self.story(ui)}
                    {row("presenter", [previous, next, exit.view()])}
                </div>
            </main>
        }
    }

    fn story(&self, ui: &Ui<Msg>) -> Html {
        let sentences = Phrase::joined(" ", self.slides[self.step].sentences.iter().cloned());
        html! { <p class="story" data-output="replay" aria-live="polite" aria-atomic="true">{ui.text(sentences)}</p> }
    }

    fn board(&self, ui: &Ui<Msg>) -> Html {
        let scene = Scene { numbering: ui.numbering, ..self.slides[self.step].scene.clone() };
        html! { <BoardView ui={ui.map(|_| Msg::Touched)} {scene} opening={self.opening} beat={Some(BEAT)} /> }
    }

    fn steppers(&self, ui: &Ui<Msg>) -> [Html; 2] {
        let previous = ui.button(say::replay_back(), Msg::Previous).only_icon(Icon::Left).hook("previous");
        let next = ui.button(say::replay_forward(), Msg::Next).only_icon(Icon::Right).hook("next");
        [previous.enabled(self.step > 0).view(), next.enabled(self.step < self.last()).view()]
    }
}

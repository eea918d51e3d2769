use yew::prelude::*;

use crate::app::player::Standing;
use crate::app::widgets::board::BoardView;
use crate::app::widgets::{Ui, row};
use crate::picture::Scene;
use crate::words::Phrase;
use crate::{Attempt, Help};

use super::{Msg, Replay, say};

impl Replay {
    pub fn title(&self) -> Phrase {
        say::pupils_puzzle(say::isolated(self.entry.name()), self.place + 1)
    }

    pub fn help_used(&self) -> Phrase {
        let (_, attempt) = &self.entry.hand_in.work()[self.place];
        let Help { hints, retries, saw_answer } = attempt.help;
        let counts = [say::hints_taken(hints), say::tries_used(usize::from(retries) + 1)];
        let parts = counts.into_iter().chain(saw_answer.then(say::looked_at_answer));
        Phrase::joined(" · ", parts.filter(|_| *attempt != Attempt::default()))
    }

    /// What goes in its card.
    pub fn view(&self, ui: &Ui<Msg>) -> Html {
        let (standing, of_player) = (self.standing(), ui.map(Msg::Player));
        let present = ui.button(say::present_it(), Msg::Present(true)).hook("present-attempt");
        html! {
            <>
                {self.story(ui)}
                {self.board(ui)}
                {row("row controls", [standing.run_button(&of_player).view(), standing.step_buttons(&of_player), present.view()])}
                if !self.is_explained {
                    {row("elsewhere", [ui.paragraph("fine", say::reasons_withheld()), ui.button(say::reveal(), Msg::Reveal).hook("reveal").view()])}
                }
            </>
        }
    }

    /// The whole screen, with nothing on it that tells whose attempt it is.
    pub fn presented(&self, ui: &Ui<Msg>) -> Html {
        let exit = ui.button(say::exit(), Msg::Present(false)).hook("exit");
        html! {
            <main class="presented-attempt">
                {self.board(ui)}
                <div>
                    <h1 id="headline" tabindex="-1">{ui.text(say::puzzle_number(self.place + 1))}</h1>
                    {self.story(ui)}
                    {row("presenter", [self.standing().step_buttons(&ui.map(Msg::Player)), exit.view()])}
                </div>
            </main>
        }
    }

    fn story(&self, ui: &Ui<Msg>) -> Html {
        let sentences = Phrase::joined(" ", self.slides[self.player.step()].sentences.iter().cloned());
        html! { <p class="story" data-output="replay" aria-live="polite" aria-atomic="true">{ui.text(sentences)}</p> }
    }

    fn board(&self, ui: &Ui<Msg>) -> Html {
        let scene = Scene { numbering: ui.numbering, ..self.slides[self.player.step()].scene.clone() };
        html! { <BoardView ui={ui.map(|_| Msg::Touched)} {scene} opening={self.opening} beat={Some(self.player.beat())} /> }
    }

    fn standing(&self) -> Standing {
        self.player.standing(self.last(), say::play())
    }
}

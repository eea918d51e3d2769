use yew::prelude::*;

use crate::app::board::parts::{Parts, Surround};
use crate::app::board::say;
use crate::app::commons::Memory;
use crate::app::progress::Shelf;
use crate::app::widgets::{Icon, Ui, group};
use crate::words::{Phrase, Words};

use super::{Set, Turn};

impl Set {
    /// The set's name and how far it has come, with the ways through it. `has_next` is for an end screen's own Next.
    pub fn bar(&self, ui: &Ui<Turn>, title: &str, has_next: bool, surround: Surround, memory: &Memory) -> Html {
        let has_summary = surround != Surround::Presenting;
        let turn = |label, icon, turn| {
            let leads_on = self.place_after(turn, memory).is_some() || turn == Turn::Forwards && has_summary;
            ui.button(label, turn).only_icon(icon).class("quiet").enabled(leads_on)
        };
        let title = self.chapter.map(|chapter| chapter.title()).or((!title.is_empty()).then(|| title.into()));
        html! {
            <div class="lesson">
                {turn(say::previous_puzzle(), Icon::Left, Turn::Back).hook("previous-puzzle")}
                <div>
                    if let Some(title) = title { {ui.paragraph("caption", title)} }
                    <p class="place">
                        {ui.text(say::puzzle_of(self.place() + 1, self.version().len()))}
                        if has_summary { {self.pips(ui.words, memory)} }
                    </p>
                </div>
                {turn(say::following_puzzle(), Icon::Right, Turn::Forwards).hook(if has_next { "following-puzzle" } else { "next-puzzle" })}
                if has_summary { {ui.button(if self.chapter().is_some() { say::open_summary() } else { say::open_hand_in() }, Turn::Summary).hook("summary")} }
            </div>
        }
    }

    fn pips(&self, words: Words, memory: &Memory) -> Html {
        let done: Vec<_> = self.version().iter().map(|puzzle| Shelf::Set.read(puzzle, memory).best.is_some()).collect();
        let label = words.label(say::puzzles_done(done.iter().filter(|&&is_done| is_done).count(), done.len()));
        let pip = |(place, is_done): (usize, bool)| {
            html! { <i class={classes!(is_done.then_some("done"), (place == self.place()).then_some("here"))} /> }
        };
        html! { <span class="pips" role="img" aria-label={label}>{group(done.into_iter().enumerate().map(pip))}</span> }
    }

    /// What the teacher or the course says with the open puzzle.
    pub fn words_with_puzzle(&self, words: Words) -> Html {
        let note = self.note(self.place()).clone();
        let text = self.chapter.map(|chapter| chapter.idea(self.place()));
        let text = text.or((!note.text.is_empty()).then(|| Phrase::from(note.text)));
        let warning = self.sheet.warns_of_impossible.then(say::some_may_be_impossible);
        let said: Vec<_> = text.into_iter().chain(warning).collect();
        html! {
            if !note.title.is_empty() || !said.is_empty() {
                <p class="set-note">
                    if !note.title.is_empty() { <b>{words.text(note.title)}</b> }
                    {words.text(Phrase::joined(" ", said))}
                </p>
            }
        }
    }

    /// Draws a chapter's idea on the board.
    pub fn show_idea(&self, parts: &mut Parts) {
        parts.scene.marks.extend(self.chapter.iter().flat_map(|chapter| chapter.showing(self.place(), self.puzzle())));
    }
}

//! The board as text, to paste or to copy. It is folded away until it is wanted.

use yew::prelude::*;

use crate::Puzzle;
use crate::app::widgets::{Ui, row};
use crate::formats::contest;

use super::{Msg, say};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ui: Ui<Msg>,
    pub field: Html,
    pub puzzle: Puzzle,
    pub contest_numbering: bool,
}

#[component]
pub fn BoardText(Props { ui, field, puzzle, contest_numbering }: &Props) -> Html {
    // Entering a board makes a new model, and the field should stay, as an open `details` would.
    let is_open = use_state(|| false);
    let (state, select) = (is_open.clone(), ui.sends(Msg::SelectText));
    let toggle = Callback::from(move |opens| {
        state.set(opens);
        if opens {
            select.emit(());
        }
    });
    let labels = [(say::chess_names(), false), (say::contest_numbers(), true)];
    let labels = labels.map(|(name, choice)| (name, choice == *contest_numbering, Msg::Numbering(choice)));
    html! {
        <>
            {Ui::new(ui.words, toggle).button(say::paste_or_copy(), !*is_open).hook("board-text").expanded(*is_open)}
            if *is_open {
                <div class="board-text">
                    {row("row", [ui.field(say::board_field(), field.clone()), ui.button(say::copy(), Msg::CopyText).hook("copy-text").view()])}
                    <div class="row">
                        {ui.select(say::square_labels(), labels)}
                        if contest::write_case(puzzle).is_ok() {
                            {ui.button(say::copy_case(), Msg::CopyCase).hook("copy-case")}
                        } else {
                            {ui.paragraph("fine", say::no_contest_case())}
                        }
                    </div>
                </div>
            }
        </>
    }
}

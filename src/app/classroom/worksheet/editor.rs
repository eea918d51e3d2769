//! The dialog for one puzzle: its words, its place in the set and how it is presented.

use yew::prelude::*;

use crate::app::commons::Cx;
use crate::app::puzzles;
use crate::app::widgets::events::value_of;
use crate::app::widgets::{Dialog, Ui, group, row};
use crate::formats::{Mode, Note, Sheet, Showing};

use super::paper::diagram;
use super::plan::Plan;
use super::{Worksheet, room, say};

pub struct Editor {
    pub place: usize,
    /// Whether the latest step of the history is this dialog's writing, which more writing joins.
    is_writing: bool,
    has_no_room: bool,
}

#[derive(Clone)]
pub enum Msg {
    Title(String),
    Text(String),
    ShowAs(Option<Showing>),
    MoveTo(usize),
    Own(bool),
    Close,
}

impl Editor {
    pub const fn at(place: usize) -> Self {
        Self { place, is_writing: false, has_no_room: false }
    }
}

impl Worksheet {
    pub(super) fn edit(&mut self, message: Msg, cx: &mut Cx<super::Msg>) {
        let Some(place) = self.editor.as_ref().map(|editor| editor.place) else { return };
        let version = self.drafts.version;
        match message {
            Msg::Title(title) => self.write(place, |note| note.title = title),
            Msg::Text(text) => self.write(place, |note| note.text = text),
            Msg::ShowAs(showing) => self.write(place, |note| note.shown_as = showing),
            Msg::MoveTo(to) => {
                self.editor = Some(Editor::at(to));
                self.replan(|plan| plan.reorder(place, to), cx);
            }
            Msg::Own(is_own) => {
                self.editor = Some(Editor::at(place));
                self.replan(|plan| plan.set_own(place, is_own, version), cx);
            }
            Msg::Close => self.editor = None,
        }
    }

    fn write(&mut self, place: usize, change: impl FnOnce(&mut Note)) {
        if let Some((plan, _)) = &mut self.making {
            return plan.places.get_mut(place).map_or((), |place| change(&mut place.note));
        }
        let mut notes: Vec<_> = (0..self.sheet().per_version()).map(|place| self.sheet().note(place).clone()).collect();
        change(&mut notes[place]);
        let sheet = Sheet { notes: Note::trimmed(notes), ..self.sheet().clone() };
        let Some(editor) = &mut self.editor else { return };
        editor.has_no_room = !room::fits(&sheet);
        if !editor.has_no_room {
            if editor.is_writing {
                self.drafts.history.undo();
            }
            editor.is_writing = sheet != self.drafts.now().sheet;
            self.drafts.change(sheet);
        }
    }

    pub(super) fn editor_view(&self, ui: &Ui<Msg>) -> Html {
        let open = self.editor.as_ref().map(|editor| ("puzzle-editor", say::puzzle_number(editor.place + 1)));
        let fields = self.editor.as_ref().and_then(|editor| self.with_plan(|plan| self.fields(ui, editor, plan)));
        html! { <Dialog ui={ui.map(|()| Msg::Close)} {open} children={fields.unwrap_or_default()} /> }
    }

    fn fields(&self, ui: &Ui<Msg>, editor: &Editor, plan: &Plan) -> Option<Html> {
        let place = plan.places.get(editor.place)?;
        let puzzle = self.sheet().version(self.drafts.version).get(editor.place)?;
        let (Note { title, text, shown_as }, is_own) = (&place.note, place.own.is_some());
        let oninput =
            ui.on(|event: InputEvent| Some(Msg::Text(value_of(&event).chars().take(Note::LONGEST_TEXT).collect())));
        let area = html! {
            <textarea data-input="note" rows="4" maxlength={Note::LONGEST_TEXT.to_string()} value={text.clone()} {oninput} />
        };
        let places = (0..plan.places.len()).map(|to| ((to + 1).into(), to == editor.place, Msg::MoveTo(to)));
        let ways = [
            (say::as_the_set(), None),
            (say::as_a_question(), Some(Mode::Build)),
            (say::as_a_game(), Some(Mode::Play)),
            (say::as_a_search(), Some(Mode::Explain)),
        ];
        let way = |(name, mode): (_, Option<Mode>)| {
            let showing = mode.map(|mode| Showing { mode, ..shown_as.unwrap_or_default() });
            (name, showing == *shown_as, Msg::ShowAs(showing))
        };
        let beside = [ui.select(say::place_in_set(), places), ui.select(say::present_as(), ways.map(way))];
        Some(group([
            row("overview", [diagram(puzzle, &puzzles::unsolved(puzzle)), row("beside", beside)]),
            ui.title_field(title, Msg::Title),
            ui.field(say::note_for_pupils(Note::LONGEST_TEXT), area),
            html! { if editor.has_no_room { <p class="note bad" role="alert">{ui.text(say::worksheet_full())}</p> } },
            ui.checkbox(say::keep_this_board(), is_own, Msg::Own(!is_own)),
            ui.button(say::done_editing(), Msg::Close).hook("done").class("primary").view(),
        ]))
    }
}

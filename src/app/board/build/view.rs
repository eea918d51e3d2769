use yew::prelude::*;

use crate::Kind;
use crate::app::board::parts::{Parts, Story, Subject, Surround};
use crate::app::puzzles;
use crate::app::widgets::{Icon, Ui, row};
use crate::board::Piece;
use crate::formats::contest;

use super::edit::{Tool, hunter_of};
use super::footer::{Edits, Help, More, Shortcuts};
use super::palette::Palette;
use super::{Build, Msg, say};

impl Build {
    pub fn view(&self, ui: &Ui<Msg>, subject: &Subject) -> Parts {
        let Subject { puzzle, answer, desk, surround, .. } = *subject;
        let mut parts = match answer {
            Some(answer) => self.viewer.view(&ui.map(Msg::Answer), answer),
            None => Parts {
                controls: ui.button(say::reveal(), Msg::Reveal).hook("reveal").class("primary").view(),
                ..Parts::new(puzzles::unsolved(puzzle), Story::new(puzzles::question(puzzle.kind()), Vec::new()))
            },
        };
        let map = self.map.as_ref().zip(answer).filter(|_| self.viewer.is_at_rest());
        if let Some((map, answer)) = map {
            parts.scene = map.scene(answer);
        }
        if desk.is_some() {
            let hunter = hunter_of(puzzle).map(|(_, piece)| piece);
            parts.palette = html! { <Palette ui={ui.map(Msg::Pick)} in_hand={self.tool} {hunter} /> };
            parts.movable = parts.scene.occupied();
        }
        let how = match (map, self.tool, puzzle.kind()) {
            (Some((map, _)), ..) => map.map().legend(),
            (None, Tool::Erase, _) => say::how_to_erase(),
            (None, Tool::Piece(Piece::Pawn), _) => say::how_to_pawn(),
            (None, Tool::Piece(_), Kind::Runner) => say::how_to_hunter(),
            (None, Tool::Piece(_), Kind::Chess2) => say::how_to_piece(),
        };
        let brief = puzzles::brief(puzzle);
        parts.footer = match (surround, desk) {
            (Surround::Presenting, _) => Html::default(),
            (_, None) => html! {
                <>
                    <Help words={ui.words} {brief} how={say::part_of_a_set()} />
                    {row("footer", [ui.button(say::edit_a_copy(), Msg::EditCopy).hook("edit-copy").view()])}
                </>
            },
            (_, Some(desk)) => html! {
                <>
                    if self.is_away_from_start(puzzle) {
                        {row("row choices", [ui.button(say::back_to_editing(), Msg::Rewind).icon(Icon::Pen).hook("edit").view()])}
                    } else {
                        <Help words={ui.words} {brief} {how} />
                    }
                    <div class="footer">
                        <Edits ui={ui.clone()} size={puzzle.size()} can_undo={desk.can_undo()} can_redo={desk.can_redo()} />
                        if surround == Surround::App { {self.extras(ui, subject)} }
                    </div>
                </>
            },
        };
        parts
    }

    fn extras(&self, ui: &Ui<Msg>, &Subject { puzzle, settings, .. }: &Subject) -> Html {
        html! {
            <>
                <div class="row">
                    {self.entry.view(ui.map(Msg::Typing), puzzle.board().to_string())}
                    <Shortcuts ui={ui.clone()} />
                </div>
                <More ui={ui.clone()} kind={puzzle.kind()} map={self.map.as_ref().map(|shown| shown.map())}
                    contest_numbering={settings.contest_numbering} is_contest_case={contest::write_case(puzzle).is_ok()} />
            </>
        }
    }
}

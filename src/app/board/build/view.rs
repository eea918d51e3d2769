use yew::prelude::*;

use crate::app::board::parts::{Parts, Story, Subject, Surround};
use crate::app::puzzles;
use crate::app::widgets::{Icon, Ui, row};
use crate::board::Piece;
use crate::words::{Phrase, Words};
use crate::{Analysis, Kind, Puzzle};

use super::board_text::BoardText;
use super::edit::{Tool, hunter_of};
use super::footer::{Edits, Help, Invitations, Maps, Shortcuts};
use super::palette::Palette;
use super::{Build, Msg, say};

impl Build {
    pub fn view(&self, ui: &Ui<Msg>, subject: &Subject) -> Parts {
        let Subject { puzzle, answer, desk, surround, .. } = *subject;
        let mut parts = match answer {
            Some(answer) => self.answered(ui, puzzle, answer),
            None => {
                let story = Story::new(puzzles::question(puzzle.kind()), vec![puzzles::rule(puzzle)]);
                let reveal = ui.button(say::reveal(), Msg::Reveal).hook("reveal").class("primary");
                Parts { controls: reveal.view(), ..Parts::new(puzzles::unsolved(puzzle), story) }
            }
        };
        if desk.is_some() {
            let hunter = hunter_of(puzzle).map(|(_, piece)| piece);
            parts.palette = html! { <Palette ui={ui.map(Msg::Pick)} in_hand={self.tool} {hunter} /> };
            parts.movable = parts.scene.occupied();
        }
        let help = |how| {
            let paragraphs: Vec<_> = puzzles::unusual_moves(puzzle).chain([how]).collect();
            html! { <Help words={ui.words} {paragraphs} /> }
        };
        parts.footer = match (surround, desk) {
            (Surround::Presenting, _) => Html::default(),
            (_, None) => html! {
                <>
                    {help(say::part_of_a_set())}
                    {row("footer", [ui.button(say::edit_a_copy(), Msg::EditCopy).hook("edit-copy").view()])}
                </>
            },
            (_, Some(desk)) => html! {
                <>
                    if self.is_away_from_start(puzzle) {
                        {row("row choices", [ui.button(say::back_to_editing(), Msg::Rewind).icon(Icon::Pen).hook("edit").view()])}
                    } else if self.map.is_none() || answer.is_none() {
                        {help(self.how_to_edit(puzzle.kind()))}
                    }
                    if surround == Surround::App && self.map.is_none() { <Invitations ui={ui.map(Msg::Visit)} /> }
                    <div class="footer editing">
                        <Edits ui={ui.clone()} size={puzzle.size()} can_undo={desk.can_undo()} can_redo={desk.can_redo()} />
                        if surround == Surround::App { {self.extras(ui, subject)} }
                    </div>
                    if let Some((shown, answer)) = self.map.as_ref().zip(answer) {
                        <Maps ui={ui.map(Msg::ShowMap)} kind={puzzle.kind()} map={shown.map()} sentences={shown.in_words(answer)} />
                    }
                </>
            },
        };
        parts
    }

    /// The question, its answer with the board's rating, and any map.
    fn answered(&self, ui: &Ui<Msg>, puzzle: &Puzzle, answer: &Analysis) -> Parts {
        let mut parts = self.viewer.view(&ui.map(Msg::Answer), answer);
        let question = match puzzle {
            Puzzle::Runner(position) => say::can_it_catch(position.piece()),
            Puzzle::Chess2(_) => say::which_are_threatened(),
        };
        parts.question = html! { <Question words={ui.words} {question} rule={puzzles::rule(puzzle)} /> };
        parts.story.headline = match answer {
            Analysis::Wins(_, solutions) if solutions.moves() > 0 => say::yes_in(solutions.moves()),
            Analysis::Impossible(..) => say::no_it_cannot(),
            Analysis::Wins(..) | Analysis::Threats(..) => puzzles::verdict(answer),
        };
        let rating = answer.level().map(puzzles::level_name);
        parts.story.details = vec![Phrase::joined(" · ", parts.story.details.drain(..).chain(rating))];
        if let Some(shown) = self.map.as_ref().filter(|_| self.viewer.is_at_rest()) {
            shown.draw(&mut parts.scene, answer);
            parts.story.spoken = Some([vec![parts.story.speech().sentence()], shown.in_words(answer)].concat());
        }
        parts
    }

    fn how_to_edit(&self, kind: Kind) -> Phrase {
        match (self.tool, kind) {
            (Tool::Erase, _) => say::how_to_erase(),
            (Tool::Piece(Piece::Pawn), _) => say::how_to_pawn(),
            (Tool::Piece(_), Kind::Runner) => say::how_to_hunter(),
            (Tool::Piece(_), Kind::Chess2) => say::how_to_piece(),
        }
    }

    fn extras(&self, ui: &Ui<Msg>, &Subject { puzzle, answer, settings, .. }: &Subject) -> Html {
        let field = self.entry.view(ui.map(Msg::Typing), puzzle.board().to_string());
        html! {
            <div class="row choices">
                <Shortcuts ui={ui.clone()} kind={puzzle.kind()} offers_maps={answer.is_some()} has_map={self.map.is_some()} />
                <BoardText ui={ui.clone()} {field} puzzle={puzzle.clone()} contest_numbering={settings.contest_numbering} />
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct QuestionProps {
    words: Words,
    question: Phrase,
    rule: Phrase,
}

#[component]
fn Question(QuestionProps { words, question, rule }: &QuestionProps) -> Html {
    row("asked", [question, rule].map(|phrase| words.paragraph("", phrase.clone())))
}

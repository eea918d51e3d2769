//! A worksheet's pages and its key.

use yew::prelude::*;

use crate::app::puzzles::{self, runner};
use crate::app::reveal::Revealed;
use crate::app::widgets::{Icon, Ui, drawn, group, row};
use crate::board::{Piece, Size};
use crate::picture::{Look, Scene, Theme, icon};
use crate::words::{Phrase, Words};
use crate::{Analysis, Kind, Puzzle};

use super::{Msg, say};

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub ui: Ui<Msg>,
    pub heading: AttrValue,
    /// Its number, where there are several.
    pub version: Option<usize>,
    /// Each puzzle with its QR code.
    pub tasks: Vec<(Puzzle, AttrValue)>,
    pub is_previewed: bool,
}

#[component]
pub fn Page(PageProps { ui, heading, version, tasks, is_previewed }: &PageProps) -> Html {
    let task = |(place, (puzzle, code)): (usize, &(Puzzle, AttrValue))| {
        let tools = [
            ui.button(say::replace(place + 1), Msg::Replace(place)).only_icon(Icon::Again).hook("replace").view(),
            ui.button(say::remove_puzzle(place + 1), Msg::Remove(place)).only_icon(Icon::Close).hook("remove").view(),
        ];
        html! {
            <div class={if puzzle.size() == Size::Large { "task large" } else { "task" }}>
                {diagram(puzzle, &puzzles::unsolved(puzzle))}
                <div class="margin">
                    <p><b>{ui.text(format!("{}) ", place + 1))}</b>{ui.text(puzzles::question(puzzle.kind()))}</p>
                    <p class="blank" />
                    <div class="qr">{drawn(code.clone())}</div>
                </div>
                if *is_previewed { {row("tools", tools)} }
            </div>
        }
    };
    html! {
        <section class={if *is_previewed { "page" } else { "page unpreviewed" }}>
            <div class="name-line">
                {ui.paragraph("", say::name())}<p class="blank" />
                if let Some(number) = version { {ui.paragraph("", say::version(*number))} }
            </div>
            <h2>{ui.text(heading.as_str())}</h2>
            {rules(ui.words, tasks.iter().map(|(puzzle, _)| puzzle))}
            {row("tasks", tasks.iter().enumerate().map(task))}
        </section>
    }
}

fn diagram(puzzle: &Puzzle, scene: &Scene) -> Html {
    html! { <div class="diagram" role="img" aria-label={puzzle.board().to_string()}>{drawn(scene.diagram(Theme::Paper))}</div> }
}

/// The rules of the puzzles on the sheet, and the moves of its unusual pieces.
fn rules<'a>(words: Words, puzzles: impl Iterator<Item = &'a Puzzle> + Clone) -> Html {
    let kinds = Kind::ALL.into_iter().filter(|&kind| puzzles.clone().any(|puzzle| puzzle.kind() == kind));
    let rule = |kind| match kind {
        Kind::Runner => words.paragraph("", say::runner_on_paper()),
        Kind::Chess2 => words.paragraph("", say::chess2_on_paper()),
    };
    let is_used =
        |piece: &Piece| puzzles.clone().any(|puzzle| puzzle.board().pieces().iter().any(|(_, used)| used == piece));
    let legend = |piece: Piece| {
        let text = Phrase::joined(": ", [Phrase::from(piece).capitalised(), puzzles::how_it_moves(piece)]);
        html! { <p>{drawn(icon(piece, Look::Plain))}{words.text(text)}</p> }
    };
    row(
        "brief",
        kinds
            .map(rule)
            .chain([Piece::Nightrider, Piece::Archbishop, Piece::Kraken].into_iter().filter(is_used).map(legend)),
    )
}

#[derive(PartialEq, Properties)]
pub struct KeyPartProps {
    pub words: Words,
    pub version: Option<usize>,
    pub puzzles: Vec<Revealed>,
}

/// One version's answers. Only a lone version has diagrams: a class's worth would be a second stack of paper.
#[component]
pub fn KeyPart(KeyPartProps { words, version, puzzles }: &KeyPartProps) -> Html {
    let entry = |(number, revealed): (usize, &Revealed)| {
        let answer = revealed.answer();
        let squares = match &answer {
            Analysis::Wins(..) => Phrase::joined(" ", answer.rounds(0).iter().map(runner::notation)),
            Analysis::Impossible(_, conflict) => Phrase::joined(" ", conflict.pawns.iter().copied()),
            Analysis::Threats(_, threatened) => Phrase::joined(" ", *threatened),
        };
        let verdict = Phrase::joined(" ", [format!("{number})").into(), puzzles::verdict(&answer), "".into()]);
        html! {
            <div>
                if version.is_none() { {diagram(revealed.puzzle(), &puzzles::solved(&answer, 0, 0))} }
                <p><b>{words.text(verdict)}</b>{words.text(squares)}</p>
            </div>
        }
    };
    html! {
        <div class={if version.is_some() { "answers listed" } else { "answers" }}>
            if let Some(number) = version { <h3>{words.text(say::version(*number))}</h3> }
            {group((1..).zip(puzzles).map(entry))}
        </div>
    }
}

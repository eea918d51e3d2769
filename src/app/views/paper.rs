//! A worksheet's pages. The screen shows one version and the key; every version is there for the printer.

use yew::prelude::*;

use crate::Puzzle;
use crate::app::scenes::{solved, unsolved};
use crate::app::state::{Action, Answer, WorksheetAction};
use crate::app::story::{notation, question, verdict};
use crate::board::{Piece, Size};
use crate::jobs::Reply;
use crate::picture::{Look, Numbering, Theme, icon};
use crate::words::{Label, Phrase, Words};

use super::controls::{Icon, group, paragraph, row};
use super::memo::{Part, memo};
use super::{Ui, drawn};

pub fn view(ui: &Ui) -> Html {
    let worksheet = &ui.worksheet;
    if worksheet.sheet().puzzles.is_empty() {
        return Html::default();
    }
    let versions =
        (0..worksheet.sheet().versions).filter(|&version| version < worksheet.laid_out || version == worksheet.version);
    html! {
        <div class="paper">
            {group(versions.clone().map(|version| sheet(ui, version)))}
            if worksheet.prints_key {
                <section class="page key">
                    <h2>{format!("{}: {}", ui.t(Label::AnswerKey), heading(ui))}</h2>
                    {group(versions.map(|version| key(ui, version)))}
                </section>
            }
        </div>
    }
}

fn heading(ui: &Ui) -> String {
    if ui.title().is_empty() { ui.worksheet.sheet().puzzles[0].kind().name() } else { ui.title() }.to_owned()
}

fn version_name(ui: &Ui, version: usize) -> String {
    if ui.worksheet.sheet().versions > 1 { ui.say(&Phrase::Version(version + 1)) } else { String::new() }
}

fn sheet(ui: &Ui, version: usize) -> Html {
    let puzzles = ui.worksheet.sheet().version(version);
    let codes = if let Some(Reply::QrCodes(codes)) = ui.finding() { &codes[..] } else { &[] };
    let previewed = version == ui.worksheet.version;
    let task = |(place, puzzle): (usize, &Puzzle)| {
        let change = |label, icon, change| ui.button(label, Action::Worksheet(change)).only_icon(icon);
        let code = codes.get(version * puzzles.len() + place).map_or("", String::as_str);
        html! {
            <div class={if puzzle.size() == Size::Large { "task large" } else { "task" }}>
                {memo(Diagram { puzzle: puzzle.clone(), solution: false }, None)}
                <div class="margin">
                    <p><b>{place + 1}{") "}</b>{ui.t(question(puzzle))}</p>
                    <p class="blank" />
                    <div class="qr">{drawn(code.into())}</div>
                </div>
                if previewed {
                    {row("tools", [
                        change(Label::Replace, Icon::Again, WorksheetAction::Replace(place)).hook("replace").view(),
                        change(Label::Remove, Icon::Close, WorksheetAction::Remove(place)).hook("remove").view(),
                    ])}
                }
            </div>
        }
    };
    html! {
        <section class={if previewed { "page" } else { "page unpreviewed" }}>
            <div class="name-line"><p>{ui.t(Label::Name)}</p><p class="blank" />
                {paragraph("", version_name(ui, version))}</div>
            <h2>{heading(ui)}</h2>
            {rules(ui, puzzles)}
            {row("tasks", puzzles.iter().enumerate().map(task))}
        </section>
    }
}

/// The rules of the puzzles on the sheet, and the moves of its unusual pieces.
fn rules(ui: &Ui, puzzles: &[Puzzle]) -> Html {
    let (mut rules, mut unusual) = (Vec::new(), Vec::new());
    for puzzle in puzzles {
        let rule = if let Puzzle::Runner(_) = puzzle { Label::RunnerOnPaper } else { Label::Chess2OnPaper };
        if !rules.contains(&rule) {
            rules.push(rule);
        }
        unusual.extend(puzzle.board().pieces().iter().map(|&(_, piece)| piece));
    }
    let fairy =
        [Piece::Nightrider, Piece::Archbishop, Piece::Kraken].into_iter().filter(|piece| unusual.contains(piece));
    let legend = |piece| {
        let text = format!("{}: {}", ui.piece(piece), ui.t(Label::of_moves(piece)));
        html! { <p>{drawn(icon(piece, Look::Plain))}{text}</p> }
    };
    row("brief", rules.into_iter().map(|rule| paragraph("", ui.t(rule))).chain(fairy.map(legend)))
}

fn key(ui: &Ui, version: usize) -> Html {
    // A class's worth of diagrams would be a second stack of paper.
    let has_diagrams = ui.worksheet.sheet().versions == 1;
    let entry = |(number, puzzle): (usize, &Puzzle)| {
        html! {
            <div>
                if has_diagrams { {memo(Diagram { puzzle: puzzle.clone(), solution: true }, None)} }
                {memo(KeyLine { number, puzzle: puzzle.clone(), words: ui.words() }, None)}
            </div>
        }
    };
    html! {
        <div class={if has_diagrams { "answers" } else { "answers listed" }}>
            if !has_diagrams { <h3>{version_name(ui, version)}</h3> }
            {group((1..).zip(ui.worksheet.sheet().version(version)).map(entry))}
        </div>
    }
}

#[derive(PartialEq)]
struct Diagram {
    puzzle: Puzzle,
    solution: bool,
}

impl Part for Diagram {
    fn view(&self) -> Html {
        let puzzle = &self.puzzle;
        let scene = if self.solution { solved(puzzle, &Answer::of(puzzle), 0, 0) } else { unsolved(puzzle) };
        html! { <div class="diagram" role="img" aria-label={puzzle.board().to_string()}>
        {drawn(scene.diagram(Theme::Paper))}</div> }
    }
}

#[derive(PartialEq)]
struct KeyLine {
    number: usize,
    puzzle: Puzzle,
    words: Words,
}

impl Part for KeyLine {
    fn view(&self) -> Html {
        let answer = Answer::of(&self.puzzle);
        let squares: Vec<String> = match &answer {
            Answer::Wins(..) => answer.rounds(0).iter().map(|round| notation(round, Numbering::Chess)).collect(),
            Answer::Impossible(conflict) => conflict.pawns.iter().map(ToString::to_string).collect(),
            Answer::Threatened(squares) => squares.map(|square| square.to_string()).collect(),
        };
        html! { <p><b>{format!("{}) {} ", self.number, self.words.say(&verdict(&answer)))}</b>{squares.join(" ")}</p> }
    }
}

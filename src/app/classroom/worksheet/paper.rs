//! One version of a worksheet, page by page.

use yew::prelude::*;

use crate::app::puzzles;
use crate::app::widgets::{Icon, Ui, drawn, group, row};
use crate::board::Size;
use crate::formats::{Note, Sheet};
use crate::picture::{Look, Scene, Theme, icon};
use crate::words::{Phrase, Words};
use crate::{Kind, Puzzle};

use super::{Msg, measure, say};

#[derive(PartialEq, Properties)]
pub struct VersionProps {
    pub ui: Ui<Msg>,
    pub heading: AttrValue,
    /// Its number, where there are several.
    pub number: Option<usize>,
    /// This version alone.
    pub sheet: Sheet,
    /// Each puzzle's QR code.
    pub codes: Vec<AttrValue>,
    pub preview: Preview,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Preview {
    /// Only the printer gets it.
    Hidden,
    /// Puzzles are about to come or go, so a tool could hit another than the one it is on.
    Outdated,
    Current,
}

#[component]
pub fn Version(VersionProps { ui, heading, number, sheet, codes, preview }: &VersionProps) -> Html {
    let (rules, rules_height) = rules(ui.words, sheet);
    let head = measure::NAME_LINE + measure::heading(heading);
    let heights: Vec<_> =
        (0..).zip(&sheet.puzzles).map(|(place, puzzle)| measure::task(puzzle.size(), sheet.note(place))).collect();
    let pages = measure::pages(&heights, 2, [head + rules_height, head]);
    let task = |place: usize| {
        html! {
            <Exercise ui={ui.clone()} {place} puzzle={sheet.puzzles[place].clone()} note={sheet.note(place).clone()}
                code={&codes[place]} preview={*preview} />
        }
    };
    group(pages.iter().enumerate().map(|(index, places)| {
        html! {
            <section class={if *preview != Preview::Hidden { "page" } else { "page unpreviewed" }}>
                <div class="name-line">
                    {ui.paragraph("", say::name())}<p class="blank" />
                    if let Some(number) = number { {ui.paragraph("", say::version(*number))} }
                    if pages.len() > 1 { {ui.paragraph("", say::page_of(index + 1, pages.len()))} }
                </div>
                <h2>{ui.text(heading.as_str())}</h2>
                if index == 0 { {rules.clone()} }
                {row("tasks", places.clone().map(task))}
            </section>
        }
    }))
}

#[derive(PartialEq, Properties)]
struct ExerciseProps {
    ui: Ui<Msg>,
    place: usize,
    puzzle: Puzzle,
    note: Note,
    code: AttrValue,
    preview: Preview,
}

#[component]
fn Exercise(ExerciseProps { ui, place, puzzle, note, code, preview }: &ExerciseProps) -> Html {
    let (place, number) = (*place, format!("{}) ", place + 1));
    // Without its number, a first note would read as a part of the instructions.
    let remark = if note.title.is_empty() { number.clone() + &note.text } else { note.text.clone() };
    let is_current = *preview == Preview::Current;
    let tool =
        |label, icon, hook, message| ui.button(label, message).only_icon(icon).hook(hook).enabled(is_current).view();
    let tools = || {
        [
            tool(say::edit_puzzle(place + 1), Icon::Pen, "edit-puzzle", Msg::Edit(place)),
            tool(say::replace(place + 1), Icon::Again, "replace", Msg::Replace(place)),
            tool(say::remove_puzzle(place + 1), Icon::Close, "remove", Msg::Remove(place)),
        ]
    };
    let ondragstart = ui.on(move |event: DragEvent| {
        // Firefox drags nothing that has no data.
        event.data_transfer()?.set_data("application/x-horseplay-place", "1").ok().map(|()| Msg::Drag(Some(place)))
    });
    let ondrop = ui.on(move |event: DragEvent| {
        event.prevent_default();
        Some(Msg::Drop(place))
    });
    html! {
        <div class={if puzzle.size() == Size::Large { "task large" } else { "task" }}
            {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            if !note.title.is_empty() { <h3>{ui.text(format!("{number}{}", note.title))}</h3> }
            if !note.text.is_empty() { {ui.paragraph("remark", remark)} }
            <div class="exercise" draggable={is_current.then_some("true")} {ondragstart} ondragend={ui.sends(Msg::Drag(None))}>
                {diagram(puzzle, &puzzles::labelled(puzzles::unsolved(puzzle), ui.words))}
                <div class="margin">
                    <p>
                        if note.title.is_empty() { <b>{ui.text(number)}</b> }
                        {ui.text(puzzles::question(puzzle.kind()))}
                    </p>
                    <p class="blank" />
                    <div class="qr">{drawn(code.clone())}</div>
                </div>
            </div>
            if *preview != Preview::Hidden { {row("tools", tools())} }
        </div>
    }
}

pub fn diagram(puzzle: &Puzzle, scene: &Scene) -> Html {
    html! { <div class="diagram" role="img" aria-label={puzzle.board().to_string()}>{drawn(scene.diagram(Theme::Paper))}</div> }
}

/// The rules of the puzzles on the sheet and the moves of its unusual pieces, with their height.
fn rules(words: Words, sheet: &Sheet) -> (Html, f32) {
    let kinds = Kind::ALL.into_iter().filter(|&kind| sheet.puzzles.iter().any(|puzzle| puzzle.kind() == kind));
    let rule = |kind| match kind {
        Kind::Runner => ("", say::runner_on_paper()),
        Kind::Chess2 => ("", say::chess2_on_paper()),
    };
    let warning = sheet.warns_of_impossible.then(|| ("warning", say::impossible_on_paper()));
    let (mut lines, mut height) = (Vec::new(), 0.0);
    let height_of = |text: &Phrase, width| measure::text(&words.say(text), measure::SMALL_TYPE, width);
    for (class, text) in kinds.map(rule).chain(warning) {
        height += height_of(&text, measure::WIDTH);
        lines.push(words.paragraph(class, text));
    }
    for (piece, text) in puzzles::legend(&sheet.puzzles) {
        height += height_of(&text, measure::WIDTH - 2.0).max(measure::LEGEND_LINE);
        lines.push(html! { <p>{drawn(icon(piece, Look::Plain))}{words.text(text)}</p> });
    }
    (row("brief", lines), height)
}

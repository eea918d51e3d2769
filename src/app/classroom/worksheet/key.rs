//! The answer key. Only a lone version has diagrams: a class's worth would be a second stack of paper.

use yew::prelude::*;

use crate::Analysis;
use crate::app::puzzles::{self, runner};
use crate::app::reveal::Revealed;
use crate::app::widgets::{group, row};
use crate::words::{Phrase, Words};

use super::paper::diagram;
use super::{Worksheet, measure, say};

impl Worksheet {
    /// The key's pages, for the versions that are laid out so far.
    pub(super) fn key_pages(&self, words: Words, heading: &str, key: &[Revealed]) -> Html {
        let (sheet, count) = (self.sheet(), self.sheet().per_version());
        let length = |puzzle| self.layout.answer_length(puzzle);
        let drawn = |place: usize| {
            let (note, puzzle) = (sheet.note(place), key[place].clone());
            let part = html! { <DrawnAnswer {words} number={place + 1} title={note.title.clone()} {puzzle} /> };
            (measure::drawn_answer(length(place), note), part)
        };
        let listed = |version: usize| {
            let puzzles = version * count..(version + 1) * count;
            let part = html! { <ListedAnswers {words} number={version + 1} puzzles={key[puzzles.clone()].to_vec()} /> };
            (measure::listed_answers(puzzles.map(length)), part)
        };
        let (class, columns, (heights, parts)): (_, _, (Vec<_>, Vec<_>)) = match sheet.versions {
            1 => ("answers", 3, (0..count).map(drawn).unzip()),
            all => ("answers listed", 2, (0..all).filter(|&it| it == 0 || self.layout.has(it)).map(listed).unzip()),
        };
        let title = words.say(&Phrase::joined(": ", [say::answer_key(), heading.into()]));
        let warning = sheet.warns_of_impossible.then(say::impossible_in_key);
        let remarks = warning.iter().map(|text| measure::text(&words.say(text), measure::SMALL_TYPE, measure::WIDTH));
        let head = measure::NAME_LINE + measure::heading(&title);
        let pages = measure::pages(&heights, columns, [head + remarks.sum::<f32>(), head]);
        group(pages.iter().enumerate().map(|(index, on_page)| {
            html! {
                <section class="page key">
                    if pages.len() > 1 { {words.paragraph("page-number", say::page_of(index + 1, pages.len()))} }
                    <h2>{words.text(&*title)}</h2>
                    if let Some(warning) = warning.clone().filter(|_| index == 0) { {words.paragraph("remark", warning)} }
                    {row(class, parts[on_page.clone()].iter().cloned())}
                </section>
            }
        }))
    }
}

fn line(words: Words, number: usize, answer: &Analysis) -> Html {
    let squares = match answer {
        Analysis::Wins(..) => Phrase::joined(" ", answer.rounds(0).iter().map(runner::notation)),
        Analysis::Impossible(_, conflict) => Phrase::joined(" ", conflict.pawns.iter().copied()),
        Analysis::Threats(_, threatened) => Phrase::joined(" ", *threatened),
    };
    let verdict = Phrase::joined(" ", [format!("{number})").into(), puzzles::verdict(answer), "".into()]);
    html! { <p><b>{words.text(verdict)}</b>{words.text(squares)}</p> }
}

#[derive(PartialEq, Properties)]
struct DrawnAnswerProps {
    words: Words,
    number: usize,
    title: String,
    puzzle: Revealed,
}

#[component]
fn DrawnAnswer(DrawnAnswerProps { words, number, title, puzzle }: &DrawnAnswerProps) -> Html {
    let answer = puzzle.answer();
    html! {
        <div>
            {diagram(puzzle.puzzle(), &puzzles::solved(&answer, 0, 0))}
            {line(*words, *number, &answer)}
            if !title.is_empty() { {words.paragraph("", title.as_str())} }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ListedAnswersProps {
    words: Words,
    number: usize,
    puzzles: Vec<Revealed>,
}

#[component]
fn ListedAnswers(ListedAnswersProps { words, number, puzzles }: &ListedAnswersProps) -> Html {
    html! {
        <div>
            <h3>{words.text(say::version(*number))}</h3>
            {group((1..).zip(puzzles).map(|(number, puzzle)| line(*words, number, &puzzle.answer())))}
        </div>
    }
}

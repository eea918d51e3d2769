//! The contest page's list of cases, a page at a time, and the chosen case's board.

use yew::prelude::*;

use crate::app::scenes::solved;
use crate::app::state::{Action, Answer, ContestAction};
use crate::app::story::{reason, verdict};
use crate::jobs::{Query, Report, Row};
use crate::picture::{Numbering, Scene, Theme};
use crate::words::{Label, Phrase};

use super::controls::{Icon, paragraph, row};
use super::{Ui, drawn};

pub fn view(ui: &Ui, report: &Report) -> Html {
    let query = ui.contest.query;
    let ask = |query| Action::Contest(ContestAction::Ask(query));
    let (first, end) = (report.first_row, report.first_row + report.rows.len());
    let turn = |label, icon, first_row, enabled| {
        ui.button(label, ask(Query { first_row, ..query })).only_icon(icon).enabled(enabled).view()
    };
    let some_differ = report.comparison.is_some_and(|tally| tally.different > 0);
    let jump = move |case: usize| ask(Query { first_row: case.saturating_sub(1), all_cases: true, ..query });
    let toggle_all = ask(Query { all_cases: !query.all_cases, first_row: 0, ..query });
    let chosen = report.rows.get(ui.contest.chosen);
    let entry = |(index, case): (usize, &Row)| {
        let wrote = case.wrote.clone().map(|wrote| ui.say(&Phrase::YouWrote(wrote))).unwrap_or_default();
        let summary = html! {
            <>
                <b>{ui.say(&Phrase::Case(case.case))}</b>
                <i>{ui.say(&Phrase::Pieces(case.puzzle.board().pieces().len()))}</i>
                <code>{case.answer.to_string()}</code>
            </>
        };
        ui.text_button(wrote.into(), Action::Contest(ContestAction::Choose(index)))
            .picture(summary)
            .pressed(index == ui.contest.chosen)
            .view()
    };
    html! {
        <div class="cases">
            <section class="card">
                <h2>{ui.t(if some_differ && !query.all_cases { Label::DifferingCases } else { Label::Cases })}</h2>
                if some_differ {
                    {ui.checkbox(Label::AllCases, query.all_cases, toggle_all)}
                }
                {row("list", report.rows.iter().enumerate().map(entry))}
                if report.listed > report.rows.len() {
                    {row("row paging", [
                        turn(Label::PreviousPage, Icon::Left, first.saturating_sub(Report::ROWS), first > 0),
                        paragraph("", ui.say(&Phrase::Rows { first: first + 1, last: end, of: report.listed })),
                        turn(Label::NextPage, Icon::Right, end, end < report.listed),
                        ui.number(Label::GoToCase, chosen.map_or(1, |row| row.case), Box::new(jump)),
                    ])}
                }
            </section>
            if let Some(case) = chosen { {board(ui, case)} }
        </div>
    }
}

fn board(ui: &Ui, case: &Row) -> Html {
    let answer = Answer::of(&case.puzzle);
    let numbering = Numbering::of_contest(case.puzzle.kind());
    let scene = Scene { numbering, ..solved(&case.puzzle, &answer, 0, 0) };
    let headline = format!("{}: {}", ui.say(&Phrase::Case(case.case)), ui.say(&verdict(&answer)));
    html! {
        <section class="card">
            <div class="row verdict">
                <h2>{headline.clone()}</h2>
                {ui.button(Label::OpenInEditor, Action::Contest(ContestAction::OpenInEditor)).hook("open-case")}
            </div>
            if let Answer::Impossible(conflict) = &answer {
                {paragraph("", ui.say(&reason(conflict, numbering, scene.size)))}
            }
            <div class="diagram" role="img" aria-label={headline}>{drawn(scene.diagram(Theme::Colour))}</div>
        </section>
    }
}

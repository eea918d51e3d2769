//! The list of cases, a page at a time, and the chosen case's board.

use std::rc::Rc;

use yew::prelude::*;

use crate::Analysis;
use crate::app::puzzles::{self, runner};
use crate::app::reveal::Revealed;
use crate::app::widgets::{Icon, NumberField, Ui, drawn, row};
use crate::formats::Numbering;
use crate::jobs::contest::{Listing, Report, Row, Tally};
use crate::picture::{Scene, Theme};
use crate::words::{Phrase, Words};

use super::{Msg, say, text_box};

pub const TEXT_ID: &str = "case-text";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ui: Ui<Msg>,
    pub report: Rc<Report>,
    pub listing: Listing,
    pub chosen: usize,
}

#[component]
pub fn Cases(&Props { ref ui, ref report, listing, chosen }: &Props) -> Html {
    let (first, end) = (report.first_row, report.first_row + report.rows.len());
    let turn = |label, icon, first_row, enabled| {
        ui.button(label, Msg::List(Listing { first_row, ..listing })).only_icon(icon).enabled(enabled).view()
    };
    let some_differ = report.comparison.as_ref().is_some_and(Tally::has_suspects);
    let toggle_all = Msg::List(Listing { all_cases: !listing.all_cases, first_row: 0, ..listing });
    let entry = |(index, case): (usize, &Row)| {
        let summary = html! {
            <>
                <b>{ui.text(say::case(case.case.to_string()))}</b>
                <i>{ui.text(say::piece_count(case.puzzle.board().pieces().len()))}</i>
                <code translate="no">{ui.text(case.answer.to_string())}</code>
            </>
        };
        ui.button(theirs(case).unwrap_or("".into()), Msg::Choose(index))
            .picture(summary)
            .pressed(index == chosen)
            .view()
    };
    let case = report.rows.get(chosen);
    html! {
        <div class="cases">
            <section class="card">
                <h2>{ui.text(if some_differ && !listing.all_cases { say::differing_cases() } else { say::cases() })}</h2>
                if some_differ { {ui.checkbox(say::all_cases(), listing.all_cases, toggle_all)} }
                {row("list", report.rows.iter().enumerate().map(entry))}
                if report.listed > report.rows.len() {
                    <div class="row paging">
                        {turn(say::previous_page(), Icon::Left, first.saturating_sub(Report::ROWS), first > 0)}
                        {ui.paragraph("", say::rows(first + 1, end, report.listed))}
                        {turn(say::next_page(), Icon::Right, end, end < report.listed)}
                        <NumberField ui={ui.map(Msg::GoToCase)} label={say::go_to_case()} value={case.map_or(1, |row| row.case)} />
                    </div>
                }
            </section>
            if let Some(case) = case { {board(ui, case)} }
        </div>
    }
}

/// What the contestant's program made of a case, unless that is right.
fn theirs(case: &Row) -> Option<Phrase> {
    case.wrote.clone().map(say::you_wrote).or(case.is_unanswered.then(say::no_line))
}

fn board(ui: &Ui<Msg>, case: &Row) -> Html {
    let answer = Revealed::on_request(&case.puzzle).answer();
    let numbering = Numbering::of_contest(case.puzzle.kind(), case.puzzle.size());
    let (words, scene) = (Words { numbering, ..ui.words }, Scene { numbering, ..puzzles::solved(&answer, 0, 0) });
    let headline = Phrase::joined(": ", [say::case(case.case.to_string()), puzzles::verdict(&answer)]);
    html! {
        <section class="card">
            <div class="row verdict">
                <h2>{ui.text(headline.clone())}</h2>
                {ui.button(say::open_in_editor(), Msg::OpenInEditor).hook("open-case")}
            </div>
            if let Analysis::Impossible(_, conflict) = &answer { {words.paragraph("", runner::reason(conflict))} }
            if let Some(theirs) = theirs(case) { {ui.paragraph("note bad", theirs.capitalised())} }
            <div class="exhibit">
                <div class="diagram" role="img" aria-label={ui.label(headline)}>{drawn(scene.diagram(Theme::Colour))}</div>
                {text_box::to_copy(ui, TEXT_ID, say::case_alone(), &case.text, Msg::CopyCase, "copy-case")}
            </div>
        </section>
    }
}

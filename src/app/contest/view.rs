use std::rc::Rc;

use yew::prelude::*;

use crate::Kind;
use crate::app::commons::Commons;
use crate::app::problems;
use crate::app::widgets::{NumberField, Ui, group, row, text};
use crate::jobs::contest::{Excerpt, Listing, Report, Side, Tally, TestInput};
use crate::words::{Phrase, Words};

use super::cases::Cases;
use super::{Contest, Msg, Place, findings, say, text_box};

impl Contest {
    pub fn view(&self, ui: &Ui<Msg>, commons: &Commons) -> Html {
        let (report, Place { listing, chosen, test_input, .. }) = (self.report.as_deref(), self.place);
        // One alert at a time: anything that has gone wrong since comes first.
        let error = report.and_then(|report| report.error.as_ref()).filter(|_| commons.notices.problem().is_none());
        let notices = report
            .iter()
            .flat_map(|report| &report.notices)
            .map(|notice| ui.paragraph("note", problems::left_out(notice)));
        let input_notes = html! {
            <>
                if let Some((error, excerpt)) = error {
                    <div class="problem"><p role="alert">{ui.text(problems::with_contest_file(error))}</p>{fault(ui, excerpt)}</div>
                }
                <div role="status">{group(notices)}</div>
                <Maker ui={ui.clone()} {test_input} can_put_back={self.texts.can_put_back()} />
            </>
        };
        html! {
            <main class="contest">
                <h1 id="headline" tabindex="-1">{ui.text(say::contest_files())}</h1>
                {ui.paragraph("intro", say::contest_intro())}
                <div class="texts">
                    {text_box::view(ui, Side::Input, self.texts.get(Side::Input), input_notes)}
                    <Output ui={ui.clone()} report={self.report.clone()} {listing} />
                    {text_box::view(ui, Side::Theirs, self.texts.get(Side::Theirs), comparison(ui.words, report))}
                </div>
                {findings::view(ui, report.and_then(|report| report.findings.as_ref()))}
                if let Some(report) = self.report.clone().filter(|report| report.cases > 0) {
                    <Cases ui={ui.clone()} {report} {listing} {chosen} />
                }
            </main>
        }
    }
}

/// The text at fault. Pressing it selects that place in the text area.
fn fault(ui: &Ui<Msg>, Excerpt { before, fault, after, .. }: &Excerpt) -> Html {
    html! {
        if !fault.is_empty() {
            <button type="button" class="code excerpt" translate="no" data-action="show-error" title={ui.label(say::show_in_text())}
                onclick={ui.sends(Msg::ShowError)}>
                {text(before.clone())}<mark>{text(fault.clone())}</mark>{text(after.clone())}
            </button>
        }
    }
}

#[derive(PartialEq, Properties)]
struct MakerProps {
    ui: Ui<Msg>,
    test_input: TestInput,
    can_put_back: bool,
}

#[component]
fn Maker(&MakerProps { ref ui, test_input, can_put_back }: &MakerProps) -> Html {
    let choice = |text, changed: TestInput| (text, changed == test_input, Msg::SetTestInput(changed));
    let kinds = Kind::ALL.map(|kind| choice(kind.name().into(), TestInput { kind, ..test_input }));
    let sizes = [20, 100, 1000].map(|cases: usize| choice(cases.to_string().into(), TestInput { cases, ..test_input }));
    let seed = html! { <NumberField ui={ui.map(Msg::SetSeed)} label={say::seed()} value={test_input.seed as usize} /> };
    html! {
        <>
            <details>
                <summary>{ui.text(say::make_test_input())}</summary>
                {ui.paragraph("fine", say::test_input_help())}
                {row("row", [ui.select(say::puzzle(), kinds), ui.select(say::cases(), sizes), seed])}
                {ui.button(say::make(), Msg::Make).hook("make-input").class("primary")}
            </details>
            if can_put_back { {row("row", [ui.button(say::put_back(), Msg::PutBack).hook("put-back").view()])} }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OutputProps {
    ui: Ui<Msg>,
    report: Option<Rc<Report>>,
    listing: Listing,
}

#[component]
fn Output(OutputProps { ui, report, listing }: &OutputProps) -> Html {
    let cases = report.as_ref().map_or(0, |report| report.cases);
    let toggled = Listing { case_numbers: !listing.case_numbers, ..*listing };
    html! {
        <section class="card">
            <h2>{ui.text(say::right_output())}</h2>
            <pre id="judge-output" class="code" translate="no" data-output="judge" tabindex="0" role="group"
                aria-label={ui.label(say::right_output())}>
                {text(report.as_ref().map(|report| report.output.clone()).unwrap_or_default())}
            </pre>
            {row("row", [
                ui.button(say::copy(), Msg::CopyOutput).hook("copy-output").enabled(cases > 0).view(),
                ui.button(say::download(), Msg::DownloadOutput).hook("download-output").enabled(cases > 0).view(),
                ui.checkbox(say::case_numbers(), listing.case_numbers, Msg::List(toggled)),
            ])}
            <div role="status">
                if let Some(report) = report.as_ref().filter(|_| cases > 0) { {ui.paragraph("note", say::cases_of(cases, report.kind.name()))} }
                if cases > Report::OUTPUT_LINES { {ui.paragraph("fine", say::first_lines(Report::OUTPUT_LINES))} }
            </div>
        </section>
    }
}

fn comparison(words: Words, report: Option<&Report>) -> Html {
    let mut notes = Vec::new();
    if let Some(Report { comparison: Some(Tally { different, missing, extra, stray }), error, cases, .. }) = report {
        let counted = |count: usize, phrase: fn(usize) -> Phrase| (count > 0).then(|| phrase(count));
        let faults = [
            counted(*different, say::differ),
            counted(*missing, say::missing_lines),
            counted(*extra, say::extra_lines),
            stray.clone().map(|stray| say::stray_lines(stray.count, stray.first)),
        ];
        notes.extend(faults.into_iter().flatten().map(|phrase| words.paragraph("note bad", phrase)));
        if error.is_some() {
            notes.push(words.paragraph("note", say::compared_up_to_error(*cases)));
        } else if notes.is_empty() {
            notes.push(words.paragraph("note good", say::all_match()));
        }
    }
    html! { <div role="status" data-output="comparison">{group(notes)}</div> }
}

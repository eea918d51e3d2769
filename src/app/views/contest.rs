//! The contest page's texts: the input, the right output, and the contestant's.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, FileList, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::Kind;
use crate::app::browser::{files, find};
use crate::app::state::{Action, ContestAction, Maker, Source};
use crate::jobs::{Excerpt, Query, Report, Tally, Text};
use crate::words::{Label, Phrase};

use super::controls::{group, paragraph, row};
use super::{Ui, cases};

pub fn view(ui: &Ui) -> Html {
    let report = ui.contest.report.as_deref();
    html! {
        <main class="contest">
            <h1 id="headline" tabindex="-1">{ui.t(Label::ContestFiles)}</h1>
            {paragraph("intro", ui.t(Label::ContestIntro))}
            <div class="texts">
                {source(ui, Text::Input, input_notes(ui, report))}
                {output(ui, report)}
                {source(ui, Text::Theirs, comparison(ui, report))}
            </div>
            if let Some(report) = report.filter(|report| report.cases > 0) { {cases::view(ui, report)} }
        </main>
    }
}

fn act(action: ContestAction) -> Action {
    Action::Contest(action)
}

fn first_file(which: Text, list: Option<FileList>) -> Option<Action> {
    let file = list?.get(0)?;
    Some(files::open(which, &file, file.name()))
}

/// Text that is too long to edit is handled as a file.
fn typed(which: Text, text: &str) -> Option<Action> {
    if text.len() > Report::LONGEST_EDITABLE {
        return Some(files::open(which, &files::blob(&text.into(), "").ok()?, String::new()));
    }
    Some(act(ContestAction::Set(which, Source::Text(text.into()))))
}

fn source(ui: &Ui, which: Text, notes: Html) -> Html {
    let (label, placeholder, hook) = [
        (Label::Input, Label::InputPlaceholder, "judge"),
        (Label::YourOutput, Label::YourOutputPlaceholder, "compare"),
    ][which as usize];
    let oninput =
        ui.on(move |event: InputEvent| typed(which, &event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    let onpaste = ui.on(move |event: Event| {
        let text = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok()?;
        (text.len() > Report::LONGEST_EDITABLE).then(|| event.prevent_default()).and_then(|()| typed(which, &text))
    });
    let onchange = ui.on(move |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        // Emptied, so that choosing the same file again reads it again.
        first_file(which, picker.files()).inspect(|_| picker.set_value(""))
    });
    let ondrop = ui.on(move |event: DragEvent| {
        first_file(which, event.data_transfer()?.files()).inspect(|_| event.prevent_default())
    });
    let (text, placeholder): (AttrValue, _) = match &ui.contest.sources[which as usize] {
        Source::Text(text) => (text.clone().into(), ui.t(placeholder).into()),
        Source::File { name, bytes } => {
            ("".into(), ui.say(&Phrase::LongText { name: name.clone(), kilobytes: *bytes as u64 / 1024 }))
        }
    };
    let is_empty = matches!(&ui.contest.sources[which as usize], Source::Text(text) if text.is_empty());
    let clear = act(ContestAction::Set(which, Source::Text("".into())));
    html! {
        <section class="card" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            <h2>{ui.t(label)}</h2>
            <textarea class="code" data-input={hook} aria-label={ui.t(label)}
                spellcheck="false" autocapitalize="off" wrap="off"
                value={text.clone()} {placeholder} {oninput} {onpaste} />
            <div class="row">
                <label class="picker">{ui.t(Label::OpenFile)}<input class="unseen" type="file" {onchange} /></label>
                if which == Text::Input && !text.is_empty() {
                    {ui.button(Label::Download, act(ContestAction::DownloadInput)).hook("download-input")}
                }
                {ui.button(Label::Clear, clear).class("quiet").enabled(!is_empty)}
            </div>
            {notes}
        </section>
    }
}

fn input_notes(ui: &Ui, report: Option<&Report>) -> Html {
    let notice = |notice| paragraph("note", ui.words().notify(notice));
    html! {
        <>
            if let Some(percent) = ui.contest.progress {
                {row("row", [ui.progress(Label::Reading, percent),
                    ui.button(Label::Cancel, act(ContestAction::Cancel)).hook("cancel").view()])}
            }
            if let (Some(problem), Some((_, excerpt))) = (ui.contest_problem(), report.and_then(|report| report.error.as_ref())) {
                <div class="problem"><p role="alert">{ui.words().explain(&problem)}</p>{fault(ui, excerpt)}</div>
            }
            <div role="status">{group(report.iter().flat_map(|report| &report.notices).map(notice))}</div>
            {maker(ui)}
        </>
    }
}

/// The text at fault. Pressing it selects that place in the text area.
fn fault(ui: &Ui, Excerpt { before, fault, after, caret }: &Excerpt) -> Html {
    let (start, end) = (*caret, caret + fault.encode_utf16().count() as u32);
    let onclick = Callback::from(move |_| {
        if let Some(area) = find::<HtmlTextAreaElement>("[data-input=judge]") {
            // Browsers scroll to a caret on focus, but not to a selection.
            let _ = area.set_selection_range(start, start).and(area.focus()).and(area.set_selection_range(start, end));
        }
    });
    html! {
        if !fault.is_empty() {
            <button type="button" class="code excerpt" data-action="show-error" title={ui.t(Label::ShowInText)} {onclick}>
                {before.clone()}<mark>{fault.clone()}</mark>{after.clone()}
            </button>
        }
    }
}

fn maker(ui: &Ui) -> Html {
    let maker = ui.contest.maker;
    let set = |maker| act(ContestAction::SetMaker(maker));
    let kinds = Kind::ALL.map(|kind| (kind.name().into(), kind == maker.kind, set(Maker { kind, ..maker })));
    let sizes =
        [20, 100, 1000].map(|cases: usize| (cases.to_string(), cases == maker.cases, set(Maker { cases, ..maker })));
    let seed =
        ui.number(Label::Seed, maker.seed as usize, Box::new(move |seed| set(Maker { seed: seed as u64, ..maker })));
    html! {
        <details>
            <summary>{ui.t(Label::MakeTestInput)}</summary>
            {paragraph("fine", ui.t(Label::TestInputHelp))}
            {row("row", [ui.select(Label::Puzzle, kinds.into()), ui.select(Label::Cases, sizes.into()), seed])}
            <div class="row">
                {ui.button(Label::Make, act(ContestAction::Make)).hook("make-input").class("primary")}
                if ui.contest.set_aside.as_ref().is_some_and(|text| !text.is_empty()) {
                    {ui.button(Label::PutBack, act(ContestAction::PutBack))}
                }
            </div>
        </details>
    }
}

fn output(ui: &Ui, report: Option<&Report>) -> Html {
    let (query, cases) = (ui.contest.query, report.map_or(0, |report| report.cases));
    let take = |label, download, hook| {
        ui.button(label, act(ContestAction::TakeOutput { download })).hook(hook).enabled(cases > 0).view()
    };
    let numbered = act(ContestAction::Ask(Query { case_numbers: !query.case_numbers, ..query }));
    html! {
        <section class="card">
            <h2>{ui.t(Label::RightOutput)}</h2>
            <pre id="judge-output" class="code" data-output="judge" tabindex="0" role="group"
                aria-label={ui.t(Label::RightOutput)}>
                {report.map(|report| report.output.clone()).unwrap_or_default()}
            </pre>
            {row("row", [
                take(Label::Copy, false, "copy-output"),
                take(Label::Download, true, "download-output"),
                ui.checkbox(Label::CaseNumbers, query.case_numbers, numbered),
            ])}
            <div role="status">
                if let Some(report) = report.filter(|_| cases > 0) {
                    {paragraph("note", ui.say(&Phrase::CasesOf(cases, report.kind)))}
                }
                if cases > Report::OUTPUT_LINES {
                    {paragraph("fine", ui.say(&Phrase::FirstLines(Report::OUTPUT_LINES)))}
                }
            </div>
        </section>
    }
}

fn comparison(ui: &Ui, report: Option<&Report>) -> Html {
    let findings = match report.and_then(|report| report.comparison) {
        None => Vec::new(),
        Some(Tally { different: 0, missing: 0, extra: 0 }) => vec![paragraph("note good", ui.t(Label::AllMatch))],
        Some(Tally { different, missing, extra }) => {
            let all = [
                (different, Phrase::Differ(different)),
                (missing, Phrase::MissingLines(missing)),
                (extra, Phrase::ExtraLines(extra)),
            ];
            all.iter()
                .filter(|(count, _)| *count > 0)
                .map(|(_, phrase)| paragraph("note bad", ui.say(phrase)))
                .collect()
        }
    };
    html! { <div role="status" data-output="comparison">{group(findings)}</div> }
}

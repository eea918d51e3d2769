//! The likely cause of a program's fault, and the way to the smallest input that shows it.

use yew::prelude::*;

use crate::app::widgets::Ui;
use crate::debugging::Diagnosis;
use crate::jobs::contest::{Findings, NextStep, Side};

use super::texts::Content;
use super::{Msg, causes, say, text_box};

pub const SMALLEST_ID: &str = "smallest";

/// The region is always there, so that a screen reader hears what appears in it.
pub fn view(ui: &Ui<Msg>, findings: Option<&Findings>) -> Html {
    html! {
        <div class="bug-hunt" role="status" aria-atomic="false">
            if let Some(Findings { diagnosis, step }) = findings {
                <section class={classes!("card", diagnosis.map(|_| "diagnosed"))}>{cause(ui, *diagnosis)}</section>
                <section class="card">{next_step(ui, step)}</section>
            }
        </div>
    }
}

fn cause(ui: &Ui<Msg>, diagnosis: Option<Diagnosis>) -> Html {
    html! {
        if let Some(Diagnosis { misreading, cases, wrong }) = diagnosis {
            <h2>{ui.text(say::likely_cause())}</h2>
            <p data-output="diagnosis">{ui.text(causes::sentence(misreading))}</p>
            {ui.paragraph("fine", say::cause_explains(cases, wrong))}
        } else {
            <h2>{ui.text(say::no_cause())}</h2>
            {ui.paragraph("fine", say::no_cause_help())}
        }
    }
}

fn next_step(ui: &Ui<Msg>, step: &NextStep) -> Html {
    // It stays one element from step to step, and so keeps the focus.
    let step_by = |help, label, message, other: Html| {
        html! {
            <>
                <h2>{ui.text(say::narrow_down())}</h2>
                {ui.paragraph("", help)}
                {ui.button(label, message).hook("narrow-down").class("primary")}
                {other}
            </>
        }
    };
    match step {
        NextStep::Try { .. } => step_by(say::smaller_help(), say::try_smaller(), Msg::TrySmaller, Html::default()),
        NextStep::Run => {
            let nothing = ui.button(say::printed_nothing(), Msg::Set(Side::Theirs, Content::of_text("\n")));
            step_by(say::run_smaller(), say::copy_new_input(), Msg::CopyInput, nothing.hook("printed-nothing").view())
        }
        NextStep::Done { input, cases } => {
            let remark = if *cases > 1 { say::needs_cases(*cases) } else { say::nothing_to_remove() };
            html! {
                <>
                    <h2>{ui.text(say::smallest_found())}</h2>
                    {text_box::to_copy(ui, SMALLEST_ID, remark, input, Msg::CopySmallest, "copy-smallest")}
                </>
            }
        }
    }
}

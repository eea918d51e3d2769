//! The current problem, notice and wait, which float over any screen.

use yew::prelude::*;

use crate::app::commons::{Notice, WorkStatus};
use crate::app::widgets::{Button, Icon, Ui, group};
use crate::words::Phrase;

use super::{Msg, say};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ui: Ui<Msg>,
    pub problem: Option<Notice>,
    pub notice: Option<Notice>,
    pub work: Option<WorkStatus>,
}

#[component]
pub fn Messages(Props { ui, problem, notice, work }: &Props) -> Html {
    let offer = |notice: &Notice| {
        notice.offer.clone().map(|(label, offer)| ui.button(label, Msg::Accept(offer)).hook("accept"))
    };
    let alert = |text: Phrase, offer: Option<Button>, close: Msg| {
        html! {
            <div class="problem">
                <p role="alert">{ui.text(text)}</p>
                {group(offer.map(Button::view))}
                {ui.button(say::close(), close).only_icon(Icon::Close).class("quiet")}
            </div>
        }
    };
    html! {
        <div class="messages">
            if let Some(problem) = problem {
                {alert(problem.text.clone(), offer(problem), Msg::Dismiss)}
            } else if *work == Some(WorkStatus::Failed) {
                {alert(say::part_missing(), Some(ui.button(say::try_again(), Msg::RetryWork).hook("retry")), Msg::CancelWork)}
            }
            <div role="status">
                if let Some(notice) = notice {
                    <div class="notice">{ui.paragraph("", notice.text.clone())}{group(offer(notice).map(Button::view))}</div>
                }
            </div>
            // The styles keep it out of sight for a moment, by when most waits are over.
            if let Some(WorkStatus::Waiting { doing, percent }) = work {
                <div class="busy">
                    <label>{ui.text(doing.clone())}<progress max="100" value={percent.map(|percent| percent.to_string())} /></label>
                    {ui.button(say::cancel(), Msg::CancelWork).hook("cancel")}
                </div>
            }
        </div>
    }
}

use yew::prelude::*;

use crate::app::state::{Action, Motion};
use crate::words::Label;

use super::Ui;
use super::controls::Icon;

/// The scrubber and the buttons that step. `chapter` names a button for longer strides.
pub fn view(ui: &Ui, start: Label, chapter: Option<Label>) -> Html {
    let (step, last) = (ui.player.step, ui.last_step());
    let (label, icon) = match ui.player.running {
        true => (Label::Pause, Icon::Pause),
        false if step == last => (Label::Replay, Icon::Again),
        false => (start, Icon::Play),
    };
    let stepper = |label, motion, enabled| ui.button(label, Action::Step(motion)).enabled(enabled);
    let oninput = ui.on_input(Box::new(|text| Action::Step(Motion::To(text.parse().unwrap_or(0)))));
    html! {
        <div class="player">
            <input type="range" aria-label={ui.t(Label::Step)} max={last.to_string()}
                data-value={step.to_string()} {oninput} />
            {ui.button(label, Action::Run).icon(icon).hook("animate").class("primary")}
            {stepper(Label::Previous, Motion::Previous, step > 0).only_icon(Icon::Left).hook("previous")}
            {stepper(Label::Next, Motion::Next, step < last).only_icon(Icon::Right).hook("next")}
            if let Some(label) = chapter { {stepper(label, Motion::NextChapter, step < last).hook("next-chapter")} }
            {ui.button(Label::Speed, Action::Speed(1)).showing(ui.player.speed_name().into()).hook("speed")}
        </div>
    }
}

use yew::prelude::*;

use crate::app::scenes::unsolved;
use crate::app::state::{Action, EXAMPLES, Example};
use crate::app::views::controls::{group, row};
use crate::app::views::{Ui, drawn};
use crate::picture::Theme;
use crate::words::Label;

pub fn view(ui: &Ui) -> Html {
    let card = |example: &'static Example| {
        let picture = drawn(unsolved(&example.puzzle()).diagram(Theme::Colour));
        ui.button(example.caption, Action::OpenExample(example)).picture(picture).hook("example").view()
    };
    let section = |(heading, samples)| {
        let examples = EXAMPLES
            .iter()
            .filter(|example| example.kind == ui.puzzle().kind() && example.is_contest_sample == samples);
        html! { <section><h3>{ui.t(heading)}</h3>{row("gallery", examples.map(card))}</section> }
    };
    group([(Label::Showpieces, false), (Label::ContestSamples, true)].map(section))
}

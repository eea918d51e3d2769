use yew::prelude::*;

use crate::app::state::{Action, Export, Screen, Sharing};
use crate::app::views::Ui;
use crate::app::views::controls::{paragraph, row};
use crate::formats::Mode;
use crate::words::Label;

pub fn view(ui: &Ui) -> Html {
    let (sharing, on_board) = (ui.sharing, ui.screen == Screen::Board);
    let forms: &[_] = if on_board {
        &[(Mode::Play, Label::AsChallenge), (Mode::Build, Label::WithSolution), (Mode::Explain, Label::Explained)]
    } else {
        &[(Mode::Build, Label::AsWorksheet), (Mode::Play, Label::AsHomework)]
    };
    let form =
        |&(mode, label): &(Mode, Label)| ui.button(label, Action::ShareAs(mode)).pressed(sharing.mode == mode).view();
    let copy_link = ui.button(Label::Copy, Action::CopyLink).hook("copy-link").class("primary").view();
    let copy_embed = ui.button(Label::Copy, Action::CopyEmbed).hook("copy-embed").view();
    html! {
        <>
            {ui.segmented(Label::ShareAs, forms.iter().map(form).collect())}
            {ui.title_field()}
            {copyable(ui, Label::Link, "share-link", ui.shared_url(), copy_link)}
            if on_board {
                <div class="extras">
                    {pictures(ui, sharing)}
                    {copyable(ui, Label::Embed, "share-embed", ui.embed_snippet(), copy_embed)}
                </div>
            }
        </>
    }
}

fn copyable(ui: &Ui, label: Label, id: &'static str, value: String, button: Html) -> Html {
    row("row", [ui.field(label, html! { <input {id} class="code" type="text" readonly=true {value} /> }), button])
}

fn pictures(ui: &Ui, sharing: Sharing) -> Html {
    let export = |text: &'static str, format, hook| {
        ui.text_button(text.into(), Action::Export(format)).hook(hook).enabled(!sharing.exporting).view()
    };
    let toggled = Sharing { picture_has_solution: !sharing.picture_has_solution, ..sharing };
    let buttons = vec![
        export("SVG", Export::Svg, "export-svg"),
        export("PNG", Export::Png, "export-png"),
        ui.checkbox(Label::WithSolution, sharing.picture_has_solution, Action::SetSharing(toggled)),
    ];
    let gif =
        export(ui.t(if sharing.exporting { Label::Drawing } else { Label::SolutionGif }), Export::Gif, "export-gif");
    row("field", [paragraph("", ui.t(Label::Pictures)), row("row", buttons), row("row", [gif])])
}

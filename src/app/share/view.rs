use yew::prelude::*;

use crate::app::commons::Commons;
use crate::app::offer::length_warning;
use crate::app::widgets::{Button, Icon, Ui, row};
use crate::words::Phrase;

use super::export::Format;
use super::{Msg, Share, say};

impl Share {
    pub fn view(&self, ui: &Ui<Msg>, commons: &Commons) -> Html {
        let form = |(index, (name, _)): (usize, &(Phrase, _))| {
            ui.button(name.clone(), Msg::Form(index)).pressed(index == self.form)
        };
        let has_sheet = commons.site.has_share_sheet;
        let copy =
            ui.button(say::copy(), Msg::CopyLink).hook("copy-link").class(if has_sheet { "" } else { "primary" });
        let copy_embed = ui.button(say::copy(), Msg::CopyEmbed).hook("copy-embed");
        html! {
            <>
                {copyable(ui, say::link(), "share-link", self.url(commons), copy)}
                if commons.site.is_local { {ui.paragraph("note bad", say::local_link())} }
                if let Some(warning) = length_warning(&self.url(commons)) { {ui.paragraph("note bad", warning)} }
                {ui.segmented(say::share_as(), self.offer.forms.iter().enumerate().map(form))}
                {ui.title_field(&self.link().title, Msg::Title)}
                if has_sheet { {ui.button(say::send_link(), Msg::ShareSheet).icon(Icon::Share).hook("share-sheet").class("primary")} }
                if self.offer.picture.is_some() {
                    {self.to_set(ui)}
                    <details class="extras">
                        <summary>{ui.text(say::pictures_and_embedding())}</summary>
                        {self.pictures(ui)}
                        {copyable(ui, say::embed(), "share-embed", self.embed_snippet(commons), copy_embed)}
                    </details>
                }
            </>
        }
    }

    fn to_set(&self, ui: &Ui<Msg>) -> Html {
        let button = match self.is_added_to_set {
            false => ui.button(say::add_to_my_set(), Msg::AddToSet).hook("add-to-set"),
            true => ui.button(say::open_my_set(), Msg::OpenSet).hook("open-set"),
        };
        html! {
            <div class="row to-set">
                {button}<p class="note good" role="status">if self.is_added_to_set { {ui.text(say::is_in_my_set())} }</p>
            </div>
        }
    }

    fn pictures(&self, ui: &Ui<Msg>) -> Html {
        let export = |text: Phrase, format, hook| {
            ui.button(text, Msg::Export(format)).hook(hook).enabled(self.gif.is_none()).view()
        };
        let stills = [
            export("SVG".into(), Format::Svg, "export-svg"),
            export("PNG".into(), Format::Png, "export-png"),
            ui.checkbox(
                say::with_solution(),
                self.picture_has_solution,
                Msg::PictureHasSolution(!self.picture_has_solution),
            ),
        ];
        let gif = export(
            self.gif.as_ref().map_or_else(say::solution_gif, |gif| say::drawing(gif.percent())),
            Format::Gif,
            "export-gif",
        );
        row("field", [ui.paragraph("", say::pictures()), row("row", stills), row("row", [gif])])
    }
}

fn copyable(ui: &Ui<Msg>, label: Phrase, id: &'static str, value: String, button: Button) -> Html {
    row(
        "row",
        [ui.field(label, html! { <input {id} class="code" type="text" readonly=true {value} /> }), button.view()],
    )
}

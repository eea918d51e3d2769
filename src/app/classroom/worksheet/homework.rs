//! Each version's homework link.

use yew::prelude::*;

use crate::app::commons::Commons;
use crate::app::offer;
use crate::app::widgets::Ui;
use crate::words::Words;

use super::{Msg, Worksheet, say};

const FIELD: &str = "homework-links";

impl Worksheet {
    fn homework_urls(&self, commons: &Commons) -> Vec<String> {
        let url = |link| commons.url_to_share(link);
        (0..self.sheet().versions).filter_map(|version| self.homework(version)).map(url).collect()
    }

    pub(super) fn homework_view(&self, ui: &Ui<Msg>, commons: &Commons) -> Html {
        let ontoggle = ui.on(|event: Event| {
            Some(Msg::ShowHomework(event.target_unchecked_into::<web_sys::Element>().has_attribute("open")))
        });
        html! {
            <details class="card fold" {ontoggle}>
                <summary data-action="homework-links">{ui.text(say::homework_links())}</summary>
                if self.shows_homework { {self.homework_links(ui, commons)} }
            </details>
        }
    }

    fn homework_links(&self, ui: &Ui<Msg>, commons: &Commons) -> Html {
        let urls = self.homework_urls(commons);
        let (hint, label, text) = match &urls[..] {
            [] => return ui.paragraph("fine", say::no_homework_yet()),
            [url] => (say::one_homework_link(), say::copy_homework_link(), url.clone()),
            _ => (say::a_link_each(), say::copy_link_table(urls.len()), table(ui.words, self.title(), &urls)),
        };
        let warning = urls.iter().max_by_key(|url| url.len()).and_then(|url| offer::length_warning(url));
        html! {
            <div class="folded">
                {ui.paragraph("fine", hint)}
                <textarea id={FIELD} class="code" data-output="homework-links" aria-label={ui.label(say::homework_links())}
                    readonly=true wrap="off" rows={urls.len().min(4).to_string()} value={text.clone()} />
                if let Some(warning) = warning { {ui.paragraph("note bad", warning)} }
                {ui.button(label, Msg::CopyHomework(text)).hook("copy-homework").enabled(self.making.is_none())}
            </div>
        }
    }
}

pub fn copy(text: String, commons: &mut Commons) {
    commons.copy(text, FIELD);
}

/// A row for each version, with tabs between the cells. The title follows the version's name in its cell, so that no
/// spreadsheet can take it for a formula, a number or a date.
fn table(words: Words, title: &str, urls: &[String]) -> String {
    let title = title.replace(|c: char| c.is_control() || c.is_whitespace(), " ").replace('"', "”");
    let colon = if title.trim().is_empty() { "" } else { ": " };
    let row = |(number, url)| format!("{}{colon}{}\t{url}\n", words.say(&say::version(number)), title.trim());
    (1..).zip(urls).map(row).collect()
}

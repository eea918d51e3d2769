//! The share dialog: a link first, and pictures and embedding behind it.

mod export;
mod say;
mod storyboard;
mod view;

use crate::app::commons::{Commons, Cx, Effect, Outgoing};
use crate::app::offer::Offer;
use crate::app::set_inbox;
use crate::formats::{Link, Mode, Page, Sheet, View};
use crate::picture::escape;
use crate::words::Words;

use export::{Format, Gif};
use storyboard::Storyboard;

pub struct Share {
    offer: Offer,
    /// The index of the chosen form.
    form: usize,
    picture_has_solution: bool,
    gif: Option<Gif>,
    is_added_to_set: bool,
}

#[derive(Clone)]
pub enum Msg {
    Form(usize),
    Title(String),
    CopyLink,
    ShareSheet,
    CopyEmbed,
    PictureHasSolution(bool),
    Export(Format),
    Gif(export::Msg),
    AddToSet,
    OpenSet,
}

impl Share {
    pub fn open(offer: Offer, commons: &mut Commons) -> Self {
        let mut share = Self { form: 0, offer, picture_has_solution: false, gif: None, is_added_to_set: false };
        share.choose(share.offer.usual, commons);
        share
    }

    fn choose(&mut self, form: usize, commons: &mut Commons) {
        self.form = form.min(self.offer.forms.len() - 1);
        self.picture_has_solution = self.link().view.mode != Mode::Play;
        commons.copy(self.url(commons), "share-link");
    }

    fn link(&self) -> &Link {
        &self.offer.forms[self.form].1
    }

    fn url_with(&self, embed: bool, commons: &Commons) -> String {
        let view = View { embed, ..self.link().view };
        commons.url_to_share(Link { view, ..self.link().clone() })
    }

    fn url(&self, commons: &Commons) -> String {
        self.url_with(false, commons)
    }

    /// The reader's title, or else the puzzle's name.
    fn name(&self) -> &str {
        match (self.link().title.as_str(), self.link().puzzle()) {
            ("", Some(puzzle)) => puzzle.kind().name(),
            ("", None) => "Horseplay",
            (title, _) => title,
        }
    }

    fn embed_snippet(&self, commons: &Commons) -> String {
        let (source, title) = (escape(&self.url_with(true, commons)).replace("&#38;", "&amp;"), escape(self.name()));
        format!(
            r#"<iframe src="{source}" title="{title}" width="760" height="640" style="max-width:100%;border:0"></iframe>"#
        )
    }

    pub fn update(&mut self, message: Msg, words: Words, cx: &mut Cx<Msg>) {
        match message {
            Msg::Form(form) => self.choose(form, cx),
            Msg::Title(title) => {
                self.offer.forms.iter_mut().for_each(|(_, link)| link.title.clone_from(&title));
                // The link on the clipboard follows its title. Selecting it instead would interrupt the typing.
                let text = self.url(cx);
                cx.effect(Effect::Copy { text, field: None });
            }
            Msg::CopyLink => {
                let url = self.url(cx);
                cx.copy(url, "share-link");
            }
            Msg::ShareSheet => {
                let sheet = Effect::ShareSheet {
                    title: self.name().into(),
                    url: self.url(cx),
                    on_failure: cx.callback(|()| Msg::CopyLink),
                };
                cx.effect(sheet);
            }
            Msg::CopyEmbed => {
                let snippet = self.embed_snippet(cx);
                cx.copy(snippet, "share-embed");
            }
            Msg::PictureHasSolution(has) => self.picture_has_solution = has,
            Msg::Export(format) => {
                let Some(picture) = &self.offer.picture else { return };
                let storyboard = match format {
                    Format::Gif => Storyboard::animated(picture, &self.link().title, words),
                    Format::Svg | Format::Png => {
                        Storyboard::still(picture, self.picture_has_solution, &self.link().title, words)
                    }
                };
                self.gif = export::start(format, storyboard, &mut cx.map(Msg::Gif));
            }
            Msg::AddToSet => {
                let Some(picture) = &self.offer.picture else { return };
                // In a set, the title is the set's and not the board's.
                let title =
                    if let Page::Board(_) = self.link().page { self.link().title.clone() } else { String::new() };
                let board = Link { title, ..Link::to(picture.puzzle.clone(), Mode::Build) };
                self.is_added_to_set =
                    set_inbox::add(&board, &mut cx.memory).map_err(|problem| cx.fail(problem)).is_ok();
            }
            Msg::OpenSet => cx.ask(Outgoing::Visit(Link::from(Page::Worksheet(Sheet::default())))),
            Msg::Gif(message) => self.gif = self.gif.take().and_then(|gif| gif.update(message, &mut cx.map(Msg::Gif))),
        }
    }
}

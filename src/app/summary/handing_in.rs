//! The pupil's name, and the link made with it. The link is worked out at each drawing, so it is never stale.

use yew::prelude::*;

use crate::app::commons::{Area, Commons, Cx, Effect, Key, Memory, Task};
use crate::app::progress::PUPIL;
use crate::app::widgets::events::{key_of, value_of};
use crate::app::widgets::{Ui, drawn, text};
use crate::formats::hand_in::PupilName;
use crate::formats::{Link, Page};
use crate::jobs::QrCodes;

use super::{Homework, say};

const LINK_ID: &str = "hand-in-link";

pub struct HandingIn {
    name: String,
    /// Once the link has been asked for.
    code: Option<Code>,
}

/// The QR code of a link.
struct Code {
    url: String,
    /// Empty if the link is too long for one.
    svg: Option<AttrValue>,
    _drawing: Option<Task>,
}

#[derive(Clone)]
pub enum Msg {
    Name(String),
    Copy,
    Drawn(Option<Vec<String>>),
}

impl HandingIn {
    pub fn recall(memory: &Memory) -> Self {
        Self { name: memory.get(Area::Tab, PUPIL).into(), code: None }
    }

    pub(super) fn update(&mut self, message: Msg, set: Homework, cx: &mut Cx<Msg>) {
        match message {
            Msg::Name(name) => {
                self.name = name;
                cx.memory.set(Area::Tab, PUPIL, &self.name);
                if let Some(url) = self.url(set, cx).filter(|_| self.code.is_some()) {
                    self.draw(url, cx);
                }
            }
            Msg::Copy => match self.url(set, cx) {
                Some(url) => {
                    cx.copy(url.clone(), LINK_ID);
                    cx.effect(Effect::ScrollTo("[data-output=hand-in]"));
                    self.draw(url, cx);
                }
                None => {
                    let is_long = self.name.chars().count() > PupilName::LONGEST;
                    cx.fail(if is_long { say::name_too_long(PupilName::LONGEST) } else { say::name_is_missing() });
                    cx.effect(Effect::Focus("[data-input=name]"));
                }
            },
            Msg::Drawn(svgs) => {
                if let Some(code) = &mut self.code {
                    code.svg = svgs.map(|svgs| svgs.concat().into());
                    code._drawing = None;
                }
            }
        }
    }

    fn url(&self, set: Homework, commons: &Commons) -> Option<String> {
        let hand_in = set.hand_in(PupilName::new(&self.name)?, &commons.memory)?;
        Some(commons.url(&Link::from(Page::HandIn(hand_in.code()))))
    }

    fn draw(&mut self, url: String, cx: &mut Cx<Msg>) {
        if !self.code.as_ref().is_some_and(|code| code.url == url && code.svg.is_some()) {
            let task = cx.work(QrCodes(vec![url.clone()]), say::making_codes(), Msg::Drawn);
            self.code = Some(Code { url, svg: None, _drawing: Some(task) });
        }
    }

    pub(super) fn view(&self, ui: &Ui<Msg>, set: Homework, is_main: bool, commons: &Commons) -> Html {
        let oninput = ui.on(|event: InputEvent| Some(Msg::Name(value_of(&event))));
        let onkeydown =
            ui.on(|event: KeyboardEvent| (key_of(&event)? == Key::Enter && !event.is_composing()).then_some(Msg::Copy));
        let label = ui.label(say::your_name());
        let made = self.code.as_ref().and_then(|code| Some((code, self.url(set, commons)?)));
        html! {
            <>
                <input type="text" data-input="name" aria-label={&label} placeholder={&label} dir="auto" autocomplete="name"
                    autocapitalize="words" spellcheck="false" enterkeyhint="done" value={self.name.clone()} {oninput} {onkeydown} />
                {ui.button(say::copy_hand_in(), Msg::Copy).hook("hand-in").class(if is_main { "primary" } else { "" })}
                {ui.paragraph("fine", say::send_to_teacher())}
                if let Some((code, url)) = made {
                    <output id={LINK_ID} class="code" data-output="hand-in" translate="no" aria-live="off" tabindex="0"
                        aria-label={ui.label(say::your_hand_in_link())}>{text(url.clone())}</output>
                    {code.view(ui, &url, commons)}
                }
            </>
        }
    }
}

impl Code {
    fn view(&self, ui: &Ui<Msg>, url: &str, commons: &Commons) -> Html {
        match &self.svg {
            // The work has gone on in another tab.
            _ if self.url != url => ui.paragraph("note bad", say::work_has_changed()),
            Some(svg) if svg.is_empty() => ui.paragraph("fine", say::hand_in_too_long_for_code()),
            svg => html! {
                <>
                    <div class="qr" role="img" aria-label={ui.label(say::qr_code())}>{svg.clone().map(drawn).unwrap_or_default()}</div>
                    {ui.paragraph("fine", if commons.site.is_local { say::local_address() } else { say::or_show_code() })}
                </>
            },
        }
    }
}

use yew::prelude::*;

use crate::app::widgets::{Dialog, Ui};
use crate::words::Words;

use super::header::Header;
use super::messages::Messages;
use super::{App, Input, Msg, dialogs};

impl App {
    pub fn view(&self) -> Html {
        if self.languages.holds_first_screen() {
            return html! { <p class="splash">{"Horseplay…"}</p> };
        }
        let (ui, commons) = (Ui::new(self.words(), self.send.reform(Input::Action)), &self.commons);
        let (class, has_header) = match (self.is_presenting(), commons.is_embedded) {
            (true, _) => ("app presenting", false),
            (false, true) => ("app embedded", false),
            (false, false) => ("app", true),
        };
        let (open, contents) = self.dialog_view(&ui.map(Msg::Dialog)).unzip();
        // An open dialog shows them itself, since it hides the rest of the page.
        let messages = |is_here: bool| {
            let (problem, notice) =
                (commons.notices.problem().filter(|_| is_here), commons.notices.passing().filter(|_| is_here));
            let work = self.work_status().filter(|_| is_here);
            html! { <Messages ui={ui.clone()} problem={problem.cloned()} notice={notice.cloned()} {work} /> }
        };
        let inside = contents.map(|contents| html! { <>{contents}{messages(true)}</> }).unwrap_or_default();
        html! {
            <div {class} data-leaving={self.is_leaving().then_some("true")}>
                if has_header {
                    <Header ui={ui.with_words(Words { translation: ui.translation, ..Words::default() })} tab={self.screen.tab()}
                        language={self.languages.chosen()} is_menu_open={self.is_menu_open}
                        can_present={self.screen.session().is_some()} can_share={self.screen.title().is_some()} />
                }
                {self.screen.view(&ui.map(Msg::Screen), commons)}
                <Dialog ui={ui.map(|()| Msg::Dialog(dialogs::Msg::Close))} {open} children={inside} />
                {messages(self.dialog.is_none())}
            </div>
        }
    }
}

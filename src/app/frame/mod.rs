//! The model of the whole page: the screen, and what stands round it whichever screen that is.

mod dialogs;
mod hand_over;
mod header;
mod messages;
mod migration;
mod navigation;
mod say;
mod view;

#[cfg(test)]
pub use dialogs::Msg as DialogMsg;
pub use dialogs::Opener;
pub use navigation::Way;

use yew::Callback;

use crate::formats::{Language, Link, read_pasted};
use crate::words::{Phrase, Words};

use super::commons::{
    Area, Commons, Cx, Effect, Key, Memory, Outgoing, Press, Setting, Settings, Site, WallClock, WorkStatus,
    WorkerEvent,
};
use super::language::{self, Languages};
use super::later::InPlay;
use super::progress;
use super::route::{self, Screen, Tab};
use dialogs::Dialog;
use hand_over::WholeProgram;
use navigation::Navigator;

pub struct App {
    commons: Commons,
    screen: Screen,
    awaited: Option<WholeProgram>,
    navigator: Navigator,
    languages: Languages,
    dialog: Option<Dialog>,
    is_menu_open: bool,
    send: Callback<Input>,
}

pub enum Input {
    /// The reader did it, so older notices have had their time.
    Action(Msg),
    /// A timer, the worker or the browser did.
    Event(Msg),
}

#[derive(Clone)]
pub enum Msg {
    Screen(route::Msg),
    Dialog(dialogs::Msg),
    /// The address has changed to this fragment.
    Arrive(String, Way),
    Go(Tab),
    Menu(bool),
    ChooseLanguage(Language),
    Language(language::Msg),
    /// The button beside a notice was pressed.
    Accept(Callback<()>),
    Dismiss,
    NoticePassed,
    Worker(WorkerEvent),
    RetryWork,
    CancelWork,
    WholeProgram {
        has_come: bool,
    },

    // From the browser
    Started,
    VisibilityChanged,
    Online,
    LeftFullscreen,
    Copied,
    /// With the id of the element that shows the text.
    NotCopied(Option<&'static str>),
    DownloadFailed,
    StorageFull(Area, String),
    /// With the name and the new value.
    StoredElsewhere(String, String),
}

impl App {
    pub fn new(fragment: &str, site: Site, memory: Memory, send: Callback<Input>) -> Self {
        let mut commons = Commons::new(site, memory);
        let link = migration::from_format_1(fragment, &mut commons);
        let mut app = Self {
            commons,
            screen: Screen::Coming,
            awaited: None,
            navigator: Navigator::default(),
            languages: Languages::default(),
            dialog: None,
            is_menu_open: false,
            send,
        };
        app.open_address(fragment, link, Way::Link);
        app
    }

    pub const fn set_clock(&mut self, clock: WallClock) {
        self.commons.site.clock = clock;
    }

    /// Returns what the browser has to do about it.
    pub fn update(&mut self, input: Input) -> Vec<Effect> {
        let was_presenting = self.is_presenting();
        let was_menu_open = self.is_menu_open;
        let message = match input {
            Input::Action(Msg::Screen(_)) if self.is_leaving() => return Vec::new(),
            Input::Action(Msg::Screen(route::Msg::Board(message))) if message.is_glance() => {
                Msg::Screen(route::Msg::Board(message))
            }
            Input::Action(message) => {
                self.commons.notices.clear();
                // Whatever else the reader does, they have stopped waiting for the whole program.
                self.awaited.take_if(|_| !matches!(message, Msg::RetryWork));
                self.is_menu_open = false;
                message
            }
            Input::Event(message) => message,
        };
        self.handle(message);
        InPlay::new(|| progress::count_answers_seen(&mut self.commons));
        self.handle_outgoing();

        let wanted = self.wanted_language();
        let mut cx = Cx::new(&mut self.commons, self.send.reform(Input::Event));
        self.languages.want(wanted, &mut cx.map(Msg::Language));
        if let Some(milliseconds) = cx.notices.time_wanted() {
            let timer = cx.after(milliseconds, Msg::NoticePassed);
            cx.notices.set_timer(timer);
        }
        if was_presenting && !self.is_presenting() {
            self.commons.effect(Effect::Fullscreen(false));
        }
        if was_menu_open && !self.is_menu_open {
            self.commons.effect(Effect::Focus("header .menu"));
        }
        let address = if self.awaited.is_some() { None } else { self.navigator.address(&self.screen, &self.commons) };
        address.into_iter().chain(self.commons.take_effects()).collect()
    }

    fn handle(&mut self, message: Msg) {
        let mut cx = Cx::new(&mut self.commons, self.send.reform(Input::Event));
        match message {
            Msg::Screen(message) => self.screen.update(message, &mut cx.map(Msg::Screen)),
            Msg::Dialog(message) => self.update_dialog(message),
            Msg::Arrive(fragment, way) => self.arrive(&fragment, way),
            Msg::Go(tab) => self.go(tab),
            Msg::Menu(is_open) => self.is_menu_open = is_open,
            Msg::ChooseLanguage(language) => {
                cx.memory.choose(Setting::Language(language));
                cx.link_language = None;
                self.languages.retry();
            }
            Msg::Language(message) => self.languages.update(message, &mut cx.map(Msg::Language)),
            Msg::Accept(offer) => offer.emit(()),
            Msg::Dismiss | Msg::Started => {}
            Msg::NoticePassed => cx.notices.let_pass(),
            Msg::Worker(event) => cx.queue.hear(event),
            Msg::RetryWork => self.retry_work(),
            Msg::WholeProgram { has_come } => self.hand_over(has_come),
            Msg::CancelWork if matches!(self.screen, Screen::Coming) => cx.ask(Outgoing::Visit(Link::default())),
            Msg::CancelWork => cx.queue.cancel(),
            Msg::VisibilityChanged => self.visibility_changed(),
            Msg::Online => {
                self.retry_work();
                self.languages.retry();
            }
            // The browser takes the Escape that was meant for the dialog.
            Msg::LeftFullscreen if self.dialog.is_some() => self.dialog = None,
            Msg::LeftFullscreen => self.screen.stop_presenting(&mut cx.map(Msg::Screen)),
            Msg::Copied => cx.tell(say::copied()),
            Msg::NotCopied(None) => {}
            Msg::NotCopied(Some(id)) => {
                cx.effect(Effect::Select { id, range: None });
                cx.tell(say::copy_by_hand());
            }
            Msg::DownloadFailed => cx.fail(say::export_failed()),
            Msg::StoredElsewhere(name, _) if Settings::has(&name) => {}
            Msg::StoredElsewhere(name, value) => cx.memory.was_written_elsewhere(name, &value),
            Msg::StorageFull(area, name) => {
                cx.memory.was_refused(area, name);
                cx.fail(say::storage_full());
            }
        }
    }

    fn retry_work(&mut self) {
        self.commons.queue.retry();
        if self.awaited.is_some() {
            self.fetch_whole_program();
        }
    }

    fn work_status(&self) -> Option<WorkStatus> {
        self.awaited.map(WholeProgram::status).or(self.commons.queue.status())
    }

    fn is_presenting(&self) -> bool {
        self.screen.is_presenting()
    }

    fn wanted_language(&self) -> Language {
        self.commons.link_language.or(self.commons.settings().language).unwrap_or(self.commons.site.language)
    }

    pub fn words(&self) -> Words {
        Words { translation: self.languages.shown(), numbering: self.screen.numbering(&self.commons) }
    }

    /// What a key does, if anything.
    pub fn key(&self, press: Press) -> Option<Msg> {
        let has_message = self.is_menu_open || self.commons.notices.problem().is_some();
        match (press.key, &self.dialog) {
            (key, _) if self.is_leaving() => (key == Key::Escape).then_some(Msg::CancelWork),
            (Key::Letter(_), _) if !self.commons.settings().letter_keys => None,
            (_, Some(dialog)) => dialog.key(press).map(Msg::Dialog),
            (Key::Letter('?'), None) => Some(Msg::Dialog(dialogs::Msg::Open(Opener::Keys))),
            (Key::Escape, None) if has_message => Some(Msg::Dismiss),
            (Key::Escape, None) if self.work_status() == Some(WorkStatus::Failed) => Some(Msg::CancelWork),
            (_, None) => self.screen.key(press, &self.commons).map(Msg::Screen),
        }
    }

    /// What a paste does, if anything. In the board field, text that is no whole board is left to be typed in.
    pub fn paste(&self, text: String, is_in_board_field: bool) -> Option<Msg> {
        let kind = self.screen.session().map(|session| session.puzzle().kind()).unwrap_or_default();
        let is_wanted = self.dialog.is_none() && (!is_in_board_field || read_pasted(&text, kind).is_ok());
        self.screen.paste(text).filter(|_| is_wanted).map(Msg::Screen)
    }

    /// The window's title.
    pub fn title(&self) -> String {
        let own = self.screen.title().filter(|title| !title.is_empty()).map(Into::into);
        let name = own.or(self.screen.tab().map(Tab::name));
        self.words().say(&Phrase::joined(" · ", name.into_iter().chain(["Horseplay".into()]))).into()
    }

    #[cfg(test)]
    pub const fn screen(&self) -> &Screen {
        &self.screen
    }
}

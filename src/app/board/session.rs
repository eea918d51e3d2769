use crate::app::commons::{Commons, Cx, Effect, Focus, Key, Outgoing, Press, serial_number};
use crate::app::entry;
use crate::app::widgets::board::Gesture;
use crate::formats::{Link, Mode, View};
use crate::{Kind, Puzzle};

use super::activity::{self, Activity};
use super::play::{self, Terms};
use super::present::{self, Presentation};
use super::say;
use super::set::{Set, Turn};
use super::source::Source;

pub struct Session {
    pub(super) source: Source,
    pub(super) activity: Activity,
    pub(super) presentation: Option<Presentation>,
    /// Whether a game names the fewest moves. It outlasts a look at another mode, but not an edit.
    pub(super) par: bool,
    pub(super) is_zoomed: bool,
    /// Tells this board from any opened before it.
    pub(super) opening: u32,
}

#[derive(Clone)]
pub enum Msg {
    Activity(activity::Msg),
    Gesture(Gesture),
    /// Asks first, where the new mode would give a challenge away.
    ChooseMode(Mode),
    ShowAnswerIn(Mode),
    Turn(Turn),
    Paste(String),
    Zoom,
    Present(bool),
    Presentation(present::Msg),
    Clicker {
        forwards: bool,
    },
    Conceal,
    QrCode,
}

impl Msg {
    /// Whether it is only the pointer or the focus passing over something.
    pub const fn is_glance(&self) -> bool {
        match self {
            Self::Activity(message) => message.is_glance(),
            _ => matches!(self, Self::Gesture(Gesture::Point(_))),
        }
    }
}

impl Session {
    /// `None` for a link that opens no board, or one that this program cannot open.
    pub fn open(link: &Link, cx: &mut Cx<Msg>) -> Option<Self> {
        let source = Source::open(link, cx)?;
        cx.secrets.board_opened(link);
        let view = if source.day().is_some() { View { mode: Mode::Play, par: true, ..link.view } } else { link.view };
        let mut activity =
            Activity::new(view, source.puzzle(), source.terms(view.present), &mut cx.map(Msg::Activity))?;
        if link.view.present {
            activity.conceal(source.puzzle(), cx);
        }
        let presentation = link.view.present.then(Presentation::default);
        Some(Self { source, activity, presentation, par: view.par, is_zoomed: false, opening: serial_number() })
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.source.puzzle()
    }

    pub fn title(&self) -> &str {
        self.source.title()
    }

    pub fn set_title(&mut self, title: String) {
        self.source.set_title(title);
    }

    /// The puzzle whose desk this is, unless the board is one of a set.
    pub fn desk_kind(&self) -> Option<Kind> {
        self.source.desk().map(|_| self.puzzle().kind())
    }

    /// Whether it is a chapter of the course, or today's puzzle.
    pub fn is_learning(&self) -> bool {
        self.source.chapter().is_some() || self.source.day().is_some()
    }

    pub(super) fn terms(&self) -> Terms<'_> {
        self.source.terms(self.is_presenting())
    }

    pub fn mode(&self) -> Mode {
        self.activity.in_link().mode
    }

    pub const fn is_presenting(&self) -> bool {
        self.presentation.is_some()
    }

    pub fn is_changing_fast(&self) -> bool {
        self.activity.is_changing_fast()
    }

    pub fn is_mid_challenge(&self, commons: &Commons) -> bool {
        self.mode() == Mode::Play && commons.secrets.is_withheld(self.puzzle())
    }

    pub fn pause(&mut self) {
        self.activity.pause();
    }

    /// Whether it is an earlier day's puzzle, which the player is not in the middle of.
    pub fn is_outdated(&self, commons: &Commons) -> bool {
        self.source.day().is_some_and(|day| *day != commons.site.clock.today()) && !self.activity.is_under_way()
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Activity(activity::Msg::Play(play::Msg::Next)) if self.source.set().is_some() => {
                self.turn(Turn::Onwards, cx);
            }
            Msg::Activity(message) => self.act(message, cx),
            Msg::Gesture(gesture) => self.gesture(gesture, cx),
            Msg::ChooseMode(mode) if mode == self.mode() => {}
            Msg::ChooseMode(mode) if self.is_mid_challenge(cx) && !self.is_presenting() => {
                cx.confirm(say::spoiler(), Msg::ShowAnswerIn(mode));
            }
            Msg::ChooseMode(mode) => self.change_mode(mode, cx),
            Msg::ShowAnswerIn(mode) => {
                self.activity.give_up(self.puzzle(), self.terms(), cx);
                self.change_mode(mode, cx);
            }
            Msg::Turn(turn) => self.turn(turn, cx),
            Msg::Paste(text) => {
                if let Some(link) = entry::read(&text, self.puzzle().kind(), cx) {
                    let mut view = link.view;
                    // A worksheet cannot be presented, so it comes without its key.
                    view.hidden |= self.is_presenting() && link.puzzle().is_none();
                    view.present |= self.is_presenting();
                    cx.ask(Outgoing::Follow(Link { view, ..link }));
                }
            }
            Msg::Zoom => self.is_zoomed ^= true,
            Msg::Present(false) => self.stop_presenting(cx),
            Msg::Present(true) => {
                self.presentation = Some(Presentation::default());
                self.activity.pause();
                cx.secrets.set_begun(self.source.set().map_or(&[], Set::version));
                self.activity.conceal(self.source.puzzle(), cx);
                cx.effect(Effect::Fullscreen(true));
            }
            Msg::Presentation(message) => {
                if let Some(presentation) = &mut self.presentation {
                    presentation.update(message);
                }
            }
            Msg::Clicker { forwards } => {
                let terms = self.source.terms(self.presentation.is_some());
                if !self.activity.click_through(forwards, self.source.puzzle(), terms, &mut cx.map(Msg::Activity)) {
                    self.turn(if forwards { Turn::Forwards } else { Turn::Back }, cx);
                }
            }
            Msg::Conceal => self.activity.conceal(self.source.puzzle(), cx),
            Msg::QrCode => cx.ask(Outgoing::QrCode(self.puzzle().clone())),
        }
    }

    fn act(&mut self, message: activity::Msg, cx: &mut Cx<Msg>) {
        let (before, is_presenting) = (self.puzzle().clone(), self.is_presenting());
        self.activity.update(message, &mut self.source, is_presenting, &mut cx.map(Msg::Activity));
        if before != *self.puzzle() {
            self.par = false;
            // Each new board is a new question for the room.
            if is_presenting {
                cx.secrets.withhold(self.source.puzzle());
            }
        }
    }

    fn gesture(&mut self, gesture: Gesture, cx: &mut Cx<Msg>) {
        // A click on a board that cannot be edited is the teacher pointing.
        let only_points = self.source.desk().is_none() && self.mode() == Mode::Build;
        match (&mut self.presentation, gesture) {
            (Some(presentation), Gesture::Draw(tail, head)) => presentation.update(present::Msg::Draw(tail, head)),
            (Some(presentation), Gesture::Tap { square, .. }) if only_points => {
                presentation.update(present::Msg::Draw(square, square))
            }
            _ => {
                if let Some(message) = self.activity.gesture(gesture) {
                    self.act(message, cx);
                }
            }
        }
    }

    /// A room's game ends with it, and the player's own comes back, though not with a win that the room has yet to see.
    fn stop_presenting(&mut self, cx: &mut Cx<Msg>) {
        if self.presentation.take().is_some() && self.activity.is_game() {
            let was_withheld = cx.secrets.is_withheld(self.puzzle());
            self.start(View { mode: Mode::Play, par: self.par, ..View::default() }, cx);
            if was_withheld {
                self.activity.conceal(self.source.puzzle(), cx);
            }
        }
    }

    fn change_mode(&mut self, mode: Mode, cx: &mut Cx<Msg>) {
        let view = View { mode, par: self.par, ..View::default() };
        // Today's puzzle is only ever played, so another mode takes its board to the desk.
        if self.source.day().is_some() {
            return cx.ask(Outgoing::Visit(self.link_with(view)));
        }
        if let Some(desk) = self.source.desk_mut() {
            desk.keep();
        }
        self.start(view, cx);
    }

    fn start(&mut self, view: View, cx: &mut Cx<Msg>) {
        let Some(activity) = Activity::new(view, self.puzzle(), self.terms(), &mut cx.map(Msg::Activity)) else {
            return cx.ask(Outgoing::Become(self.link_with(view)));
        };
        self.activity = activity;
        if let Some(presentation) = &mut self.presentation {
            *presentation = Presentation::default();
            self.activity.conceal(self.source.puzzle(), cx);
        }
    }

    pub fn key(&self, press: Press, commons: &Commons) -> Option<Msg> {
        let answer = commons.secrets.answer(self.puzzle());
        let of_activity = || self.activity.key(press, self.puzzle(), answer.as_deref()).map(Msg::Activity);
        let Some(presentation) = &self.presentation else {
            let presents = press.key == Key::Letter('f') && !commons.is_embedded;
            return if presents { Some(Msg::Present(true)) } else { of_activity() };
        };
        match press.key {
            key if let Some(forwards) = key.on_clicker() => Some(Msg::Clicker { forwards }),
            Key::Escape => of_activity().or(Some(Msg::Present(false))),
            Key::Letter('f') => Some(Msg::Present(false)),
            Key::Letter('q') => Some(Msg::QrCode),
            Key::Letter('r') if answer.is_some() => Some(Msg::Conceal),
            Key::Letter('r') => Some(Msg::Activity(self.activity.reveal())),
            Key::Letter('d') => Some(Msg::Presentation(present::Msg::Pen)),
            Key::Undo if presentation.can_undo() => Some(Msg::Presentation(present::Msg::Undo)),
            // A clicker has letter keys of its own, such as B to blank the screen.
            Key::Letter(letter) if letter.is_ascii_alphabetic() && letter != 'h' => None,
            _ => of_activity(),
        }
    }

    /// What Undo does, by key or by the presenter's button.
    pub(super) fn undo(&self, commons: &Commons) -> Option<Msg> {
        self.key(Press { key: Key::Undo, focus: Focus::Page }, commons)
    }
}

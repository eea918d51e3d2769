//! The root component: it feeds events to the state, carries out effects, and keeps the browser in step.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::formats::{Keyword, Language};
use crate::jobs::{Job, Reply};
use crate::words::Label;

use super::browser::worker::Worker;
use super::browser::{self, address, clipboard, events, export, files, focus, language, storage};
use super::scenes::Storyboard;
use super::state::{Action, Effect, Export, State, Surroundings};
use super::views;

/// Runs the app in the page's `#app` element.
pub fn start() {
    if let Some(root) = browser::find("#app") {
        yew::Renderer::<Shell>::with_root(root).render();
    }
}

#[allow(clippy::large_enum_variant)]
enum Message {
    Act(Action),
    Copied(bool, &'static str),
    Work(Job, JsValue),
    Worker(Option<Reply>),
    /// Time to try the address bar again.
    Retry,
}

struct Shell {
    /// Shared with the listeners, which must decide within an event whether to cancel it.
    state: Rc<RefCell<State>>,
    send: Callback<Action>,
    worker: Worker,
    /// The timer for [`State::next_due`].
    clock: Option<((usize, u32), Timeout)>,
    retry: Option<Timeout>,
    /// The field that shows text which could not be copied.
    to_select: Option<&'static str>,
    wants_new_entry: bool,
    had_focus: bool,
    was_zoomed: bool,
    /// The language last asked for, so that a failed download is not repeated.
    language: Language,
    /// The first screen waits for the reader's language.
    is_ready: bool,
    _listeners: Vec<EventListener>,
}

impl Component for Shell {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let surroundings = Surroundings {
            address: address::base(),
            language: language::preferred(),
            seed: (js_sys::Math::random() * 2f64.powi(53)) as u64,
        };
        let mut state = State::new(surroundings, storage::load_settings());
        let fragment = storage::load_visit(&mut state, address::fragment());
        let (state, send) = (Rc::new(RefCell::new(state)), context.link().callback(Message::Act));
        let mut shell = Self {
            _listeners: events::listen(&state, &send),
            state,
            send,
            worker: Worker::new(context.link().callback(Message::Worker)),
            clock: None,
            retry: None,
            to_select: None,

            wants_new_entry: false,
            had_focus: false,
            was_zoomed: false,
            language: Language::English,
            is_ready: false,
        };
        shell.act(context, Action::Arrive(fragment));
        shell.is_ready = shell.language == Language::English;
        shell
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let action = match message {
            Message::Act(action) => action,
            Message::Copied(done, field) => {
                self.to_select = (!done).then_some(field);
                Action::Copied(done)
            }
            Message::Work(job, attachment) => {
                self.worker.send(job, vec![attachment]);
                return false;
            }
            Message::Worker(Some(reply)) => {
                let Some(job) = self.worker.receive(&reply).filter(|_| !matches!(reply, Reply::Done)) else {
                    return false;
                };
                self.had_focus = focus::is_held();
                let effects = self.state.borrow_mut().receive(&job, reply);
                self.follow_up(context, effects);
                return true;
            }
            Message::Worker(None) => Action::Fail(Label::PartMissing),
            Message::Retry => {
                self.write_address(context);
                return false;
            }
        };
        // A press changes little that shows, and the click that follows should have the frame to itself.
        let redraws = !matches!(action, Action::Touch(_));

        self.is_ready |= matches!(action, Action::Learn(_) | Action::Fail(_));
        self.had_focus = focus::is_held();
        self.act(context, action);
        redraws
    }

    fn view(&self, _: &Context<Self>) -> Html {
        if self.is_ready { views::page(&self.state.borrow(), &self.send) } else { Html::default() }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        self.write_address(context);
        let state = self.state.borrow();
        browser::set_values();
        focus::show_dialog(state.dialog.is_some());
        self.to_select.take().map(clipboard::select);
        if self.had_focus {
            focus::rescue();
        }
        if !std::mem::replace(&mut self.was_zoomed, state.zoomed) && state.zoomed {
            focus::centre_on(state.cursor);
        }
        let (title, language) = (views::title(&state), state.words().language().keyword());
        if document().title() != title {
            document().set_title(&title);
        }
        if document_element().get_attribute("lang").as_deref() != Some(language) {
            let _ = document_element().set_attribute("lang", language);
        }
    }
}

impl Shell {
    fn act(&mut self, context: &Context<Self>, action: Action) {
        let effects = self.state.borrow_mut().apply(action);
        self.follow_up(context, effects);
    }

    fn follow_up(&mut self, context: &Context<Self>, effects: Vec<Effect>) {
        effects.into_iter().for_each(|effect| self.perform(context, effect));
        let (state, send) = (self.state.borrow(), self.send.clone());
        let is_new_language = std::mem::replace(&mut self.language, state.language()) != self.language;
        if is_new_language && state.words().language() != self.language {
            language::download(self.language, send.clone());
        }
        self.clock = state.next_due().map(|(number, delay, action)| {
            let running = self.clock.take().filter(|(set_for, _)| *set_for == (number, delay));
            running.unwrap_or_else(|| ((number, delay), Timeout::new(delay, move || send.emit(action))))
        });
    }

    fn perform(&mut self, context: &Context<Self>, effect: Effect) {
        let state = self.state.borrow();
        match effect {
            Effect::NewEntry => self.wants_new_entry = !state.embed,
            Effect::Work(job @ (Job::Judge(_) | Job::Output { .. })) => {
                self.worker.send(job, files::contest_texts(&state.contest))
            }
            Effect::Work(job) => self.worker.send(job, Vec::new()),
            Effect::StopWork => self.worker.stop(),
            Effect::SaveSettings => storage::save_settings(state.settings),
            Effect::SaveAttempt => storage::save_attempt(state.puzzle(), &state.attempt),
            Effect::LoadAttempt => {
                let attempt = storage::load_attempt(state.puzzle());
                drop(state);
                self.act(context, Action::Resume(attempt));
            }
            Effect::Copy { text, field } => {
                clipboard::copy(&text, context.link().callback(move |done| Message::Copied(done, field)))
            }
            Effect::Download { name, bytes } => {
                if files::download(name, &bytes).is_err() {
                    self.send.emit(Action::Fail(Label::ExportFailed));
                }
            }
            Effect::Export(format) => {
                let work = context.link().callback(|(job, pixels)| Message::Work(job, pixels));
                let (saving, send) = (export::save(format, Storyboard::of(&state, format), work), self.send.clone());
                wasm_bindgen_futures::spawn_local(async move {
                    match saving.await {
                        Err(_) => send.emit(Action::Fail(Label::ExportFailed)),
                        Ok(()) if format != Export::Gif => send.emit(Action::Exported),
                        // A GIF is done when the worker says so.
                        Ok(()) => {}
                    }
                });
            }
            Effect::Fullscreen(on) => browser::set_fullscreen(on),
            Effect::Print => drop(window().print()),
        }
    }

    /// Within the edit's own task, though it is slow: a reload takes whatever the address is at that moment.
    fn write_address(&mut self, context: &Context<Self>) {
        let wanted = self.state.borrow().link().to_string();
        let written = address::write(&wanted, self.wants_new_entry);
        self.wants_new_entry &= !written;
        let scope = context.link().clone();
        self.retry = (!written).then(|| Timeout::new(500, move || scope.send_message(Message::Retry)));
    }
}

//! The root component: it feeds events to the state, carries out effects, and keeps the browser in step.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, document_element, window};
use wasm_bindgen::{JsCast, JsValue};
use yew::prelude::*;

use crate::formats::{Keyword, Language};
use crate::jobs::{Job, Reply};
use crate::words::Label;

use super::browser::pointer::Pointer;
use super::browser::worker::Worker;
use super::browser::{self, address, clipboard, export, files, focus, keys, language, storage};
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

type Change<'a> = Box<dyn FnOnce(&mut State) -> Vec<Effect> + 'a>;

struct Shell {
    /// Shared with the listeners, which must decide within an event whether to cancel it.
    state: Rc<RefCell<State>>,
    send: Callback<Action>,
    worker: Worker,
    /// The timer for [`State::next_tick`].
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
            _listeners: listen(&state, &send),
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
                self.change(context, Box::new(|state| state.receive(&job, reply)));
                return true;
            }
            Message::Worker(None) => {
                self.worker.stop();
                Action::Fail(Label::PartMissing)
            }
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
        self.change(context, Box::new(|state| state.apply(action)));
    }

    fn change(&mut self, context: &Context<Self>, change: Change) {
        let effects = self.apply_and_keep(change);
        effects.into_iter().for_each(|effect| self.perform(context, effect));
        let state = self.state.borrow();
        if std::mem::replace(&mut self.language, state.language()) != self.language
            && state.words().language() != self.language
        {
            language::download(self.language, self.send.clone());
        }
        let (due, send) = (state.next_tick(), self.send.clone());
        if due != self.clock.as_ref().map(|(set, _)| *set) {
            self.clock = due.map(|tick| (tick, Timeout::new(tick.1, move || send.emit(Action::Tick))));
        }
    }

    /// Makes a change, and stores what should outlast a reload.
    fn apply_and_keep(&self, change: Change) -> Vec<Effect> {
        let state = &mut *self.state.borrow_mut();
        let before = (state.settings, state.attempt.clone(), state.openings, state.mode());
        let effects = change(state);
        if state.settings != before.0 {
            storage::save_settings(state.settings);
        }
        match storage::attempt_name(state) {
            Some(name) if (state.openings, state.mode()) != (before.2, before.3) => {
                state.apply(Action::Resume(storage::load_attempt(&name)));
            }
            Some(name) if state.attempt != before.1 => storage::save_attempt(&name, &state.attempt),
            _ => {}
        }
        effects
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

    fn write_address(&mut self, context: &Context<Self>) {
        let wanted = self.state.borrow().link().to_string();
        let written = address::write(&wanted, self.wants_new_entry);
        self.wants_new_entry &= !written;
        let scope = context.link().clone();
        self.retry = (!written).then(|| Timeout::new(500, move || scope.send_message(Message::Retry)));
    }
}

fn listen(state: &Rc<RefCell<State>>, send: &Callback<Action>) -> Vec<EventListener> {
    type Handler = Box<dyn Fn(&Event, &State, &dyn Fn(Action))>;
    let on = |name: &'static str, handler: Handler| {
        let (state, send) = (state.clone(), send.clone());
        EventListener::new_with_options(&window(), name, EventListenerOptions::enable_prevent_default(), move |event| {
            // Effects fire events of their own, such as a download's click, which are not the reader's.
            if let Ok(state) = state.try_borrow() {
                handler(event, &state, &|action| send.emit(action));
            }
        })
    };
    let mut listeners = vec![
        // The last event that a page is sure to get, before a reload or a phone's putting it to sleep.
        on("visibilitychange", Box::new(|_, state, _| storage::save_visit(state, &address::fragment()))),
        on("hashchange", Box::new(|_, _, send| send(Action::Arrive(address::fragment())))),
        on(
            "fullscreenchange",
            Box::new(|_, _, send| {
                if !browser::is_fullscreen() {
                    send(Action::Present(false));
                }
            }),
        ),
        on(
            "keydown",
            Box::new(|event, state, send| {
                if let Some(action) = event.dyn_ref().and_then(|event| keys::press(event, state)) {
                    event.prevent_default();
                    send(action);
                }
            }),
        ),
    ];
    let pointer = Rc::new(RefCell::new(Pointer::default()));
    for name in Pointer::EVENTS {
        let pointer = pointer.clone();
        listeners.push(on(name, Box::new(move |event, state, send| pointer.borrow_mut().handle(event, state, send))));
    }
    listeners
}

//! Stepping through a solution, an explanation or a replay, by hand or on a timer.

mod say;

use yew::prelude::*;

use crate::app::commons::{Cx, Focus, Key, Press, Task};
use crate::app::widgets::{Button, Icon, Slider, Ui, group};
use crate::words::Phrase;

#[derive(Default)]
pub struct Player {
    step: usize,
    speed: usize,
    /// The next step's timer, while it is running.
    clock: Option<Task>,
}

#[derive(Clone, Copy)]
pub enum Msg {
    Next,
    Previous,
    To(usize),
    /// Runs or pauses.
    Run,
    Tick,
    Faster,
    Slower,
}

/// Each speed's name and its pace in percent.
const SPEEDS: [(&str, u32); 5] = [("1×", 100), ("2×", 200), ("4×", 400), ("16×", 1600), ("½×", 50)];

impl Player {
    pub const fn step(&self) -> usize {
        self.step
    }

    pub const fn is_running(&self) -> bool {
        self.clock.is_some()
    }

    /// The milliseconds that one step takes.
    pub const fn beat(&self) -> u32 {
        100_000 / SPEEDS[self.speed].1
    }

    pub fn stop_at(&mut self, step: usize) {
        *self = Self { step, speed: self.speed, clock: None };
    }

    /// Takes a step if there is one to take, and returns whether there was.
    pub fn try_step(&mut self, forwards: bool, last: usize) -> bool {
        let step = if forwards { Some(self.step + 1).filter(|&step| step <= last) } else { self.step.checked_sub(1) };
        self.stop_at(step.unwrap_or(self.step));
        step.is_some()
    }

    pub fn update(&mut self, message: Msg, last: usize, cx: &mut Cx<Msg>) {
        match message {
            Msg::Next => self.stop_at(last.min(self.step + 1)),
            Msg::Previous => self.stop_at(self.step.saturating_sub(1)),
            Msg::To(step) => self.stop_at(last.min(step)),
            Msg::Run if self.is_running() => self.stop_at(self.step),
            Msg::Run if self.step >= last => self.run_from(0, last, cx),
            Msg::Run | Msg::Tick => self.run_from(last.min(self.step + 1), last, cx),
            Msg::Faster => self.change_speed(1, last, cx),
            Msg::Slower => self.change_speed(SPEEDS.len() - 1, last, cx),
        }
    }

    fn run_from(&mut self, step: usize, last: usize, cx: &mut Cx<Msg>) {
        self.step = step;
        self.clock = (step < last).then(|| cx.after(self.beat(), Msg::Tick));
    }

    fn change_speed(&mut self, places: usize, last: usize, cx: &mut Cx<Msg>) {
        self.speed = (self.speed + places) % SPEEDS.len();
        if self.is_running() {
            self.run_from(self.step, last, cx);
        }
    }

    /// `chapter_ends` are the steps that longer strides stop at.
    pub fn key(&self, press: Press, chapter_ends: &[usize]) -> Option<Msg> {
        Some(match (press.key, press.focus) {
            (Key::Letter('+' | '='), _) => Msg::Faster,
            (Key::Letter('-'), _) => Msg::Slower,
            (_, Focus::Input | Focus::Square(_)) => return None,
            (Key::Space, Focus::Page) => Msg::Run,
            (Key::Right, _) => Msg::Next,
            (Key::Left, _) => Msg::Previous,
            (Key::ShiftRight, _) => Msg::To(self.next_of(chapter_ends)),
            (Key::ShiftLeft, _) => Msg::To(chapter_ends.iter().copied().rfind(|&end| end < self.step).unwrap_or(0)),
            (Key::Home, _) => Msg::To(0),
            (Key::End, _) => Msg::To(usize::MAX),
            _ => return None,
        })
    }

    pub fn next_of(&self, chapter_ends: &[usize]) -> usize {
        chapter_ends.iter().copied().find(|&end| end > self.step).unwrap_or(usize::MAX)
    }

    /// `start` names the button that runs it, and `stride` a further one with the step that it goes to.
    pub fn view(&self, ui: Ui<Msg>, last: usize, start: Phrase, stride: Option<(Phrase, usize)>) -> Html {
        let (standing, speed) = (self.standing(last, start), SPEEDS[self.speed].0);
        html! {
            <div class="player">
                <Slider ui={ui.map(Msg::To)} label={say::step()} value={self.step} most={last} />
                <Buttons {ui} {standing} {speed} {stride} />
            </div>
        }
    }

    pub fn standing(&self, last: usize, start: Phrase) -> Standing {
        let (label, icon) = match self.is_running() {
            true => (say::pause(), Icon::Pause),
            false if self.step == last => (say::replay(), Icon::Again),
            false => (start, Icon::Play),
        };
        Standing { label, icon, has_previous: self.step > 0, has_next: self.step < last }
    }
}

/// As much of a player as its buttons show.
#[derive(PartialEq)]
pub struct Standing {
    label: Phrase,
    icon: Icon,
    has_previous: bool,
    has_next: bool,
}

impl Standing {
    pub fn run_button(&self, ui: &Ui<Msg>) -> Button {
        ui.button(self.label.clone(), Msg::Run).icon(self.icon).hook("animate")
    }

    pub fn step_buttons(&self, ui: &Ui<Msg>) -> Html {
        let previous = ui.button(say::previous(), Msg::Previous).only_icon(Icon::Left).hook("previous");
        let next = ui.button(say::next(), Msg::Next).only_icon(Icon::Right).hook("next");
        group([previous.enabled(self.has_previous).view(), next.enabled(self.has_next).view()])
    }
}

#[derive(PartialEq, Properties)]
struct ButtonsProps {
    ui: Ui<Msg>,
    standing: Standing,
    speed: &'static str,
    stride: Option<(Phrase, usize)>,
}

#[component]
fn Buttons(ButtonsProps { ui, standing, speed, stride }: &ButtonsProps) -> Html {
    html! {
        <>
            {standing.run_button(ui).class("primary")}
            {standing.step_buttons(ui)}
            if let Some((label, step)) = stride {
                {ui.button(label.clone(), Msg::To(*step)).hook("next-chapter").enabled(standing.has_next)}
            }
            {ui.button(say::speed(), Msg::Faster).showing(*speed).hook("speed")}
        </>
    }
}

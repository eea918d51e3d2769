//! Buttons and fields. Each is built in one place, which keeps them alike and the download small.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::app::state::Action;
use crate::words::Label;

use super::Ui;

#[derive(Clone, Copy)]
pub enum Icon {
    Play,
    Pause,
    Left,
    Right,
    Close,
    Menu,
    Erase,
    Pen,
    Zoom,
    Again,
    Undo,
    Redo,
}

impl Icon {
    pub fn view(self) -> Html {
        let outline = match self {
            Self::Play => "M8 5v14l11-7zM10 9v6l5-3zM11 12h1",
            Self::Pause => "M7 5v14h2V5zM15 5v14h2V5z",
            Self::Left => "M14.5 6l-6 6 6 6",
            Self::Right => "M9.5 6l6 6-6 6",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Menu => "M6 9l6 6 6-6",
            Self::Erase => "M8 20l-5-5L14 4l7 7-9 9zM7.5 10.5l7 7M12 20h9",
            Self::Pen => "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
            Self::Zoom => "M4 10a6 6 0 1012 0 6 6 0 10-12 0M15 15l5 5M7 10h6M10 7v6",
            Self::Again => "M19 12a7 7 0 11-2-5l2 2M19 4v5h-5",
            Self::Undo => "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3",
            Self::Redo => "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
        };
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={outline} /></svg> }
    }
}

/// Boxed, so that each step of building one moves a pointer and no more.
#[must_use]
pub struct Button(Box<Parts>);

struct Parts {
    text: AttrValue,
    name: Option<AttrValue>,
    picture: Html,
    class: &'static str,
    hook: Option<(&'static str, AttrValue)>,
    enabled: bool,
    pressed: Option<bool>,
    onclick: Callback<MouseEvent>,
}

impl Button {
    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = class;
        self
    }

    /// The button's `data-action`.
    pub fn hook(self, action: &'static str) -> Self {
        self.attribute("data-action", action.into())
    }

    pub fn attribute(mut self, name: &'static str, value: AttrValue) -> Self {
        self.0.hook = Some((name, value));
        self
    }

    pub fn picture(mut self, picture: Html) -> Self {
        self.0.picture = picture;
        self
    }

    pub fn icon(self, icon: Icon) -> Self {
        self.picture(icon.view())
    }

    /// Shows the icon in place of the text, which stays as the button's name.
    pub fn only_icon(self, icon: Icon) -> Self {
        self.showing(String::new()).icon(icon)
    }

    /// Shows other text, while the label stays as the button's name.
    pub fn showing(mut self, text: String) -> Self {
        let name = if text.is_empty() { self.0.text.clone() } else { format!("{}: {text}", self.0.text).into() };
        (self.0.name, self.0.text) = (Some(name), text.into());
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.0.enabled = enabled;
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    pub fn view(self) -> Html {
        let Parts { text, name, picture, class, hook, enabled, pressed, onclick } = *self.0;
        let hook = |wanted| hook.as_ref().filter(|(name, _)| *name == wanted).map(|(_, value)| value.clone());
        // `aria-disabled`, unlike `disabled`, lets a button keep the focus when it runs out of things to do.
        html! {
            <button type="button" {class} onclick={enabled.then_some(onclick)} title={name.clone()} aria-label={name}
                aria-disabled={(!enabled).then_some("true")} aria-pressed={pressed.map(truth)}
                data-action={hook("data-action")} data-tool={hook("data-tool")} data-points={hook("data-points")}>
                {picture}
                if !text.is_empty() { <span>{text}</span> }
            </button>
        }
    }
}

impl From<Button> for Html {
    fn from(button: Button) -> Self {
        button.view()
    }
}

impl yew::html::IntoPropValue<Html> for Button {
    fn into_prop_value(self) -> Html {
        self.view()
    }
}

pub const fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// One of several options: its text, whether it is the current one, and what choosing it does.
pub type Choice = (String, bool, Action);

/// Several nodes as one. The inner functions here are compiled once, not once for each caller's types.
pub fn group(nodes: impl IntoIterator<Item = Html>) -> Html {
    fn of(nodes: &mut dyn Iterator<Item = Html>) -> Html {
        nodes.collect()
    }
    of(&mut nodes.into_iter())
}

pub fn row(class: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    fn of(class: &'static str, children: Html) -> Html {
        html! { <div {class}>{children}</div> }
    }
    of(class, group(children))
}

pub fn paragraph(class: &'static str, text: impl Into<AttrValue>) -> Html {
    fn of(class: &'static str, text: AttrValue) -> Html {
        html! { <p {class}>{text}</p> }
    }
    of(class, text.into())
}

impl Ui<'_> {
    /// A listener that sends whatever action the event makes.
    pub fn on<E: 'static>(&self, action: impl Fn(E) -> Option<Action> + 'static) -> Callback<E> {
        let send = self.send.clone();
        Callback::from(move |event| action(event).into_iter().for_each(|action| send.emit(action)))
    }

    pub fn button(&self, label: Label, action: Action) -> Button {
        self.text_button(self.t(label).into(), action)
    }

    pub fn text_button(&self, text: AttrValue, action: Action) -> Button {
        let (picture, onclick) = (Html::default(), self.send.reform(move |_| action.clone()));
        Button(Box::new(Parts {
            text,
            name: None,
            picture,
            class: "",
            hook: None,
            enabled: true,
            pressed: None,
            onclick,
        }))
    }

    /// A row of buttons of which one is pressed.
    pub fn segmented(&self, label: Label, buttons: Vec<Html>) -> Html {
        html! { <div class="segmented" role="group" aria-label={self.t(label)}>{group(buttons)}</div> }
    }

    pub fn field(&self, label: Label, control: Html) -> Html {
        html! { <label class="field"><span>{self.t(label)}</span>{control}</label> }
    }

    pub fn select(&self, label: Label, choices: Vec<Choice>) -> Html {
        let options = group(choices.iter().map(|(text, ..)| html! { <option>{text.clone()}</option> }));
        let current = choices.iter().find(|(_, current, _)| *current).map(|(text, ..)| text.clone());
        let onchange = self.on(move |event: Event| {
            let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
            Some(choices.get(index as usize)?.2.clone())
        });
        self.field(
            label,
            html! { <select data-value={current} {onchange} aria-label={self.t(label)}>{options}</select> },
        )
    }

    /// A checkbox; `action` is what toggling it does.
    pub fn checkbox(&self, label: Label, checked: bool, action: Action) -> Html {
        let onchange = self.send.reform(move |_: Event| action.clone());
        html! { <label class="check"><input type="checkbox" {checked} {onchange} />{self.t(label)}</label> }
    }

    /// Calls `action` with a field's text whenever it changes.
    pub fn on_input(&self, action: Box<dyn Fn(String) -> Action>) -> Callback<InputEvent> {
        self.send.reform(move |event: InputEvent| action(event.target_unchecked_into::<HtmlInputElement>().value()))
    }

    /// A whole number that takes effect when it is entered.
    pub fn number(&self, label: Label, value: usize, action: Box<dyn Fn(usize) -> Action>) -> Html {
        let onchange = self.on(move |event: Event| {
            event.target_unchecked_into::<HtmlInputElement>().value().parse().ok().map(&action)
        });
        self.field(label, html! { <input type="number" min="1" value={value.to_string()} {onchange} /> })
    }

    pub fn title_field(&self) -> Html {
        let oninput = self.on_input(Box::new(Action::SetTitle));
        self.field(
            Label::Title,
            html! { <input type="text" maxlength="120" value={self.title().to_owned()} {oninput} /> },
        )
    }

    /// The field for board text, a link or a contest case. It shows `resting` until something is typed.
    pub fn board_field(&self, resting: String) -> Html {
        let oninput = self.on_input(Box::new(|text| Action::Type(Some(text))));
        let onkeydown = self.on(|event: KeyboardEvent| match event.key().as_str() {
            "Enter" => Some(Action::Enter),
            "Escape" => Some(Action::Type(None)),
            _ => None,
        });
        let name = self.t(Label::BoardField);
        html! {
            <input id="board-field" class="code" type="text" data-input="board" aria-label={name} title={name}
                placeholder={name} spellcheck="false" autocapitalize="off" autocomplete="off" enterkeyhint="go"
                value={self.draft.clone().unwrap_or(resting)} {oninput} {onkeydown} />
        }
    }

    pub fn progress(&self, label: Label, percent: u8) -> Html {
        self.field(label, html! { <progress max="100" value={percent.to_string()} /> })
    }
}

use yew::prelude::*;

use crate::app::state::Action;
use crate::app::views::Ui;
use crate::words::Label;

use super::{Icon, group, truth};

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

impl Ui<'_> {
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
}

use yew::prelude::*;

use crate::words::{Phrase, Words};

use super::icon::Icon;
use super::text::{group, text};
use super::ui::Ui;

#[must_use]
pub struct Button(Box<Parts>);

struct Parts {
    text: AttrValue,
    name: Option<AttrValue>,
    picture: Html,
    class: &'static str,
    action: Option<&'static str>,
    tool: Option<AttrValue>,
    enabled: bool,
    pressed: Option<bool>,
    onclick: Callback<MouseEvent>,
}

impl Button {
    fn new(words: Words, label: Phrase, onclick: Callback<MouseEvent>) -> Self {
        let (text, picture) = (words.label(label), Html::default());
        Self(Box::new(Parts {
            text,
            name: None,
            picture,
            class: "",
            action: None,
            tool: None,
            enabled: true,
            pressed: None,
            onclick,
        }))
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = class;
        self
    }

    /// The button's `data-action`, which is also its identity: one that does something else is another element, so
    /// neither the focus nor the second half of a double tap passes on to it.
    pub fn hook(mut self, action: &'static str) -> Self {
        self.0.action = Some(action);
        self
    }

    pub fn tool(mut self, tool: String) -> Self {
        self.0.tool = Some(tool.into());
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
        self.showing("").icon(icon)
    }

    /// Shows other text, while the label stays as the button's name.
    pub fn showing(mut self, text: impl Into<AttrValue>) -> Self {
        let label = std::mem::replace(&mut self.0.text, text.into());
        self.0.name = Some(if self.0.text.is_empty() { label } else { format!("{label}: {}", self.0.text).into() });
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
        let Parts { text: label, name, picture, class, action, tool, enabled, pressed, onclick } = *self.0;
        // `aria-disabled`, unlike `disabled`, lets a button keep the focus when it runs out of things to do.
        html! {
            <>
                <button key={action.unwrap_or_default()} type="button" {class} onclick={enabled.then_some(onclick)}
                    title={name.clone()} aria-label={name} aria-disabled={(!enabled).then_some("true")}
                    aria-pressed={pressed.map(|pressed| if pressed { "true" } else { "false" })}
                    data-action={action} data-tool={tool}>
                    {picture}
                    if !label.is_empty() { {text(label)} }
                </button>
            </>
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

impl<M: Clone + 'static> Ui<M> {
    pub fn button(&self, label: impl Into<Phrase>, message: M) -> Button {
        Button::new(self.words, label.into(), self.sends(message))
    }
}

impl Words {
    /// A row of buttons of which one is pressed.
    pub fn segmented(self, label: Phrase, buttons: impl IntoIterator<Item = Button>) -> Html {
        let buttons = group(buttons.into_iter().map(Button::view));
        html! { <div class="segmented" role="group" aria-label={self.label(label)}>{buttons}</div> }
    }
}

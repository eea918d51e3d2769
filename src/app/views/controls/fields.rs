use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::app::state::Action;
use crate::app::views::Ui;
use crate::words::Label;

use super::group;

/// One of several options: its text, whether it is the current one, and what choosing it does.
pub type Choice = (String, bool, Action);

impl Ui<'_> {
    /// A listener that sends whatever action the event makes.
    pub fn on<E: 'static>(&self, action: impl Fn(E) -> Option<Action> + 'static) -> Callback<E> {
        let send = self.send.clone();
        Callback::from(move |event| action(event).into_iter().for_each(|action| send.emit(action)))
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

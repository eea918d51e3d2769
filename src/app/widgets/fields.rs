use web_sys::{FileList, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::app::commons::Key;
use crate::app::say;
use crate::formats::Link;
use crate::words::{Phrase, Words};

use super::events::{key_of, value_of};
use super::text::group;
use super::ui::Ui;

/// One of several options: its text, whether it is the current one, and what choosing it sends.
pub type Choice<M> = (Phrase, bool, M);

impl Words {
    pub fn field(self, label: Phrase, control: Html) -> Html {
        html! { <label class="field">{self.text(label)}{control}</label> }
    }
}

impl<M: Clone + 'static> Ui<M> {
    pub fn select(&self, label: Phrase, choices: impl IntoIterator<Item = Choice<M>>) -> Html {
        let choices: Vec<_> = choices.into_iter().collect();
        let options: Vec<_> = choices.iter().map(|(text, ..)| self.label(text.clone())).collect();
        let current = choices.iter().position(|(_, is_current, _)| *is_current);
        let on_choose = self.on(move |index: usize| Some(choices.get(index)?.2.clone()));
        self.field(label.clone(), html! { <Select name={self.label(label)} {options} {current} {on_choose} /> })
    }

    /// `message` is what toggling it sends.
    pub fn checkbox(&self, label: Phrase, checked: bool, message: M) -> Html {
        let onchange = self.sends(message);
        html! { <label class="check"><input type="checkbox" {checked} {onchange} />{self.text(label)}</label> }
    }

    /// `input` is its `data-input`.
    pub fn file_picker(
        &self,
        label: Phrase,
        input: &'static str,
        multiple: bool,
        message: impl Fn(FileList) -> Option<M> + 'static,
    ) -> Html {
        let onchange = self.on(move |event: Event| {
            let picker: HtmlInputElement = event.target_unchecked_into();
            // Emptied, so that choosing the same file again reads it again.
            message(picker.files()?).inspect(|_| picker.set_value(""))
        });
        html! { <label class="picker">{self.text(label)}<input class="unseen" type="file" data-input={input} {multiple} {onchange} /></label> }
    }

    pub fn title_field(&self, title: &str, message: fn(String) -> M) -> Html {
        let oninput = self
            .on(move |event: InputEvent| Some(message(value_of(&event).chars().take(Link::LONGEST_TITLE).collect())));
        let maxlength = Link::LONGEST_TITLE.to_string();
        self.field(say::title(), html! { <input type="text" {maxlength} value={title.to_owned()} {oninput} /> })
    }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    name: AttrValue,
    options: Vec<AttrValue>,
    current: Option<usize>,
    on_choose: Callback<usize>,
}

#[component]
fn Select(SelectProps { name, options, current, on_choose }: &SelectProps) -> Html {
    let node = use_node_ref();
    let (select, index) = (node.clone(), current.map_or(-1, |index| index as i32));
    // An option's attribute no longer counts once the reader has chosen.
    use_effect(move || {
        if let Some(select) = select.cast::<HtmlSelectElement>() {
            select.set_selected_index(index);
        }
    });
    let onchange =
        on_choose.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    let option = |text: &AttrValue| html! { <><option key={text.as_str()}>{text.clone()}</option></> };
    html! { <select ref={node} aria-label={name} {onchange}>{group(options.iter().map(option))}</select> }
}

#[derive(PartialEq, Properties)]
pub struct NumberProps {
    pub ui: Ui<usize>,
    pub label: Phrase,
    pub value: usize,
}

/// A whole number that takes effect when it is entered.
#[component]
pub fn NumberField(NumberProps { ui, label, value }: &NumberProps) -> Html {
    let onchange = ui.on(|event: Event| value_of(&event).parse().ok());
    ui.field(label.clone(), html! { <input type="number" min="1" value={value.to_string()} {onchange} /> })
}

#[derive(PartialEq, Properties)]
pub struct SliderProps {
    pub ui: Ui<usize>,
    pub label: Phrase,
    pub value: usize,
    pub most: usize,
}

#[component]
pub fn Slider(SliderProps { ui, label, value, most }: &SliderProps) -> Html {
    let node = use_node_ref();
    let (slider, value) = (node.clone(), value.to_string());
    // Yew would set the value before the maximum, which the browser then holds it to.
    use_effect(move || {
        if let Some(slider) = slider.cast::<HtmlInputElement>().filter(|slider| slider.value() != value) {
            slider.set_value(&value);
        }
    });
    let oninput = ui.on(|event: InputEvent| value_of(&event).parse().ok());
    html! { <input ref={node} type="range" aria-label={ui.label(label.clone())} max={most.to_string()} {oninput} /> }
}

#[derive(Clone)]
pub enum Typing {
    Changed(String),
    Enter,
    Escape,
}

#[derive(PartialEq, Properties)]
pub struct BoardFieldProps {
    pub ui: Ui<Typing>,
    pub value: AttrValue,
}

/// The field for board text, a link or a contest case.
#[component]
pub fn BoardField(BoardFieldProps { ui, value }: &BoardFieldProps) -> Html {
    let oninput = ui.on(|event: InputEvent| Some(Typing::Changed(value_of(&event))));
    let onkeydown = ui.on(|event: KeyboardEvent| match key_of(&event)? {
        Key::Enter => Some(Typing::Enter),
        Key::Escape => Some(Typing::Escape),
        _ => None,
    });
    let name = ui.label(say::board_field());
    html! {
        <input id="board-field" class="code" type="text" data-input="board" aria-label={&name} title={&name}
            placeholder={&name} spellcheck="false" autocapitalize="off" autocomplete="off" enterkeyhint="go"
            {value} {oninput} {onkeydown} />
    }
}

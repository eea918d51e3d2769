use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::app::say;
use crate::words::Phrase;

use super::icon::Icon;
use super::ui::Ui;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Its message is the wish to close.
    pub ui: Ui<()>,
    /// The class and the title, while it is open.
    pub open: Option<(&'static str, Phrase)>,
    pub children: Html,
}

/// It takes the focus when it opens, and gives it back when it closes.
#[component]
pub fn Dialog(Props { ui, open, children }: &Props) -> Html {
    let (node, pressed_backdrop) = (use_node_ref(), use_mut_ref(|| false));
    use_effect_with((node.clone(), open.is_some()), |(node, is_open)| match node.cast::<HtmlDialogElement>() {
        Some(dialog) if *is_open => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    });
    // The contents cover the dialog, so only the backdrop has the dialog itself as its target. It closes at the end of
    // a click, so that no part of one is left for the page behind.
    let is_backdrop = |event: &Event| event.target_unchecked_into::<web_sys::Element>().tag_name() == "DIALOG";
    let onpointerdown = {
        let pressed_backdrop = pressed_backdrop.clone();
        move |event: PointerEvent| *pressed_backdrop.borrow_mut() = is_backdrop(&event)
    };
    let onclick = ui.on(move |event: MouseEvent| (is_backdrop(&event) && *pressed_backdrop.borrow()).then_some(()));
    html! {
        <dialog ref={node} class={open.as_ref().map(|(class, _)| *class)} aria-labelledby="dialog-title"
            oncancel={ui.sends(())} {onpointerdown} {onclick}>
            if let Some((_, title)) = open {
                <div class="contents">
                    <div class="title-bar">
                        <h2 id="dialog-title" tabindex="-1">{ui.text(title.clone())}</h2>
                        {ui.button(say::close(), ()).only_icon(Icon::Close).hook("close").class("quiet")}
                    </div>
                    {children.clone()}
                </div>
            }
        </dialog>
    }
}

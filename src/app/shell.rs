//! The root component.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use yew::prelude::*;

use crate::formats::Keyword;

use super::browser::screen;
use super::runtime::{Runtime, listen};

/// Runs the app in the page's `#app` element.
pub fn start() {
    if let Some(root) = document().get_element_by_id("app") {
        yew::Renderer::<Shell>::with_root(root).render();
    }
}

struct Shell {
    runtime: Rc<Runtime>,
    /// The window's title and language, as last set.
    labelled: (String, &'static str),
    _listeners: Vec<EventListener>,
}

impl Component for Shell {
    type Message = ();
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let runtime = Runtime::start(context.link().callback(|()| ()));
        Self { _listeners: listen(&runtime), runtime, labelled: Default::default() }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.runtime.app().view()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let (title, language) = {
            let app = self.runtime.app();
            (app.title(), app.words().language().keyword())
        };
        if title != self.labelled.0 {
            screen::set_title(&title);
        }
        if language != self.labelled.1 {
            screen::set_language(language);
        }
        self.labelled = (title, language);
        self.runtime.drawn();
    }
}

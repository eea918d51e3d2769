//! The root component.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use yew::AppHandle;
use yew::prelude::*;

use crate::formats::Keyword;

use super::browser::screen;
use super::runtime::{Runtime, listen};

/// Runs the app in the page's `#app` element.
pub fn start() {
    if let Some(root) = document().get_element_by_id("app") {
        let running = Rc::new(Cell::new(None));
        let to_stop = running.clone();
        let stop = Callback::from(move |()| to_stop.take().into_iter().for_each(AppHandle::<Shell>::destroy));
        running.set(Some(yew::Renderer::with_root_and_props(root, Props { stop }).render()));
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    stop: Callback<()>,
}

struct Shell {
    runtime: Rc<Runtime>,
    /// The window's title and language, as last set.
    labelled: (String, &'static str),
    _listeners: Vec<EventListener>,
}

impl Component for Shell {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let runtime = Runtime::start(context.link().callback(|()| ()), context.props().stop.clone());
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

//! The hand-ins that a teacher has collected.

use yew::prelude::*;

use crate::app::commons::{Commons, Cx};
use crate::app::widgets::Ui;
use crate::formats::Link;

pub struct Results(Link);

#[derive(Clone)]
pub enum Msg {
    Paste(String),
}

impl Results {
    pub fn open(link: &Link, _cx: &mut Cx<Msg>) -> Self {
        Self(link.clone())
    }

    pub fn link(&self) -> Link {
        self.0.clone()
    }

    pub fn update(&mut self, _message: Msg, _cx: &mut Cx<Msg>) {}

    pub fn view(&self, _ui: &Ui<Msg>, _commons: &Commons) -> Html {
        html! { <main /> }
    }

    pub fn key(&self, _press: crate::app::commons::Press) -> Option<Msg> {
        None
    }

    /// Whether it has the whole screen, in front of a room.
    pub const fn is_presenting(&self) -> bool {
        false
    }

    pub const fn stop_presenting(&mut self) {}
}

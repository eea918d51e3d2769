//! The Learn page: the course, and today's puzzle.

use yew::prelude::*;

use crate::app::commons::{Commons, Cx};
use crate::app::widgets::Ui;
use crate::formats::Link;

pub struct Learn(Link);

#[derive(Clone)]
pub enum Msg {}

impl Learn {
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
}

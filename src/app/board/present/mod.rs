//! Presenting to a room: the teacher's drawings, and a code for the room's phones.

mod qr_code;
mod say;

pub use qr_code::QrCode;

use yew::prelude::*;

use crate::app::commons::History;
use crate::app::widgets::board::Pen;
use crate::app::widgets::{Icon, Ui, group};
use crate::board::Square;
use crate::picture::Scene;

pub struct Presentation {
    /// Whether a plain press draws, for screens that have no right button.
    has_pen: bool,
    /// Arrows, and circles where both squares are the same.
    drawings: History<Vec<(Square, Square)>>,
}

#[derive(Clone, Copy)]
pub enum Msg {
    Pen,
    /// Drawing the same thing again rubs it out.
    Draw(Square, Square),
    Undo,
    Wipe,
}

impl Default for Presentation {
    fn default() -> Self {
        Self { has_pen: false, drawings: History::new(Vec::new()) }
    }
}

impl Presentation {
    pub const fn pen(&self) -> Pen {
        if self.has_pen { Pen::AnyPress } else { Pen::RightButton }
    }

    pub const fn can_undo(&self) -> bool {
        self.drawings.can_undo()
    }

    pub fn update(&mut self, message: Msg) {
        match message {
            Msg::Pen => self.has_pen ^= true,
            Msg::Draw(tail, head) => {
                let mut drawings = self.drawings.now().clone();
                match drawings.iter().position(|&drawing| drawing == (tail, head)) {
                    Some(index) => drop(drawings.remove(index)),
                    None => drawings.push((tail, head)),
                }
                self.drawings.push(drawings);
            }
            Msg::Undo => self.drawings.undo(),
            Msg::Wipe => self.drawings.push(Vec::new()),
        }
    }

    pub fn draw_on(&self, scene: &mut Scene) {
        let size = scene.size;
        for &(tail, head) in
            self.drawings.now().iter().filter(|(tail, head)| size.contains(*tail) && size.contains(*head))
        {
            scene.draw_by_hand(tail, head);
        }
    }

    /// `undo` is the button that goes between the pen and the wiper.
    pub fn view(&self, ui: &Ui<Msg>, undo: Html) -> Html {
        let wipe = ui.button(say::wipe(), Msg::Wipe).only_icon(Icon::Erase).enabled(!self.drawings.now().is_empty());
        group([
            ui.button(say::pen(), Msg::Pen).icon(Icon::Pen).hook("pen").pressed(self.has_pen).view(),
            undo,
            wipe.view(),
        ])
    }
}

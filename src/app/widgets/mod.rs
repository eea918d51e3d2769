//! Buttons, fields and the board: data in, messages out. Nothing here knows a feature.

pub mod board;
mod button;
mod dialog;
pub mod events;
mod fields;
mod icon;
mod stars;
mod text;
mod ui;

pub use button::Button;
pub use dialog::Dialog;
pub use fields::{BoardField, Choice, NumberField, Slider, Typing};
pub use icon::Icon;
pub use stars::stars;
pub use text::{drawn, group, row, text};
pub use ui::Ui;

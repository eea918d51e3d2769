//! The board screen: a puzzle from some source, something being done with it, and perhaps a room watching.

// What the modes are made of.
mod answer;
mod desk;
mod new_puzzle;
mod parts;
mod say;

// The modes.
mod build;
mod explain;
mod play;

// What joins them.
mod activity;
mod links;
mod present;
mod session;
mod set;
mod source;
mod view;

pub use desk::Desk;
pub use present::QrCode;
pub use session::{Msg, Session};

/// Every message of the board screen, for the tests that play the reader.
#[cfg(test)]
pub mod messages {
    pub use super::activity::Msg as Activity;
    pub use super::answer::Msg as Answer;
    pub use super::build::{Map, Msg as Build, Tool};
    pub use super::explain::any_message as in_explain;
    pub use super::play::Msg as Play;
    pub use super::present::Msg as Present;
    pub use super::set::Turn;
    pub use crate::app::player::Msg as Player;
}

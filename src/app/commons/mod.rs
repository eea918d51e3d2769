//! What every feature may use, and the ways in which one talks to the rest. Nothing here knows a feature.

mod clock;
mod cx;
mod effect;
mod history;
mod keys;
mod memory;
mod notices;
mod queue;
mod settings;
mod shared;

pub use clock::{Day, WallClock};
pub use cx::Cx;
pub use effect::{Attachment, Effect, Parcel, Pixels, Task, Wanted};
pub use history::History;
pub use keys::{Focus, Key, Keystroke, Press};
pub use memory::{Area, Memory};
pub use notices::Notice;
pub use queue::{WorkStatus, WorkerEvent};
pub use settings::{Setting, Settings};
pub use shared::{Commons, Outgoing, Question, Site, serial_number};

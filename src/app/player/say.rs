use crate::words::messages;

pub use crate::app::say::*;

messages! {
    pause = "Pause",
    replay = "Replay",
    step = "Step",
    previous = "Step back",
    next = "Step forward",
}

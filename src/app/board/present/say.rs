use crate::words::messages;

pub use crate::app::board::say::*;

messages! {
    pen = "Pen",
    wipe = "Wipe the drawings",
}

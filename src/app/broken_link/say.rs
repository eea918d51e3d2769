use crate::words::messages;

messages! {
    broken_link = "This link is broken",
    mend_link = "Ask whoever sent it to send it again, or mend it here.",
    open_mended = "Open",
    start_from_example = "Start from an example",
}

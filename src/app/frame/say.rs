use crate::words::messages;

pub use crate::app::say::*;

messages! {
    language = "Language",
    menu = "Menu",
    rules = "Rules",
    share = "Share",
    spoiler_title = "Show the answer?",
    show_answer = "Show the answer",
    scan_to_play = "Scan to try it yourself",
    copied = "Copied.",
    copy_by_hand = "The text is selected: copy it with Ctrl+C or a long press.",
    part_missing = "A part of the app failed to load or run. Check your connection; your board is kept.",
    storage_full = "This browser's storage is full, so a reload would lose what is not in the address. Copy or download it first.",
    loading = "Loading",
}

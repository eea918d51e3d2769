use crate::words::{Phrase, messages};

pub use crate::app::say::*;

messages! {
    one_still_open(number: usize) = "Puzzle {0} is still open.",
    some_still_open(count: usize) = "{0} puzzles are still open.",
    every_star_earned(stars: usize) = "You earned all {0} stars.",
    stars_earned(stars: usize, most: usize) = "You earned {0} of {1} stars.",
    set_has_no_puzzles = "This link has no puzzles. It may have been cut short.",
    hand_it_in = "Hand it in",
    your_name = "Your name",
    copy_hand_in = "Copy my hand-in link",
    your_hand_in_link = "Your hand-in link",
    send_to_teacher = "Send it to your teacher. It holds your name, your moves, and the hints and tries that you used.",
    or_show_code = "Or let your teacher scan this code.",
    hand_in_too_long_for_code = "This link is too long for a QR code. Send it as text.",
    work_has_changed = "Your work has changed since you copied the link. Copy it again.",
    name_is_missing = "Type your name first, so that your teacher knows whose work this is.",
    name_too_long(most: usize) = "A name can have up to {0} characters.",
    chapter_up_next(title: Phrase) = "Up next: {0}",
    on_to_next_chapter = "Next chapter",
    summary_to_learn = "Back to Learn",
    that_was_last_chapter = "That was the last chapter",
}

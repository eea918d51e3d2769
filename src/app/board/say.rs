use crate::words::messages;

pub use crate::app::say::*;

messages! {
    mode = "Mode",
    build = "Build",
    explain = "Explain",
    open_full_app = "Open in Horseplay",
    zoom = "Zoom",
    zoom_help = "Larger squares; swipe to move around.",
    spoiler = "You have not solved this one yet, and leaving Play shows its answer.",
    conceal = "Hide the answer",
    previous_puzzle = "Previous puzzle",
    next_puzzle = "Next puzzle",
    as_challenge = "As a challenge",
    explained = "Explained",
    puzzle_of(number: usize, of: usize) = "Puzzle {0} of {1}",
    making_a_puzzle = "Making a puzzle",
    open_summary = "Summary",
    some_may_be_impossible = "Some boards of this set may be impossible.",
    following_puzzle = "Following puzzle",
    open_hand_in = "Hand in",
}

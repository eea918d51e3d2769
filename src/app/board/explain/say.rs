use crate::board::Square;
use crate::words::{Phrase, messages};

pub use crate::app::board::say::*;

messages! {
    run = "Run",
    next_piece = "Next piece",
    answer = "Answer",
    lines_title = "Follow every line",
    lines_start = "Take the pieces one by one, and follow each line until something stops it.",
    lines_done = "Every line has been followed. A piece counts once, however many attack it.",
    code_each_piece = "for each line of each piece:",
    code_follow = "follow it as far as the piece can go",
    code_mark = "if it ends on a piece: mark that piece",
    code_count = "count the marked pieces",
    so_far(count: usize) = "{0} threatened so far",
    line_threatens(piece: Phrase, victim: Phrase) = "The {0} stops at the {1}, which is threatened.",
    line_counted(piece: Phrase, victim: Phrase) = "The {0} stops at the {1}, which is already counted.",
    line_edge(piece: Phrase, end: Square) = "The {0} gets as far as {1}, and then the board ends.",
    line_empty(piece: Phrase, end: Square) = "The {0} takes its one step to {1}, which is empty.",
    line_everywhere(piece: Phrase) = "The {0} reaches every square, so it threatens every other piece.",
}

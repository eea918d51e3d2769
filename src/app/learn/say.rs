use crate::words::{Phrase, messages};

pub use crate::app::say::*;

messages! {
    chapter_of_course(number: usize, count: usize) = "Chapter {0} of {1}",
    course_stars(earned: usize, most: usize) = "{0} of {1}",
    start_course = "Start the course",
    start_chapter = "Start this chapter",
    go_on_with(number: usize) = "Go on with puzzle {0}",
    course_size(puzzles: usize) = "All {0} puzzles",
    course_finished = "You finished the course!",
    play_hard_puzzle = "Try a new hard puzzle",
    course_level(chapter: Phrase, number: usize) = "{0}, puzzle {1}",
    this_week = "This week",
    day_solved(day: Phrase) = "{0}: solved",
    see_daily_result = "Result",
    easy_today = "Easy today",
    medium_today = "Medium today",
    hard_today = "Hard today",
    progress_is_local = "Your stars are kept in this browser only.",
    reset_progress = "Reset progress",
    reset_question = "Reset all progress?",
    reset_warning = "This erases every star and attempt in this browser, homework included, and the daily streak. It cannot be undone.",
    keep_progress = "Keep it",
    erase_progress = "Erase everything",
    progress_erased = "All progress is erased.",
}

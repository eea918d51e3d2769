//! Today's puzzle, and the streak.

mod calendar;
mod say;
mod schedule;
mod streak;

pub use calendar::{date, week_of, weekday_name};
pub use schedule::{level, puzzle};
pub use streak::{Wins, forget, record_win, streak_in_words};

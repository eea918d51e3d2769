//! One puzzle's history: the attempt in hand, the help had so far, and the best win.

use std::fmt;

use crate::board::Square;
use crate::{Attempt, Grade, Help, Kind, Puzzle};

#[derive(Clone, Default, PartialEq)]
pub struct Record {
    pub current: Attempt,
    /// How many hints are on screen for the current position.
    pub hints_showing: usize,
    pub best: Option<Attempt>,
    /// Whether the last change took something back. Several such in a row are one retry.
    is_going_back: bool,
}

impl Record {
    /// Takes in the game as it now stands. Comparing it with what was recorded, and not counting presses of Undo,
    /// makes starting again in another tab a retry too.
    pub fn advance(&mut self, squares: Vec<Square>, submitted: bool, puzzle: &Puzzle) {
        let before = &self.current;
        if before.squares == squares && before.submitted == submitted {
            return;
        }
        // Marks may come and go until they are checked.
        let unplays = puzzle.kind() == Kind::Runner && !squares.starts_with(&before.squares);
        let goes_back = unplays || before.submitted && (!submitted || before.squares != squares);
        let was_perfect = before.grade(puzzle).stars() == Grade::MOST_STARS;
        let is_retry = goes_back && !self.is_going_back && !was_perfect;
        let help = Help { retries: before.help.retries.saturating_add(is_retry.into()), ..before.help };
        self.current = Attempt { squares, submitted, help };
        self.is_going_back = goes_back;
        if self.current.grade(puzzle).stars() > self.best_stars(puzzle) {
            self.best = Some(self.current.clone());
        }
    }

    pub const fn count_hint(&mut self) {
        self.current.help.hints = self.current.help.hints.saturating_add(1);
    }

    /// Looking at the answer after a perfect win is no help with it.
    pub fn count_answer_seen(&mut self, puzzle: &Puzzle) {
        self.current.help.saw_answer |= self.best_stars(puzzle) < Grade::MOST_STARS;
    }

    fn best_stars(&self, puzzle: &Puzzle) -> u8 {
        self.best.as_ref().map_or(0, |best| best.grade(puzzle).stars())
    }

    /// Whether it has been won or given up.
    pub const fn is_closed(&self) -> bool {
        self.best.is_some() || self.current.help.saw_answer
    }

    /// Words that it does not know are left out.
    pub(super) fn from_text(text: &str) -> Self {
        let (current, best) = text.split_once('|').map_or((text, None), |(current, best)| (current, Some(best)));
        let mut record = Self {
            current: read_attempt(current),
            hints_showing: count(current, "hint"),
            best: best.map(read_attempt),
            is_going_back: count(current, "back") > 0,
        };
        record.current.help.hints = record.current.help.hints.max(record.hints_showing as u8);
        record
    }
}

fn count(text: &str, word: &str) -> usize {
    text.split(' ').filter(|&it| it == word).count()
}

/// The value of a word such as `hints=2`.
pub(super) fn value<'a>(text: &'a str, name: &str) -> &'a str {
    text.split(' ').find_map(|word| word.strip_prefix(name)?.strip_prefix('=')).unwrap_or_default()
}

fn read_attempt(text: &str) -> Attempt {
    let number = |name| value(text, name).parse().unwrap_or(0);
    Attempt {
        squares: text.split(' ').filter_map(Square::named).collect(),
        submitted: count(text, "submitted") > 0,
        help: Help { hints: number("hints"), retries: number("retries"), saw_answer: count(text, "seen") > 0 },
    }
}

fn write_attempt(Attempt { squares, submitted, help }: &Attempt, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    squares.iter().try_for_each(|square| write!(f, "{square} "))?;
    let (submitted, seen) = (if *submitted { " submitted" } else { "" }, if help.saw_answer { " seen" } else { "" });
    write!(f, "hints={} retries={}{submitted}{seen}", help.hints, help.retries)
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_attempt(&self.current, f)?;
        f.write_str(&" hint".repeat(self.hints_showing))?;
        f.write_str(if self.is_going_back { " back" } else { "" })?;
        self.best.iter().try_for_each(|best| f.write_str(" | ").and_then(|()| write_attempt(best, f)))
    }
}

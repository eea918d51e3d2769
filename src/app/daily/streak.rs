//! The days whose puzzle was won.
//!
//! They are kept as runs of days, so a streak of any length takes the room of one. Recording a day only ever adds it,
//! and so comes to the same whichever tab does it, however often.

use std::ops::RangeInclusive;

use crate::app::commons::{Area, Day, Memory};
use crate::words::Phrase;

use super::say;

const KEY: &str = "daily";

/// A week shows four at most. The rest let a streak outlast a clock that was wrong for a while.
const MOST_RUNS: usize = 16;

/// In order, with a gap between any two.
pub struct Wins(Vec<Run>);

type Run = RangeInclusive<i32>;

/// How many days a run is from a day, which is 0 if it holds it.
fn distance(run: &Run, day: Day) -> u32 {
    day.0.abs_diff(day.0.clamp(*run.start(), *run.end()))
}

impl Wins {
    pub fn of(memory: &Memory) -> Self {
        let read = |word: &str| {
            let (first, last) = word.split_once("..")?;
            Some(first.parse().ok()?..=last.parse().ok()?).filter(|run: &Run| !run.is_empty())
        };
        let mut wins = Self(Vec::new());
        memory.get(Area::Lasting, KEY).split_whitespace().filter_map(read).for_each(|run| wins.add(run));
        wins
    }

    fn add(&mut self, mut new: Run) {
        self.0.retain(|run| {
            let touches = *run.start() <= new.end().saturating_add(1) && *new.start() <= run.end().saturating_add(1);
            if touches {
                new = *run.start().min(new.start())..=*run.end().max(new.end());
            }
            !touches
        });
        self.0.insert(self.0.partition_point(|run| run.start() < new.start()), new);
    }

    pub fn has(&self, day: Day) -> bool {
        self.0.iter().any(|run| run.contains(&day.0))
    }

    /// It lasts while today's puzzle can still add to it. Flying west can make a day that was won tomorrow.
    fn streak(&self, today: Day) -> Option<u32> {
        let run = self.0.iter().find(|run| distance(run, today) <= 1)?;
        Some(run.end().abs_diff(*run.start()).saturating_add(1))
    }
}

pub fn record_win(day: Day, memory: &mut Memory) {
    let mut wins = Wins::of(memory);
    wins.add(day.0..=day.0);
    let Wins(mut runs) = wins;
    while let [first, .., last] = &runs[..]
        && runs.len() > MOST_RUNS
    {
        let furthest = if distance(first, day) >= distance(last, day) { 0 } else { runs.len() - 1 };
        runs.remove(furthest);
    }
    let words: Vec<_> = runs.iter().map(|run| format!("{}..{}", run.start(), run.end())).collect();
    memory.set(Area::Lasting, KEY, &words.join(" "));
}

/// Such as "5 days in a row", unless there is no streak.
pub fn streak_in_words(today: Day, memory: &Memory) -> Option<Phrase> {
    Wins::of(memory).streak(today).map(say::days_in_a_row)
}

pub fn forget(memory: &mut Memory) {
    memory.set(Area::Lasting, KEY, "");
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn after(days: impl IntoIterator<Item = i32>) -> Memory {
        let mut memory = Memory::default();
        days.into_iter().for_each(|day| record_win(Day(day), &mut memory));
        memory
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn wins_in_any_order_count_as_a_calendar_would(days in prop::collection::vec(-10..20, 0..40), today in -12..22) {
            let wins = Wins::of(&after(days.clone()));
            prop_assert_eq!(wins.has(Day(today)), days.contains(&today));
            let plain = [today - 1, today, today + 1].into_iter().find(|day| days.contains(day)).map(|day| {
                let length = |way| (1..).take_while(|steps| days.contains(&(day + way * steps))).count() as u32;
                length(-1) + 1 + length(1)
            });
            prop_assert_eq!(wins.streak(Day(today)), plain);
        }
    }

    #[test]
    fn a_streak_waits_a_day_and_ends_with_a_missed_one() {
        let wins = Wins::of(&after([10, 11, 12]));
        assert_eq!([12, 13, 14].map(|today| wins.streak(Day(today))), [Some(3), Some(3), None]);
    }

    #[test]
    fn years_of_play_stay_small_and_count_in_full() {
        let memory = after((0..2000).step_by(2).chain(3000..4000));
        assert_eq!(memory.get(Area::Lasting, KEY).split(' ').count(), MOST_RUNS);
        assert_eq!(Wins::of(&memory).streak(Day(4000)), Some(1000));
    }

    #[test]
    fn wins_under_a_clock_set_ahead_do_not_crowd_out_the_real_ones() {
        let memory = after((9000..9100).step_by(2).chain(100..105));
        assert_eq!(Wins::of(&memory).streak(Day(105)), Some(5));
    }

    #[test]
    fn what_cannot_be_read_is_passed_over() {
        let mut memory = Memory::default();
        memory.set(Area::Lasting, KEY, "x 9..3 .. 5..6 99999999999..1 7..2147483647 -2147483648..-5");
        record_win(Day(4), &mut memory);
        assert_eq!(memory.get(Area::Lasting, KEY), "-2147483648..-5 4..2147483647");
    }
}

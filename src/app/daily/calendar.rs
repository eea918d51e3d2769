//! Dates and weeks. A week starts on Monday in every language, since that is when the puzzles start easy.

use time::{Date, OffsetDateTime};

use crate::app::commons::Day;
use crate::words::Phrase;

use super::say;

/// The week's number, and the day's place in it from 0 for Monday.
pub(super) const fn week_and_place(day: Day) -> (i32, usize) {
    // Day 0 was a Thursday.
    let since_a_monday = day.0 + 3;
    (since_a_monday.div_euclid(7), since_a_monday.rem_euclid(7) as usize)
}

pub fn week_of(day: Day) -> impl Iterator<Item = Day> {
    let monday = day.0 - week_and_place(day).1 as i32;
    (monday..monday + 7).map(Day)
}

pub fn weekday_name(day: Day) -> Phrase {
    [say::monday, say::tuesday, say::wednesday, say::thursday, say::friday, say::saturday, say::sunday]
        [week_and_place(day).1]()
}

/// Such as "2027-01-02".
pub fn date(day: Day) -> Phrase {
    let date = Date::from_julian_day(OffsetDateTime::UNIX_EPOCH.to_julian_day() + day.0);
    date.map(|date| date.to_string()).unwrap_or_default().into()
}

#[test]
fn days_have_their_dates_and_names() {
    let said = |day| crate::words::Words::default().say(&Phrase::joined(" ", [weekday_name(day), date(day)]));
    assert_eq!(said(Day(-1)), "Wednesday 1969-12-31");
    assert_eq!(said(Day(20_820)), "Saturday 2027-01-02");
    assert_eq!(said(Day(21_243)), "Tuesday 2028-02-29");
    for day in (20_815..=20_821).map(Day) {
        assert!(week_of(day).eq((20_815..=20_821).map(Day)));
    }
}

//! The reader's own calendar.

const DAY: i64 = 24 * 60 * 60 * 1000;

/// What the clock on the reader's wall shows, as milliseconds since it showed the start of 1970.
#[derive(Clone, Copy, Default)]
pub struct WallClock(pub i64);

/// A calendar date, as days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl WallClock {
    pub const fn today(self) -> Day {
        Day(self.0.div_euclid(DAY) as i32)
    }

    pub const fn milliseconds_to_midnight(self) -> u32 {
        (DAY - self.0.rem_euclid(DAY)) as u32
    }
}

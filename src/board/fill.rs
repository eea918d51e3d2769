//! Attacks of a whole set of pieces at once.
//!
//! Sliding uses the Kogge-Stone fill: the set spreads by one step through empty squares, then by two through
//! pairs of them, then four, then eight. Every step is a constant where it is used, so each shift compiles to a
//! few instructions.

use super::{Direction, Gait, Piece, SquareSet, Step};

/// The squares that pieces of one kind on `from` could move to, the first occupied square of each line included.
// Inlining speeds up the native search by a fifth, and gains wasm nothing but weight.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn attacks<S: SquareSet>(piece: Piece, from: S, occupied: S) -> S {
    let mut attacked = S::NONE;
    for &gait in piece.gaits() {
        attacked |= gait_attacks(gait, from, occupied);
    }
    attacked
}

/// The union of `$fill` over the steps of a direction, unrolled.
macro_rules! over_steps {
    ($direction:expr, $step:ident => $fill:expr) => {
        match $direction {
            Direction::Straight => over_steps!(@Straight [0 1 2 3] $step => $fill),
            Direction::Diagonal => over_steps!(@Diagonal [0 1 2 3] $step => $fill),
            Direction::Jump => over_steps!(@Jump [0 1 2 3 4 5 6 7] $step => $fill),
        }
    };
    (@$family:ident [$($index:literal)*] $step:ident => $fill:expr) => {
        $({ let $step = const { Direction::$family.steps()[$index] }; $fill })|*
    };
}

#[inline(always)]
pub(crate) fn gait_attacks<S: SquareSet>(gait: Gait, from: S, occupied: S) -> S {
    match gait {
        Gait::Step(direction) => steps(direction, from),
        Gait::Slide(direction) => slides(direction, from, S::ALL - occupied),
        Gait::Anywhere => {
            let mut pieces = from;
            match (pieces.next(), pieces.is_none()) {
                (None, _) => S::NONE,
                (Some(_), true) => S::ALL - from,
                (Some(_), false) => S::ALL,
            }
        }
    }
}

#[inline]
fn steps<S: SquareSet>(direction: Direction, from: S) -> S {
    over_steps!(direction, step => from.shift(step))
}

fn slides<S: SquareSet>(direction: Direction, from: S, empty: S) -> S {
    over_steps!(direction, step => slide(from, empty, step))
}

#[inline(always)]
fn slide<S: SquareSet>(mut reached: S, mut open: S, (files, ranks): Step) -> S {
    macro_rules! spread {
        ($($times:literal)*) => {$(
            let leap = (files * $times, ranks * $times);
            reached |= open & reached.shift(leap);
            open &= open.shift(leap);
        )*};
    }
    spread!(1 2 4 8);
    reached.shift((files, ranks))
}

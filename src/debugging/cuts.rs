//! The ways to make a file smaller, the boldest first.

use std::cmp::Reverse;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::formats::contest::TestCase;

use super::batches::fewest_pieces;

/// A run of cases or pieces to leave out. Cuts sort in the order that they are tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cut {
    is_of_pieces: bool,
    width: Reverse<usize>,
    /// The case whose pieces are cut.
    case: usize,
    start: usize,
}

impl Cut {
    /// Every cut that keeps the file within the contest's limits.
    pub fn all(file: &[TestCase]) -> Vec<Self> {
        let of_cases = runs(file.len(), 1).map(|(width, start)| Self { is_of_pieces: false, width, case: 0, start });
        let of_pieces = file.iter().enumerate().flat_map(|(case, whole)| {
            let runs = runs(whole.pieces.len(), fewest_pieces(whole.kind()));
            runs.map(move |(width, start)| Self { is_of_pieces: true, width, case, start })
        });
        let mut cuts: Vec<_> = of_cases.chain(of_pieces).collect();
        cuts.sort();
        cuts
    }

    /// Whether it leaves out one case or one piece.
    pub const fn is_single(self) -> bool {
        self.width.0 == 1
    }

    pub fn apply(self, file: &[TestCase]) -> Vec<TestCase> {
        let mut file = file.to_vec();
        if self.is_of_pieces {
            self.take_from(&mut file[self.case].pieces)
        } else {
            self.take_from(&mut file)
        }
        file
    }

    fn take_from<T>(self, items: &mut Vec<T>) {
        items.drain(run(self.start, self.width.0, items.len()));
    }
}

/// The widths and starts of the halves, quarters and so on whose loss leaves enough items.
fn runs(count: usize, fewest: usize) -> impl Iterator<Item = (Reverse<usize>, usize)> {
    let widths = std::iter::successors(Some(1), |width| Some(width * 2)).take_while(move |&width| width < count);
    widths.flat_map(move |width| {
        let leaves_enough = move |&start: &usize| count - run(start, width, count).len() >= fewest;
        (0..count).step_by(width).filter(leaves_enough).map(move |start| (Reverse(width), start))
    })
}

fn run(start: usize, width: usize, count: usize) -> Range<usize> {
    start..count.min(start + width)
}

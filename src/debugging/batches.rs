//! The files that a program is fed.

use crate::Kind;
use crate::board::{Piece, Size, Square};
use crate::dice::Dice;
use crate::formats::contest::{TestCase, test_cases};

/// The most cases in one run. Chess 2's statement promises 20. Runner Pawns' sets no limit, and this many leave a
/// slow program time to finish.
pub const fn most_cases(kind: Kind) -> usize {
    match kind {
        Kind::Runner => 50,
        Kind::Chess2 => 20,
    }
}

/// The fewest pawns or pieces that the statement allows in a case.
pub const fn fewest_pieces(kind: Kind) -> usize {
    match kind {
        Kind::Runner => 1,
        Kind::Chess2 => 3,
    }
}

/// Files' worth of cases without end, all within the contest's limits. Four in five are [`test_cases`], which aim at
/// known mistakes. The rest are mostly random boards, for the mistakes that nobody has thought of.
pub fn batches(kind: Kind, seed: u64) -> impl Iterator<Item = Vec<TestCase>> {
    let mut themed = test_cases(kind, seed);
    let mut dice = Dice::new(!seed);
    std::iter::repeat_with(move || {
        let case = |number| if number % 5 == 0 { Some(random_case(kind, &mut dice)) } else { themed.next() };
        (1..=most_cases(kind)).filter_map(case).collect()
    })
}

fn random_case(kind: Kind, dice: &mut Dice) -> TestCase {
    match kind {
        // Only in a corner does a knight that can step off the board gain by it, and chance seldom finds those cases.
        Kind::Runner if dice.chance(20) => {
            let (edge, inner) = dice.pick(&[(0, 1), (7, 6)]);
            let (pawn, knight, rank) = dice.pick(&[(inner, edge, 7), (edge, inner, 1)]);
            TestCase::runner([Square::new(pawn, rank)], Square::new(knight, rank))
        }
        Kind::Runner => {
            let squares = dice.shuffled(Size::Small.squares().collect());
            // With more than a few pawns, nearly every board is plainly impossible.
            let pawns = dice.pick(&[1, 1, 1, 1, 2, 2, 2, 3, 4, 5, 6, 7, 8]);
            TestCase::runner(squares[1..=pawns].iter().copied(), squares[0])
        }
        Kind::Chess2 => {
            // From a crowd in a small square to a scattering over the whole board.
            let side = dice.between(3, 16);
            let [left, bottom] = [(); 2].map(|()| dice.between(0, 16 - side));
            let area = (0..side).flat_map(|file| (0..side).map(move |rank| Square::new(left + file, bottom + rank)));
            let squares = dice.shuffled(area.collect());
            let most = dice.pick(&[4, 8, 16, 64]);
            let count = dice.between(3, most).into();
            TestCase::chess2(squares.into_iter().take(count).map(|at| (at, dice.pick(&Piece::FIGURES))).collect())
        }
    }
}

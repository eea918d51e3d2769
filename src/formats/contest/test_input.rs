//! Input that is good at catching wrong programs.
//!
//! Random boards make poor tests: nearly all are plainly impossible, or have every piece threatened. So a file goes
//! round a list of themes instead. Each draws boards until one has a trait that some typical mistake gets wrong.

use crate::board::{Bitboard, Piece, Size, Square};
use crate::dice::Dice;
use crate::{Kind, Level, chess2, runner};

use super::{TestCase, file_parts};

/// A whole file of so many cases, each within the limits of the contest's statement. Twenty cases cover every theme,
/// and a seed gives the same file on every platform.
pub fn test_input(kind: Kind, cases: usize, seed: u64) -> String {
    file_parts(kind, cases, test_cases(kind, seed)).collect()
}

/// The cases of [`test_input`], without end.
pub fn test_cases(kind: Kind, seed: u64) -> impl Iterator<Item = TestCase> {
    let mut dice = Dice::new(seed);
    (0..).map(move |index: usize| match kind {
        Kind::Runner => {
            let position = RUNNER_THEMES[index % RUNNER_THEMES.len()](&mut dice);
            TestCase::runner(dice.shuffled(position.pawns().collect()), position.hunter())
        }
        Kind::Chess2 => {
            let position = CHESS2_THEMES[index % CHESS2_THEMES.len()](&mut dice);
            TestCase::chess2(dice.shuffled(position.board().pieces().to_vec()))
        }
    })
}

const RUNNER_THEMES: [fn(&mut Dice) -> runner::Position; 10] = [
    // A pawn starts on the last row, and is caught.
    |dice| won(dice, 3, 60, |start, _| !start.pawns().on_rank(0).is_empty()),
    // The last catch is on the last possible move.
    |dice| won(dice, 8, 50, |_, path| path.len() == 8),
    // The knight would need one more move.
    |dice| spoilt(dice, |lost, _| lost.pawns().min().is_some_and(|pawn| pawn.rank() < 7) && raised(lost).is_some()),
    // Going for the soonest catch fails.
    |dice| runner::generate(Size::Small, Piece::Knight, Level::Hard, dice),
    // The knight must come back to a square.
    |dice| won(dice, 6, 70, |_, path| path.iter().copied().collect::<Bitboard>().len() + 1 < path.len()),
    // Each pawn can be caught, but not all of them.
    |dice| spoilt(dice, |lost, _| lost.pawns().all(|pawn| lost.with_pawns(pawn.into()).fewest_moves().is_some())),
    // Every move is a catch.
    |dice| won(dice, 8, 100, |start, _| start.pawns().len() == 8),
    // The way lies off the edge of the board, for a knight that moves by square numbers.
    |dice| {
        let (rank, (file, drop)) = (dice.between(3, 7), dice.pick(&[(1, 0), (1, 2), (0, 3)]));
        let (hunter, pawn) = (Square::new(7, rank), Square::new(file, rank - drop));
        runner::Position { size: Size::Small, piece: Piece::Knight, hunter, pawns: pawn.into() }
    },
    // A pawn on the last row is out of reach.
    |dice| spoilt(dice, |_, moved| moved.rank() == 0),
    // A short chase, with many longer ones to find first.
    |dice| won(dice, 3, 30, |start, _| start.pawns().all(|pawn| pawn.rank() > 4)),
];

/// A board that can be won in at most so many moves, and that is wanted with its shortest path.
fn won(
    dice: &mut Dice,
    moves: u8,
    catches: usize,
    wanted: fn(&runner::Position, &[Square]) -> bool,
) -> runner::Position {
    until(|| {
        let position = runner::along_walk(Size::Small, Piece::Knight, moves, catches, dice)?;
        wanted(&position, &position.solve()?.path(0)?).then_some(position)
    })
}

/// A board that could be won until one pawn was moved, and that is wanted with that pawn's new square.
fn spoilt(dice: &mut Dice, wanted: fn(&runner::Position, Square) -> bool) -> runner::Position {
    until(|| {
        let moves = dice.between(3, 7);
        let position = runner::along_walk(Size::Small, Piece::Knight, moves, 70, dice)?;
        let from = dice.square(position.pawns())?;
        let to = dice.square(Bitboard::whole(Size::Small) - position.pawns())?;
        let lost = position.with_pawns((position.pawns() - from.into()) | to.into());
        let is_near_miss = to.is_dark() != lost.hunter().is_dark() && lost.fewest_moves().is_none();
        (is_near_miss && wanted(&lost, to)).then_some(lost)
    })
}

/// The fewest moves if there were one more row below the board.
fn raised(position: &runner::Position) -> Option<u8> {
    let up = |square: Square| square.offset((0, 1), Size::Small);
    let pawns = position.pawns().filter_map(up).collect();
    runner::Position { hunter: up(position.hunter())?, pawns, ..*position }.fewest_moves()
}

const NO_KRAKEN: &[Piece] = Piece::FIGURES.split_last().expect("the kraken comes last").1;

const CHESS2_THEMES: [fn(&mut Dice) -> chess2::Position; 14] = [
    // A blocked nightrider.
    |dice| sparse(dice, &[Piece::Nightrider, Piece::King], 0, shields),
    // Krakens: a safe one, two, and one that another piece attacks.
    |dice| sparse(dice, NO_KRAKEN, 1, |position| safe(position).len() == 1),
    |dice| sparse(dice, &[Piece::King, Piece::Knight], 2, |_| true),
    |dice| sparse(dice, NO_KRAKEN, 1, |position| safe(position).is_empty()),
    // A nightrider's third jump or further.
    |dice| {
        sparse(dice, &[Piece::Nightrider, Piece::King], 0, |position| hinges_on(position, |a| a.landings().len() > 1))
    },
    // Each of an archbishop's two ways to move.
    |dice| sparse(dice, &[Piece::Archbishop], 0, |position| hinges_on(position, |attack| span(attack) == (1, 2))),
    |dice| sparse(dice, &[Piece::Archbishop], 0, |position| hinges_on(position, |attack| span(attack).0 > 7)),
    // From one edge to the other.
    |dice| sparse(dice, &[Piece::Rook, Piece::Queen], 0, |position| hinges_on(position, |attack| span(attack).1 == 15)),
    // A blocked line, a king's diagonal step, and no threat at all.
    |dice| sparse(dice, &[Piece::Rook, Piece::Bishop, Piece::Queen, Piece::Knight], 0, shields),
    |dice| sparse(dice, &[Piece::King], 0, |position| hinges_on(position, |attack| span(attack) == (1, 1))),
    |dice| sparse(dice, NO_KRAKEN, 0, |position| position.threatened().is_empty()),
    // Fuller boards.
    |dice| scattered(dice, 64, &[Piece::King, Piece::Knight, Piece::Bishop, Piece::Nightrider], 0),
    |dice| chess2::generate(Size::Large, Level::Hard, dice),
    |dice| scattered(dice, 40, NO_KRAKEN, 0),
];

fn scattered(dice: &mut Dice, count: u8, kinds: &[Piece], krakens: u8) -> chess2::Position {
    let mut position = chess2::Position::empty(Size::Large);
    for index in 0..count {
        let Some(square) = dice.square(Bitboard::whole(Size::Large) - position.occupied()) else { break };
        position.put(square, if index < krakens { Piece::Kraken } else { dice.pick(kinds) });
    }
    position
}

/// A wanted board with so few pieces that each attack shows in the count.
fn sparse(dice: &mut Dice, kinds: &[Piece], krakens: u8, wanted: fn(&chess2::Position) -> bool) -> chess2::Position {
    until(|| {
        let count = dice.between(3, 12);
        Some(scattered(dice, count, kinds, krakens)).filter(wanted)
    })
}

fn safe(position: &chess2::Position) -> Bitboard {
    position.occupied() - position.threatened()
}

/// Whether some piece is safe only because another stands in the line.
fn shields(position: &chess2::Position) -> bool {
    safe(position).any(|square| !position.blocks(square).is_empty())
}

/// Whether some piece is threatened by one such attack and no other.
fn hinges_on(position: &chess2::Position, such: fn(chess2::Attack) -> bool) -> bool {
    position.threatened().any(|square| matches!(position.attacks_on(square)[..], [attack] if such(attack)))
}

/// The shorter and the longer side of an attack.
fn span(chess2::Attack { from, to, .. }: chess2::Attack) -> (u8, u8) {
    let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
    (files.min(ranks), files.max(ranks))
}

fn until<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(found) = attempt() {
            return found;
        }
    }
}

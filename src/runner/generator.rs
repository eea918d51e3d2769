//! New Runner Pawns puzzles.
//!
//! Pawns are laid along a random walk of the hunter, so the board can be won. While it has several shortest
//! solutions, one of them is pinned down by a further pawn on one of its quiet moves. A board that then misses its
//! level's promises is thrown away.

use crate::Level;
use crate::board::{Bitboard, Piece, Size};
use crate::dice::Dice;

use super::{Outcome, Position, Round, Solver, pawn};

pub(crate) fn generate(size: Size, piece: Piece, level: Level, dice: &mut Dice) -> Position {
    let (fewest, most) = moves_for(size, piece, level);
    let (mut moves, mut solver) = (dice.between(fewest, most), Solver::default());
    for attempt in 1.. {
        // Holding on to the length keeps the longer ones, which fail more often, in the mix.
        if attempt % 200 == 0 {
            moves = dice.between(fewest, most);
        }
        // Pinning keeps a solution's length, and a walk often has a short cut, so the length is checked first.
        let laid = along_walk(size, piece, moves, 45, dice)
            .filter(|laid| solver.fewest_moves(laid).is_some_and(|moves| moves >= fewest));
        if let Some((position, solution)) = laid.and_then(|laid| pinned(laid, dice))
            && (fewest..=most).contains(&(solution.len() as u8))
            && suits(level, &position, &solution)
        {
            return position;
        }
    }
    unreachable!("the attempts never end")
}

/// The range of a level's shortest solutions.
fn moves_for(size: Size, piece: Piece, level: Level) -> (u8, u8) {
    // A piece with long lines has many more moves to weigh, so its puzzles are shorter.
    let short_range = matches!(piece, Piece::Knight | Piece::King);
    match (size, level, short_range) {
        (Size::Small, Level::Easy, _) => (2, 3),
        (Size::Small, Level::Medium, _) => (4, 5),
        (Size::Small, Level::Hard, true) => (6, 8),
        (Size::Small, Level::Hard, false) => (6, 7),
        (Size::Large, Level::Easy, true) => (3, 5),
        (Size::Large, Level::Medium, true) => (6, 9),
        (Size::Large, Level::Hard, true) => (10, 13),
        (Size::Large, Level::Easy, false) => (3, 4),
        (Size::Large, Level::Medium, false) => (5, 6),
        (Size::Large, Level::Hard, false) => (7, 9),
    }
}

/// A board that a random walk wins, catching a pawn on its last move and on so many in a hundred of the others.
pub(crate) fn along_walk(size: Size, piece: Piece, moves: u8, catches: usize, dice: &mut Dice) -> Option<Position> {
    let hunter = dice.square(Bitboard::whole(size))?;
    let mut position = Position { size, piece, hunter, pawns: Bitboard::EMPTY };
    let mut walker = position;
    for round in 0..moves {
        // The walk stays where pawns can be by then. Only deadlines trouble a kraken, so it stays low.
        let ceiling = if piece.moves_anywhere() { 2.min(size.side() - round) } else { size.side() - round };
        let choices: Bitboard = walker.moves().filter(|to| to.rank() < ceiling).collect();
        let to = dice.square(choices)?;
        walker.hunter = to;
        if round + 1 == moves || piece.moves_anywhere() || dice.chance(catches) {
            position.pawns.insert(pawn::before(to, round.into(), size)?);
        }
    }
    (!position.pawns.contains(hunter)).then_some(position)
}

/// Adds pawns until one shortest solution is left, and returns that too.
fn pinned(mut position: Position, dice: &mut Dice) -> Option<(Position, Vec<Round>)> {
    loop {
        let solutions = position.solve()?;
        let index = dice.below(solutions.count().min(1 << 20) as usize);
        let rounds = position.replay(&solutions.path(index as u64)?);
        if solutions.count() == 1 {
            return Some((position, rounds));
        }
        let quiet = rounds.iter().enumerate().filter(|(_, round)| !round.catches);
        let pins: Bitboard = quiet.filter_map(|(index, round)| pawn::before(round.to, index, position.size)).collect();
        position.pawns.insert(dice.square(pins - position.pawns - position.hunter.into())?);
    }
}

fn suits(level: Level, position: &Position, solution: &[Round]) -> bool {
    let has_quiet_move = position.pawns.len() < solution.len();
    position.pawns.len() >= 2
        && match level {
            Level::Easy => true,
            Level::Medium => has_quiet_move || position.piece.moves_anywhere(),
            // A kraken reaches everything at once; its trap is a pawn that would step on it.
            Level::Hard if position.piece.moves_anywhere() => spares_most_urgent(position, solution),
            Level::Hard => passes_up_a_sooner_catch(position, solution),
        }
}

fn spares_most_urgent(start: &Position, solution: &[Round]) -> bool {
    let before = std::iter::once(start).chain(solution.iter().map(|round| &round.after));
    before.zip(solution).any(|(position, round)| position.pawns.max().is_some_and(|pawn| pawn.rank() < round.to.rank()))
}

/// Whether the only solution ever takes longer to its next catch than it has to. If so, going for the soonest catch
/// leaves that solution, however ties are broken.
fn passes_up_a_sooner_catch(start: &Position, solution: &[Round]) -> bool {
    let mut position = *start;
    solution.split_inclusive(|round| round.catches).any(|leg| {
        let sooner = can_catch_within(position, leg.len() - 1);
        position = leg[leg.len() - 1].after;
        sooner
    })
}

/// Whether the hunter can catch some pawn within so many moves and survive that round.
fn can_catch_within(position: Position, moves: usize) -> bool {
    let (mut hunters, mut pawns) = (Bitboard::from(position.hunter), position.pawns);
    for _ in 0..moves {
        let (before, mut next) = (position.with_pawns(pawns), Bitboard::EMPTY);
        let targets = hunters.fold(Bitboard::EMPTY, |targets, hunter| targets | Position { hunter, ..before }.moves());
        for round in targets.map(|to| before.play(to)).filter(|round| round.outcome == Outcome::Playing) {
            if round.catches {
                return true;
            }
            next.insert(round.to);
            pawns = round.after.pawns;
        }
        hunters = next;
    }
    false
}

//! New Runner Pawns puzzles, composed backwards from the last catch.
//!
//! Any tail of an only shortest solution is the only shortest solution of its own position. So a puzzle can grow by
//! one *leg* at a time, which is a catch and the quiet moves before it: take a leg back at random, and keep it if the
//! solution is still the only one. A bad choice then costs one small search and not a whole board, so every length
//! can be asked for and is reached.

use std::ops::RangeInclusive;

use crate::Level;
use crate::board::{Bitboard, Piece, Size, SquareSet, fill};
use crate::dice::Dice;

use super::{Position, pawn, rating};

/// How many starting squares are tried for a leg.
const TRIES: usize = 4;
/// How many legs are tried before starting afresh.
const LEGS: usize = 60;
/// Few routes of more moves are the only ones, so longer legs would make puzzles alike.
const LONGEST_LEG: u8 = 3;

/// What is drawn for a puzzle once and then held to, so that what is harder to find is no rarer.
struct Brief {
    size: Size,
    piece: Piece,
    moves: u8,
    has_quiet_move: bool,
}

/// A position whose only shortest solution has so many moves.
#[derive(Clone, Copy)]
struct Tail {
    position: Position,
    moves: u8,
}

pub(crate) fn generate(size: Size, piece: Piece, level: Level, dice: &mut Dice) -> Position {
    let lengths = rating::lengths(size, piece, level);
    let moves = dice.between(*lengths.start(), *lengths.end());
    let percent_with_quiet_move = match level {
        // Two moves are two catches, and waiting gains a kraken nothing.
        _ if moves == 2 || piece.moves_anywhere() => 0,
        Level::Easy => 70,
        Level::Medium => 85,
        Level::Hard => 100,
    };
    let brief = Brief { size, piece, moves, has_quiet_move: dice.chance(percent_with_quiet_move) };
    loop {
        if let Some(position) = brief.compose(dice)
            && position.solve().and_then(|solutions| position.level(&solutions)) == Some(level)
        {
            return position;
        }
    }
}

impl Brief {
    /// A position with one shortest solution of the brief's length, unless the choices lead nowhere.
    fn compose(&self, dice: &mut Dice) -> Option<Position> {
        let hunter = dice.square(self.catching_squares(self.moves))?;
        let won = Position { size: self.size, piece: self.piece, hunter, pawns: Bitboard::EMPTY };
        let mut tails = vec![Tail { position: won, moves: 0 }];
        for _ in 0..LEGS {
            let tail = *tails.last()?;
            let mut legs = self.legs(tail, dice).rev();
            match legs.find_map(|leg| self.take_back(tail, leg, dice)) {
                Some(whole) if whole.moves == self.moves => return Some(whole.position),
                Some(longer) => tails.push(longer),
                None => drop(tails.pop()),
            }
        }
        None
    }

    /// The lengths to try for the leg before a tail.
    fn legs(&self, tail: Tail, dice: &mut Dice) -> RangeInclusive<u8> {
        if !self.has_quiet_move {
            return 1..=1;
        }
        // The last leg leaves room for a second pawn.
        let room = LONGEST_LEG.min(self.moves - tail.moves.max(1));
        let owes_quiet_move = tail.position.pawns.len() == usize::from(tail.moves);
        let shortest = if owes_quiet_move && self.moves - tail.moves <= 2 { 2 } else { 1 };
        shortest..=(shortest..room).find(|_| dice.chance(70)).unwrap_or(room)
    }

    /// A tail that is longer by a leg of so many moves.
    fn take_back(&self, tail: Tail, leg: u8, dice: &mut Dice) -> Option<Tail> {
        let moves = tail.moves + leg;
        let (pawns, mut starts) = sole_approaches(&tail.position, leg);
        if moves < self.moves {
            starts &= self.catching_squares(self.moves - moves);
        }
        for _ in 0..TRIES {
            let position = Position { hunter: dice.square(starts)?, pawns, ..tail.position };
            if position.solve().is_some_and(|solutions| solutions.moves() == moves && solutions.count() == 1) {
                return Some(Tail { position, moves });
            }
            starts = starts - position.hunter.into();
        }
        None
    }

    /// Where a pawn can be caught on the move with this number.
    fn catching_squares(&self, number: u8) -> Bitboard {
        // Only deadlines trouble a kraken, so it stays low.
        let ranks = (self.size.side() + 1 - number).min(if self.piece.moves_anywhere() { 3 } else { u8::MAX });
        (0..ranks).fold(Bitboard::EMPTY, |all, rank| all | Bitboard::whole(self.size).on_rank(rank))
    }
}

/// If a leg of so many moves has just ended with a catch: the pawns before it, and the squares from which the hunter
/// had exactly one way to play it.
fn sole_approaches(after: &Position, leg: u8) -> (Bitboard, Bitboard) {
    let (mut pawns, mut one_way, mut several_ways) = (after.pawns, Bitboard::from(after.hunter), Bitboard::EMPTY);
    let mut prey = one_way;
    for _ in 0..leg {
        pawns = pawns.shift(pawn::STEP_BACK) | std::mem::take(&mut prey);
        // Moves are reversible: the squares that reach a square are those that it reaches.
        several_ways = fill::attacks(after.piece, several_ways, pawns);
        let mut any_way = several_ways;
        for to in one_way {
            let sources = fill::attacks(after.piece, to.into(), pawns);
            several_ways |= sources & any_way;
            any_way |= sources;
        }
        // Right above a pawn, the hunter would have caught it a round earlier.
        let free = Bitboard::whole(after.size) - pawns - pawns.shift(pawn::STEP_BACK);
        several_ways &= free;
        one_way = (any_way & free) - several_ways;
    }
    (pawns, one_way)
}

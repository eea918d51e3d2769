//! Runner Pawns' misreadings, each in the forms that programs give it.

use crate::board::Step;

use super::Misreading::{self, *};
use super::runner::{ChaseRules, Edge, LastRow, SteppedOn, Visited};

const RIGHT: ChaseRules = ChaseRules::RIGHT;

pub fn all() -> Vec<(Misreading, ChaseRules)> {
    let mut all = vec![
        (NoLastChance, ChaseRules { last_row: LastRow::Chances(0), ..RIGHT }),
        (NoLastChance, ChaseRules { last_row: LastRow::Chances(0), may_start_on_last_row: false, ..RIGHT }),
        (NoFirstChance, ChaseRules { may_start_on_last_row: false, ..RIGHT }),
        (PawnsMoveFirst, ChaseRules { head_start: 1, ..RIGHT }),
        (PawnsStandStill, ChaseRules { pace: 0, ..RIGHT }),
        (PawnsRunUp, ChaseRules { is_upside_down: true, ..RIGHT }),
        (SteppedOnCatches, ChaseRules { stepped_on: SteppedOn::Catches, ..RIGHT }),
        (SevenMoves, ChaseRules { most_moves: 7, ..RIGHT }),
        (OneMoveTooFew, ChaseRules { miscount: -1, ..RIGHT }),
        (OneMoveTooMany, ChaseRules { miscount: 1, ..RIGHT }),
    ];
    // These break the rule of the colours, so it shows whether a program minds a pawn that steps onto the knight.
    for stepped_on in [SteppedOn::Loses, SteppedOn::Ignored] {
        let base = ChaseRules { stepped_on, ..RIGHT };
        all.extend([
            (PawnsWait, ChaseRules { last_row: LastRow::Chances(2), ..base }),
            (PawnsWait, ChaseRules { last_row: LastRow::Chances(i8::MAX), ..base }),
            (PawnsVanish, ChaseRules { last_row: LastRow::Vanishes, ..base }),
            (MovesWrap, ChaseRules { edge: Edge::JoinsNextRow, ..base }),
            (MovesWrap, ChaseRules { edge: Edge::JoinsSameRow, ..base }),
            (MovesWrap, ChaseRules { edge: Edge::JoinsAllRound, ..base }),
        ]);
    }
    for missing in 0..RIGHT.moves.len() {
        let mut moves = RIGHT.moves;
        moves[missing] = None;
        all.push((MissingMove, ChaseRules { moves, ..RIGHT }));
    }
    let on_landing =
        Visited { has_round: false, precedes_catch: true, takes_won: true, takes_lost: true, ..RIGHT.visited };
    for takes_start in [true, false] {
        all.push((ForgetsRound, ChaseRules { visited: Visited { takes_start, ..on_landing }, ..RIGHT }));
    }
    // Without the pawns, the first route to a square shuts out the others, so the details of the search all show.
    let [none, count]: [fn(u8) -> u8; 2] = [|_| 0, |left| left.count_ones() as u8];
    let keys = [(ForgetsPawns, true, none), (ForgetsPawns, false, count), (NoSquareTwice, false, none)];
    for moves in usual_orders() {
        for (misreading, has_round, of_pawns) in keys {
            for [takes_won, takes_lost] in [[false, false], [true, false], [true, true]] {
                // With the round in it, the start can never come again.
                for takes_start in [true].into_iter().chain((!has_round).then_some(false)) {
                    let visited = Visited { has_round, of_pawns, takes_start, takes_won, takes_lost, ..RIGHT.visited };
                    all.push((misreading, ChaseRules { moves: moves.map(Some), visited, ..RIGHT }));
                }
            }
        }
    }
    all
}

/// The orders in which people list a knight's moves: a few patterns, each turned and mirrored every way.
fn usual_orders() -> impl Iterator<Item = [Step; 8]> {
    const PATTERNS: [[Step; 8]; 8] = [
        // Round the circle, from either side of an axis.
        [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)],
        [(-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1)],
        // Sorted.
        [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)],
        // One shape with all its signs, and then the other.
        [(1, 2), (1, -2), (-1, 2), (-1, -2), (2, 1), (2, -1), (-2, 1), (-2, -1)],
        [(1, 2), (-1, 2), (1, -2), (-1, -2), (2, 1), (-2, 1), (2, -1), (-2, -1)],
        [(1, 2), (1, -2), (-1, 2), (-1, -2), (2, 1), (-2, 1), (2, -1), (-2, -1)],
        // Both shapes with one pair of signs, and then the next.
        [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)],
        [(1, 2), (2, 1), (-1, 2), (2, -1), (1, -2), (-2, 1), (-1, -2), (-2, -1)],
    ];
    let mirrors = |order: [Step; 8]| {
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(across, up)| order.map(|(file, rank)| (file * across, rank * up)))
    };
    PATTERNS.into_iter().flat_map(|order| [order, order.map(|(file, rank)| (rank, file))]).flat_map(mirrors)
}

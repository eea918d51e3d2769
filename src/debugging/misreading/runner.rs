//! Runner Pawns by breadth-first search, as a contestant would write it, with a setting for each thing to get wrong.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::board::{Direction, Square, Step};
use crate::formats::contest::{Answer, TestCase};

/// A file and a rank, which may be off the board.
type Spot = (i8, i8);

#[derive(Clone, Copy)]
pub struct ChaseRules {
    /// In the order that they are tried.
    pub moves: [Option<Step>; 8],
    pub edge: Edge,
    pub is_upside_down: bool,
    /// The rows that the pawns step in a round, and before the first.
    pub pace: i8,
    pub head_start: i8,
    pub last_row: LastRow,
    pub may_start_on_last_row: bool,
    pub stepped_on: SteppedOn,
    pub most_moves: u16,
    /// Added to the answer.
    pub miscount: i16,
    pub visited: Visited,
}

#[derive(Clone, Copy)]
pub enum Edge {
    Stops,
    /// As when a move is added to a square's number.
    JoinsNextRow,
    JoinsSameRow,
    /// The top and the bottom join too.
    JoinsAllRound,
}

/// What becomes of a pawn that reaches the last row.
#[derive(Clone, Copy, PartialEq)]
pub enum LastRow {
    /// The knight has so many moves to catch it.
    Chances(i8),
    Vanishes,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SteppedOn {
    Loses,
    Ignored,
    Catches,
}

/// What tells a position from one that has been seen, besides the knight's square.
#[derive(Clone, Copy)]
pub struct Visited {
    pub has_round: bool,
    /// What it keeps of the pawns that are left, which are a bit each.
    pub of_pawns: fn(u8) -> u8,
    /// Whether those are the pawns as the knight lands, before any catch.
    pub precedes_catch: bool,
    pub takes_start: bool,
    /// Whether a won position, or a lost one, goes through the set before it is recognised.
    pub takes_won: bool,
    pub takes_lost: bool,
}

impl ChaseRules {
    pub const RIGHT: Self = Self {
        moves: {
            let &[a, b, c, d, e, f, g, h] = Direction::Jump.steps() else { panic!("a knight has eight moves") };
            [Some(a), Some(b), Some(c), Some(d), Some(e), Some(f), Some(g), Some(h)]
        },
        edge: Edge::Stops,
        is_upside_down: false,
        pace: 1,
        head_start: 0,
        last_row: LastRow::Chances(1),
        may_start_on_last_row: true,
        stepped_on: SteppedOn::Loses,
        most_moves: 64,
        miscount: 0,
        visited: Visited {
            has_round: true,
            of_pawns: |left| left,
            precedes_catch: false,
            takes_start: true,
            takes_won: false,
            takes_lost: false,
        },
    };

    pub fn answer(&self, case: &TestCase) -> Answer {
        let spot = |at: Square| (at.file() as i8, if self.is_upside_down { 7 - at.rank() } else { at.rank() } as i8);
        let pawns: Vec<_> = case.pieces.iter().map(|&(pawn, _)| spot(pawn)).collect();
        let may_start = self.may_start_on_last_row || pawns.iter().all(|&(_, rank)| rank > 0);
        let knight = case.knight.map(spot).filter(|_| may_start);
        knight.and_then(|knight| self.search(knight, &pawns)).map_or(Answer::Impossible, Answer::Number)
    }

    fn search(&self, knight: Spot, pawns: &[Spot]) -> Option<u16> {
        let Visited { has_round, of_pawns, precedes_catch, takes_start, takes_won, takes_lost } = self.visited;
        // After nine rounds, no variation has any more to move.
        let key =
            |at: Spot, left: u8, round: u16| (at, of_pawns(left), has_round.then_some(round.min(9) * self.pace as u16));
        let all = u8::MAX >> (8 - pawns.len());
        let mut seen = FxHashSet::from_iter(takes_start.then(|| key(knight, all, 0)));
        let mut queue = VecDeque::from([(knight, all, 0)]);
        while let Some((from, before, round)) = queue.pop_front().filter(|&(.., round)| round < self.most_moves) {
            for to in self.moves.iter().flatten().filter_map(|&step| self.jump(from, step)) {
                let (left, is_lost) = self.play(to, pawns, before, round as i8);
                let is_won = left == 0;
                if is_lost && !takes_lost {
                    continue;
                }
                let is_new = seen.insert(key(to, if precedes_catch { before } else { left }, round + 1));
                if is_won && (is_new || !takes_won) {
                    return (round + 1).checked_add_signed(self.miscount);
                }
                if is_new && !is_lost {
                    queue.push_back((to, left, round + 1));
                }
            }
        }
        None
    }

    fn jump(&self, from: Spot, step: Step) -> Option<Spot> {
        let (file, rank) = (from.0 + step.0, from.1 + step.1);
        let (file, rank) = match self.edge {
            Edge::Stops => (file, rank),
            Edge::JoinsNextRow => (file.rem_euclid(8), rank - file.div_euclid(8)),
            Edge::JoinsSameRow => (file.rem_euclid(8), rank),
            Edge::JoinsAllRound => (file.rem_euclid(8), rank.rem_euclid(8)),
        };
        ((0..8).contains(&file) && (0..8).contains(&rank)).then_some((file, rank))
    }

    /// The pawns that are left after the knight lands and they step, and whether they have won.
    fn play(&self, knight: Spot, pawns: &[Spot], mut left: u8, round: i8) -> (u8, bool) {
        let mut is_lost = false;
        for (index, &(file, start)) in pawns.iter().enumerate() {
            if left & 1 << index == 0 {
                continue;
            }
            // Below 0, these count the rounds on the last row.
            let [now, next] = [round, round + 1].map(|round| start - self.head_start - round * self.pace);
            let is_met = |rank: i8| knight == (file, rank.max(0));
            let is_caught = is_met(now) && start >= self.head_start;
            let tramples = next >= 0 && is_met(next);
            match self.last_row {
                _ if is_caught || (tramples && self.stepped_on == SteppedOn::Catches) => left ^= 1 << index,
                _ if tramples && self.stepped_on == SteppedOn::Loses => is_lost = true,
                LastRow::Vanishes if next < 0 => left ^= 1 << index,
                LastRow::Vanishes => {}
                LastRow::Chances(chances) => is_lost |= next <= -chances,
            }
        }
        (left, is_lost)
    }
}

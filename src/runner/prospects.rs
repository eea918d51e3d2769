//! Where the hunter can still win from, at every stage of a game.
//!
//! A further pawn only gets in the way, so a win with it is also a win without it, in which its catch is a quiet move.
//! One table of the board as it is therefore cuts short the search of every board with one pawn more.

use crate::board::{Square, fill};

use super::Position;
use super::catchable::Tabled;
use super::stage::Chase;

pub(super) struct Prospects<S> {
    position: Position,
    /// By stage: the squares from which the hunter wins, however slowly.
    winning: Vec<S>,
}

impl<S: Tabled> Prospects<S> {
    /// `None` if the pawns win.
    pub fn of(position: &Position) -> Option<Self> {
        let chase = Chase::<S>::new(position)?;
        let mut winning = vec![S::NONE; chase.stage_count()];
        for number in (0..winning.len()).rev() {
            if chase.left(number) == 0 {
                winning[number] = S::ALL;
            } else if !chase.has_escaped(number) {
                let stage = chase.stage(number);
                let mut targets = winning.get(number + chase.quiet_move()).map_or(S::NONE, |&next| next - stage.pawns);
                chase.for_each_prey(&stage, |square, pawn| targets |= winning[number | pawn] & S::only(square));
                if !targets.is_none() {
                    // Moves are reversible: the squares that reach the targets are those that they reach.
                    winning[number] = fill::attacks(chase.piece, targets - stage.deadly, stage.pawns);
                }
            }
        }
        winning[0].has(position.hunter).then_some(Self { position: *position, winning })
    }

    /// For each stage of the board with one more pawn, the only squares that can still win.
    pub fn with_pawn(&self, added: Square) -> impl Fn(usize) -> S {
        let (pawns, more_urgent) =
            (self.position.pawns.len(), self.position.pawns.filter(|&pawn| pawn > added).count());
        move |number| {
            // The added pawn's bit leaves the number, and counts as a quiet move.
            let (below, is_caught, above) =
                (number % (1 << more_urgent), number >> more_urgent & 1, number >> (more_urgent + 1));
            self.winning[(above << more_urgent | below) + (is_caught << pawns)]
        }
    }
}

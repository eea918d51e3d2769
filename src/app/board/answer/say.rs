use crate::words::{Phrase, messages};

messages! {
    add_a_pawn = "Click a square to add one.",
    previous_solution = "Previous solution",
    next_solution = "Next solution",
    point_at_a_piece = "Point at a piece, or tap it, to see its attacks.",
    show_all = "Show all",
    show_fewer = "Show fewer",
    animate = "Animate",
    only_solution = "The only shortest solution",
    solution(number: u64, of: u64) = "Solution {0} of {1}",
    of_pieces(count: usize) = "of {0} {0|piece|pieces}",
    by(attackers: Phrase) = "by {0}",
    relations(piece: Phrase, victims: Phrase, attackers: Phrase) = "The {0} attacks {1}, and is attacked by {2}.",
}

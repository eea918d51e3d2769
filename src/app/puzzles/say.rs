use crate::board::{Piece, Square};
use crate::words::{Phrase, messages};

pub use crate::app::say::*;

messages! {
    how_many_moves = "How many moves?",
    how_many_threatened = "How many are threatened?",
    chess2_brief = "A piece is threatened when any other piece could move to its square.",
    level = "Level",
    easy = "Easy",
    medium = "Medium",
    hard = "Hard",
    hunter_field = "Hunter",
    moves_king = "one square in any direction.",
    moves_queen = "along a rank, a file or a diagonal.",
    moves_rook = "along a rank or a file.",
    moves_bishop = "along a diagonal.",
    moves_knight = "two squares one way and one across, over anything.",
    moves_nightrider = "a knight's jump, repeated in one direction until it lands on a piece.",
    moves_archbishop = "as a knight or as a bishop.",
    moves_kraken = "to any other square.",
    moves_pawn = "one square down each round.",
    quiet_round(number: usize, to: Square) = "Move {0}: to {1}.",
    catching_round(number: usize, to: Square) = "Move {0}: a catch on {1}.",
    crowned = "A pawn is now a king: catch it at once.",
    wrong_colour(pawns: Phrase) = "The pawn on {0} starts on the knight's colour, and both change colour every round, so they never meet.",
    out_of_reach(pawns: Phrase, moves: u8) = "The pawn on {0} cannot be reached in time: it leaves only {1} {1|move|moves}.",
    too_many(pawns: Phrase, moves: u8) = "There are more pawns than moves: {0} leave only {1} {1|move|moves}.",
    exclusive_pair(pawns: Phrase) = "The pawns on {0} exclude each other: either can be caught, but not both.",
    exclusive(pawns: Phrase, catchable: usize) = "The pawns on {0} exclude each other: any {1} can be caught, but not all.",
    runner_brief(hunter: Piece) = "The {0} must catch every pawn. After each of its moves, all pawns step down. A pawn on the last row gives it one more move.",
    runner_rule(hunter: Piece) = "After each {0} move, pawns step down.",
}

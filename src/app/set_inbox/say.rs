use crate::words::messages;

messages! {
    nothing_to_solve = "A board with nothing to solve cannot join a set. Runner Pawns needs a pawn, and Chess 2 a piece.",
    enough_boards_wait(most: usize) = "A set holds at most {0} puzzles. Open yours in Classroom before you add more.",
}

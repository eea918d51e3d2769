use crate::words::messages;

pub use crate::app::say::*;

messages! {
    as_worksheet = "Worksheet and key",
    as_homework = "Homework to play",
    puzzles_each = "Puzzles",
    versions = "Versions",
    preview = "Show version",
    new_puzzles = "New puzzles",
    own_boards = "Boards of your own",
    add = "Add",
    add_current_board = "Add the editor's board",
    print_key = "Print the answer key",
    print = "Print",
    making = "Making puzzles",
    replace(number: usize) = "Replace puzzle {0}",
    remove_puzzle(number: usize) = "Remove puzzle {0}",
    no_codes = "It will print without QR codes.",
    name = "Name",
    answer_key = "Answer key",
    runner_on_paper = "Catch every pawn with the dark piece in as few moves as you can, or write “impossible”. After each of your moves, all pawns step down one square. You lose if a pawn steps on you, or if one is on the bottom row and your next move does not catch it.",
    chess2_on_paper = "Circle every piece that some other piece could take, and count them. Pieces have no colour, and any piece blocks a line.",
    version(number: usize) = "Version {0}",
    worksheet_full = "A worksheet holds at most 24 puzzles a version, and must fit a link of 64 KB. Use fewer puzzles or versions.",
    laying_out = "Laying out the pages",
    key_withheld = "The key is off because it has an answer that you have not yet found or revealed.",
}

use crate::words::messages;

pub use crate::app::say::*;

messages! {
    rule_runner_goal = "One hunter, usually a knight, must catch every pawn by landing on it. The answer is the fewest moves that do it.",
    rule_runner_round = "The hunter moves first and cannot pass. Then every pawn steps down one square. Pawns block a hunter that slides.",
    rule_runner_loss = "A pawn on the last row becomes a king, and the hunter has exactly one move to catch it. The hunter also loses if a pawn steps onto it.",
    credit_runner = "By Sergio Gabriel Tavares, for ICPC South America 2003.",
    rule_chess2 = "Pieces have no colour, and there are no pawns. A piece is threatened when some other piece could move to its square. The answer is how many are threatened.",
    rule_chess2_lines = "A line runs up to and including the first piece on it. One kraken threatens everything but itself; two threaten each other too.",
    credit_chess2 = "From Facebook Hacker Cup 2011, round 1B.",
    space_bar = "Space",
    keys_stepping = "Beside the board",
    keys_anywhere = "Anywhere",
    keys_presenting = "While presenting",
    key_cursor = "Go from square to square",
    key_click = "Place, remove, move or mark",
    key_carry = "Pick a piece up, or start an arrow",
    key_pieces = "Take that piece, or the eraser (X)",
    key_run = "Run or pause",
    key_step = "Step back or forward",
    key_chapter = "A whole move or piece, in Explain",
    key_ends = "First or last step",
    key_solutions = "Other shortest solutions",
    key_pen = "Pen; the right button draws too",
    letter_keys = "Single letters are shortcuts",
    key_paste = "Open a copied link or board",
}

use crate::board::Square;
use crate::words::{Phrase, messages};

pub use crate::app::board::say::*;

messages! {
    pieces = "Pieces",
    erase = "Erase",
    other_hunters = "Other hunters",
    hunter_stays = "The hunter stays on the board. Drag it to move it.",
    how_to_pawn = "Click a square to add or remove a pawn. Drag any piece to move it.",
    how_to_hunter = "Click a square to make this piece the hunter and put it there.",
    how_to_piece = "Pick a piece and click a square to place it; click again to remove it. By touch, the first tap on a piece only shows its attacks.",
    how_to_erase = "Click a piece to remove it.",
    new = "New",
    more = "What-if maps, labels and more",
    map = "Map",
    map_off = "Off",
    map_hunter = "If the hunter started here",
    map_pawn = "If a pawn were added here",
    map_attackers = "Attackers of each square",
    map_hunter_legend = "Each number is the fewest moves if the hunter started on that square. A dash means impossible.",
    map_pawn_legend = "Each number is the fewest moves with one more pawn on that square. A dash means impossible.",
    map_attackers_legend = "Each number is how many pieces attack that square.",
    square_labels = "Square labels",
    chess_names = "Chess names",
    contest_numbers = "Contest numbers",
    copy_case = "Copy as a contest case",
    no_contest_case = "To copy a contest case, use a knight and 1 to 8 pawns on 8×8.",
    dropped(count: usize) = "{0} {0|piece was|pieces were} dropped.",
    dropped_and_moved(count: usize, hunter: Square) = "{0} {0|piece was|pieces were} dropped. The hunter moved to {1}.",
    making_the_map = "Working out the map",
    back_at_the_start = "Back at the starting position, which is the one to edit.",
    back_to_editing = "Back to editing",
    removed(piece: Phrase) = "The {0} was removed.",
    part_of_a_set = "This board is one of a set, and stays as it is.",
    edit_a_copy = "Edit a copy",
}

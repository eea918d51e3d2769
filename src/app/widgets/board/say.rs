use crate::words::messages;

pub use crate::app::say::*;

messages! {
    empty = "empty",
    hunter = "hunter",
    under_threat = "threatened",
    with_mark = "marked",
    lifted = "picked up",
    legal_move = "legal move",
    highlighted = "highlighted",
    picked_up = "Go to a square and press Enter, or Escape to cancel.",
    fate_new = "new position",
    fate_seen = "seen before",
    fate_lost = "loses",
    fate_too_late = "too late",
    fate_out_of_reach = "a pawn is out of reach",
    fate_at_limit = "at the limit",
    fate_wins = "wins",
    last_chance = "last chance",
    slower_by(moves: u8) = "{0} {0|move|moves} slower",
    changes_nothing = "changes nothing",
}

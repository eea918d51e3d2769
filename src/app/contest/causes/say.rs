//! The library words these in English.

use crate::words::messages;

messages! {
    bug_no_last_chance,
    bug_no_first_chance,
    bug_pawns_wait,
    bug_pawns_vanish,
    bug_pawns_move_first,
    bug_pawns_stand_still,
    bug_pawns_run_up,
    bug_stepped_on_catches,
    bug_moves_wrap,
    bug_missing_move,
    bug_seven_moves,
    bug_forgets_pawns,
    bug_no_square_twice,
    bug_nightrider_never_blocked,
    bug_lines_never_blocked,
    bug_short_lines,
    bug_nightrider_jumps_once,
    bug_knight_rides,
    bug_archbishop_rides,
    bug_archbishop_never_jumps,
    bug_archbishop_never_slides,
    bug_king_slides,
    bug_kraken_takes_itself,
    bug_kraken_is_harmless,
    bug_kraken_is_safe,
    bug_counts_attacks,
    bug_counts_attackers,
    bug_forgets_round,
}

//! The known misreadings, in any language.

mod say;

use crate::debugging::Misreading;
use crate::words::Phrase;

pub fn sentence(misreading: Misreading) -> Phrase {
    let translated = match misreading {
        Misreading::NoLastChance => say::bug_no_last_chance(),
        Misreading::NoFirstChance => say::bug_no_first_chance(),
        Misreading::PawnsWait => say::bug_pawns_wait(),
        Misreading::PawnsVanish => say::bug_pawns_vanish(),
        Misreading::PawnsMoveFirst => say::bug_pawns_move_first(),
        Misreading::PawnsStandStill => say::bug_pawns_stand_still(),
        Misreading::PawnsRunUp => say::bug_pawns_run_up(),
        Misreading::SteppedOnCatches => say::bug_stepped_on_catches(),
        Misreading::MovesWrap => say::bug_moves_wrap(),
        Misreading::MissingMove => say::bug_missing_move(),
        Misreading::SevenMoves => say::bug_seven_moves(),
        Misreading::OneMoveTooFew => say::bug_one_too_few(),
        Misreading::OneMoveTooMany => say::bug_one_too_many(),
        Misreading::ForgetsPawns => say::bug_forgets_pawns(),
        Misreading::ForgetsRound => say::bug_forgets_round(),
        Misreading::NoSquareTwice => say::bug_no_square_twice(),
        Misreading::NightriderNeverBlocked => say::bug_nightrider_never_blocked(),
        Misreading::LinesNeverBlocked => say::bug_lines_never_blocked(),
        Misreading::ShortLines => say::bug_short_lines(),
        Misreading::NightriderJumpsOnce => say::bug_nightrider_jumps_once(),
        Misreading::KnightRides => say::bug_knight_rides(),
        Misreading::ArchbishopRides => say::bug_archbishop_rides(),
        Misreading::ArchbishopNeverJumps => say::bug_archbishop_never_jumps(),
        Misreading::ArchbishopNeverSlides => say::bug_archbishop_never_slides(),
        Misreading::KingSlides => say::bug_king_slides(),
        Misreading::KrakenTakesItself => say::bug_kraken_takes_itself(),
        Misreading::KrakenIsHarmless => say::bug_kraken_is_harmless(),
        Misreading::KrakenIsSafe => say::bug_kraken_is_safe(),
        Misreading::CountsAttacks => say::bug_counts_attacks(),
        Misreading::CountsAttackers => say::bug_counts_attackers(),
    };
    Phrase::error(&misreading, translated)
}

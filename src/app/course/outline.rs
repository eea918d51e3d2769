//! What each chapter says and shows.

use crate::board::Piece;
use crate::words::Phrase;

use super::say;
use super::showing::Showing;

pub struct Outline {
    pub title: fn() -> Phrase,
    pub point: fn() -> Phrase,
    pub support: Support,
    pub tips: &'static [Tip],
}

/// What a chapter does for the player. Each has all that those after it have.
#[derive(Clone, Copy)]
pub enum Support {
    /// The pawns' next squares are shown.
    NextSquares,
    /// A move that loses is pointed out at once.
    Coach,
    /// The task names the fewest moves.
    Par,
    /// Not even that, since it would tell which boards can be won.
    Nothing,
}

/// The chapter's idea as it is put from one place on. It is drawn only in that place.
pub struct Tip {
    pub from: usize,
    pub idea: fn() -> Phrase,
    pub showing: Option<Showing>,
}

const fn told(from: usize, idea: fn() -> Phrase) -> Tip {
    Tip { from, idea, showing: None }
}

const fn shown(from: usize, idea: fn() -> Phrase, showing: Showing) -> Tip {
    Tip { from, idea, showing: Some(showing) }
}

pub const OUTLINES: &[Outline] = &[
    Outline {
        title: say::chapter_jumps,
        point: say::point_jumps,
        support: Support::Coach,
        tips: &[
            shown(0, say::idea_jump, Showing::Jump),
            told(1, say::idea_any_way),
            shown(2, say::idea_pawns_step, Showing::Step),
            told(3, say::idea_jump_over),
            shown(4, say::idea_last_row, Showing::WayDown),
            told(5, say::idea_chain),
        ],
    },
    Outline {
        title: say::chapter_aim,
        point: say::point_aim,
        support: Support::NextSquares,
        tips: &[
            shown(0, say::idea_aim, Showing::Solution),
            shown(1, say::idea_aim_at_ring, Showing::Meeting),
            told(2, say::idea_aim_alone),
            told(3, say::idea_aim_at_two),
            told(5, say::idea_aim_further),
        ],
    },
    Outline {
        title: say::chapter_order,
        point: say::point_order,
        support: Support::Coach,
        tips: &[
            shown(0, say::idea_most_urgent, Showing::Urgency),
            told(1, say::idea_order),
            told(2, say::idea_next_catch),
        ],
    },
    Outline {
        title: say::chapter_patience,
        point: say::point_patience,
        support: Support::Coach,
        tips: &[shown(0, say::idea_trap, Showing::Trap), told(1, say::idea_least_time)],
    },
    Outline {
        title: say::chapter_planning,
        point: say::point_planning,
        support: Support::Par,
        tips: &[shown(0, say::idea_count, Showing::Countdown), told(1, say::idea_plan)],
    },
    Outline {
        title: say::chapter_impossible,
        point: say::point_impossible,
        support: Support::Nothing,
        // After the first, each tip covers boards of both sorts, so that none is an answer.
        tips: &[
            shown(0, say::idea_colours, Showing::Colours),
            told(1, say::idea_in_time),
            told(3, say::idea_either_or),
        ],
    },
    Outline {
        title: say::chapter_hunters,
        point: say::point_hunters,
        support: Support::Par,
        tips: &[
            shown(0, say::idea_rook, Showing::Lines(Piece::Rook)),
            shown(1, say::idea_bishop, Showing::Lines(Piece::Bishop)),
            told(2, say::idea_king),
            shown(3, say::idea_archbishop, Showing::Lines(Piece::Archbishop)),
            shown(4, say::idea_nightrider, Showing::Lines(Piece::Nightrider)),
            told(5, say::idea_kraken),
        ],
    },
    Outline {
        title: say::chapter_threats,
        point: say::point_threats,
        support: Support::Par,
        tips: &[
            shown(0, say::idea_threat, Showing::Attack(Piece::Rook)),
            told(1, say::idea_no_teams),
            shown(2, say::idea_shield, Showing::Shield),
            told(3, say::idea_no_shield),
            shown(4, say::idea_landings, Showing::Attack(Piece::Nightrider)),
            told(5, say::idea_all_together),
        ],
    },
];

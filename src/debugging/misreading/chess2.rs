//! Chess 2 by walking each piece's lines, as a contestant would write it, with a setting for each thing to get wrong.

use crate::board::Direction::{Diagonal, Jump};
use crate::board::Gait::{self, Anywhere, Slide, Step};
use crate::board::Piece::{self, *};
use crate::board::{Bitboard, Size, Square};
use crate::formats::contest::{Answer, TestCase};

use super::Misreading::{self, *};

#[derive(Clone, Copy)]
pub struct ThreatRules {
    /// A piece that moves otherwise than it should.
    miscast: Option<(Piece, &'static [Gait])>,
    never_blocked: &'static [Piece],
    longest_line: usize,
    kraken_takes_itself: bool,
    cannot_take_a_kraken: &'static [Piece],
    counts: Counted,
}

#[derive(Clone, Copy)]
enum Counted {
    Victims,
    Attacks,
    Attackers,
}

pub fn variations() -> Vec<(Misreading, ThreatRules)> {
    const RIGHT: ThreatRules = ThreatRules::RIGHT;
    let moving = |piece, gaits: &'static [Gait]| ThreatRules { miscast: Some((piece, gaits)), ..RIGHT };
    vec![
        (NightriderNeverBlocked, ThreatRules { never_blocked: &[Nightrider], ..RIGHT }),
        (LinesNeverBlocked, ThreatRules { never_blocked: &[Queen, Rook, Bishop], ..RIGHT }),
        (LinesNeverBlocked, ThreatRules { never_blocked: &[Queen, Rook, Bishop, Archbishop], ..RIGHT }),
        (LinesNeverBlocked, ThreatRules { never_blocked: &Piece::FIGURES, ..RIGHT }),
        (ShortLines, ThreatRules { longest_line: 7, ..RIGHT }),
        (ShortLines, ThreatRules { longest_line: 8, ..RIGHT }),
        (ShortLines, ThreatRules { longest_line: 14, ..RIGHT }),
        (NightriderJumpsOnce, moving(Nightrider, Knight.gaits())),
        (KnightRides, moving(Knight, Nightrider.gaits())),
        (ArchbishopRides, moving(Archbishop, &[Slide(Diagonal), Slide(Jump)])),
        (ArchbishopNeverJumps, moving(Archbishop, Bishop.gaits())),
        (ArchbishopNeverSlides, moving(Archbishop, Knight.gaits())),
        (ArchbishopNeverSlides, moving(Archbishop, &[Step(Diagonal), Step(Jump)])),
        (KingSlides, moving(King, Queen.gaits())),
        (KrakenTakesItself, ThreatRules { kraken_takes_itself: true, ..RIGHT }),
        (KrakenIsHarmless, moving(Kraken, &[])),
        (KrakenIsSafe, ThreatRules { cannot_take_a_kraken: &Piece::FIGURES, ..RIGHT }),
        (KrakenIsSafe, ThreatRules { cannot_take_a_kraken: &Piece::FIGURES[..Kraken as usize], ..RIGHT }),
        (KrakenIsSafe, ThreatRules { cannot_take_a_kraken: &[Kraken], ..RIGHT }),
        (CountsAttacks, ThreatRules { counts: Counted::Attacks, ..RIGHT }),
        (CountsAttackers, ThreatRules { counts: Counted::Attackers, ..RIGHT }),
    ]
}

impl ThreatRules {
    pub const RIGHT: Self = Self {
        miscast: None,
        never_blocked: &[],
        longest_line: 15,
        kraken_takes_itself: false,
        cannot_take_a_kraken: &[],
        counts: Counted::Victims,
    };

    pub fn answer(&self, case: &TestCase) -> Answer {
        let occupied: Bitboard = case.pieces.iter().map(|&(square, _)| square).collect();
        let krakens: Bitboard = case.pieces.iter().filter(|(_, piece)| *piece == Kraken).map(|&(at, _)| at).collect();
        let victims = case.pieces.iter().map(|&(from, piece)| {
            let safe = if self.cannot_take_a_kraken.contains(&piece) { krakens } else { Bitboard::EMPTY };
            (self.reach(piece, from, occupied) & occupied) - safe
        });
        let count = match self.counts {
            Counted::Victims => victims.fold(Bitboard::EMPTY, |all, some| all | some).len(),
            Counted::Attacks => victims.map(|some| some.len()).sum(),
            Counted::Attackers => victims.filter(|some| !some.is_empty()).count(),
        };
        Answer::Number(count as u16)
    }

    fn reach(&self, piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
        let gaits = self.miscast.filter(|&(miscast, _)| miscast == piece).map_or(piece.gaits(), |(_, gaits)| gaits);
        let mut reach = Bitboard::EMPTY;
        for &gait in gaits {
            let (direction, range) = match gait {
                Step(direction) => (direction, 1),
                Slide(direction) => (direction, self.longest_line),
                Anywhere if self.kraken_takes_itself => return occupied,
                Anywhere => return occupied - from.into(),
            };
            for &step in direction.steps() {
                let line = std::iter::successors(Some(from), |square| square.offset(step, Size::Large));
                for square in line.skip(1).take(range) {
                    reach.insert(square);
                    if occupied.contains(square) && !self.never_blocked.contains(&piece) {
                        break;
                    }
                }
            }
        }
        reach
    }
}

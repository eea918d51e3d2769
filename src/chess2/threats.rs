//! Who attacks whom, and what stands in the way.

use crate::board::{Bitboard, Line, Piece, Square, fill};

use super::Position;

/// One piece could take another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The attacker's kind.
    pub piece: Piece,
    /// The attacker's square.
    pub from: Square,
    /// The victim's square.
    pub to: Square,
}

/// An attack that fails because another piece stands in the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// The attack that an empty board would allow.
    pub attack: Attack,
    /// The first piece in the way.
    pub blocker: Square,
}

impl Position {
    /// The squares that the piece on `from` could move to.
    pub fn reach(&self, from: Square) -> Bitboard {
        let Some(piece) = self.piece_at(from) else { return Bitboard::EMPTY };
        fill::attacks(piece, from.into(), self.occupied()) & Bitboard::whole(self.size())
    }

    /// The pieces that could move to a square, whether or not it is occupied.
    pub fn attackers(&self, to: Square) -> Bitboard {
        let occupied = self.occupied();
        // Moves are reversible: a piece attacks `to` if a piece of its kind on `to` would attack it.
        let by_kind = Piece::FIGURES.into_iter().filter(|&piece| !self.squares_of(piece).is_empty());
        by_kind.fold(Bitboard::EMPTY, |all, piece| {
            all | fill::attacks(piece, to.into(), occupied) & self.squares_of(piece)
        })
    }

    /// The attacks on one square.
    pub fn attacks_on(&self, to: Square) -> Vec<Attack> {
        self.attackers(to).filter_map(|from| Some(Attack { piece: self.piece_at(from)?, from, to })).collect()
    }

    /// The attacks that the piece on `from` makes.
    pub fn attacks_by(&self, from: Square) -> Vec<Attack> {
        let Some(piece) = self.piece_at(from) else { return Vec::new() };
        (self.reach(from) & self.occupied()).map(|to| Attack { piece, from, to }).collect()
    }

    /// The lines of the piece on `from`.
    pub fn lines(&self, from: Square) -> Vec<Line> {
        self.piece_at(from).map_or(Vec::new(), |piece| Line::all(piece, from, self.occupied(), self.size()))
    }

    /// The attacks on a square that other pieces block.
    pub fn blocks(&self, to: Square) -> Vec<Block> {
        let mut blocks = Vec::new();
        for from in self.occupied() {
            let Some(piece) = self.piece_at(from) else { continue };
            let open_lines = Line::all(piece, from, to.into(), self.size());
            let Some(line) = open_lines.iter().find(|line| line.hits) else { continue };
            if let Some(blocker) = line.squares().find(|&square| square != to && self.piece_at(square).is_some()) {
                blocks.push(Block { attack: Attack { piece, from, to }, blocker });
            }
        }
        blocks
    }
}

impl Attack {
    /// The squares that a nightrider lands on before its victim's. Other attacks have none.
    pub fn landings(self) -> Vec<Square> {
        let lines = Line::all(self.piece, self.from, self.to.into(), crate::board::Size::Large);
        let line = lines.into_iter().find(|line| line.hits && line.jumps());
        line.into_iter().flat_map(Line::squares).filter(|&square| square != self.to).collect()
    }
}

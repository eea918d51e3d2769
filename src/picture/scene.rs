use crate::Kind;
use crate::board::{Piece, Size, Square};
use crate::formats::contest;

use super::{Arrow, Ink, Mark, Sign, Stroke};

/// Everything on a board at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub size: Size,
    pub numbering: Numbering,
    /// Whether the last row is marked as the pawns' goal.
    pub goal_row: bool,
    pub sprites: Vec<Sprite>,
    pub marks: Vec<Mark>,
}

/// How squares are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    Chess,
    /// 1 to 64, as in Runner Pawns' contest.
    ReadingOrder,
    /// As in Chess 2's contest.
    RankAndFile,
}

/// A piece that keeps its identity from one scene to the next, which is all that an animation needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub id: u16,
    pub piece: Piece,
    pub square: Square,
    pub look: Look,
    /// Its offset from its square in hundredths of a square, for the frames of a GIF.
    pub drift: (i32, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    Hunter,
    Threatened,
    /// Marked as threatened by the player.
    Chosen,
    /// A pawn that became a king.
    Crowned,
    /// On its way off the board.
    Caught,
    /// Where a pawn will be when it is caught.
    Ghost,
}

impl Numbering {
    pub const fn of_contest(kind: Kind) -> Self {
        match kind {
            Kind::Runner => Self::ReadingOrder,
            Kind::Chess2 => Self::RankAndFile,
        }
    }

    pub fn name(self, square: Square, size: Size) -> String {
        match self {
            Self::Chess => square.to_string(),
            Self::ReadingOrder => reading_number(square, size).to_string(),
            Self::RankAndFile => format!("({},{})", square.rank() + 1, square.file() + 1),
        }
    }
}

fn reading_number(square: Square, size: Size) -> usize {
    // The large board has no contest, and continues the small one's scheme.
    contest::square_number(square).filter(|_| size == Size::Small).map_or(square.index() + 1, usize::from)
}

impl Sprite {
    /// A sprite that is known by the square it starts on.
    pub const fn new(square: Square, piece: Piece, look: Look) -> Self {
        Self { id: square.index() as u16, piece, square, look, drift: (0, 0) }
    }

    /// The piece that a viewer sees, if any.
    pub const fn shown(&self) -> Option<Piece> {
        match self.look {
            Look::Caught | Look::Ghost => None,
            Look::Crowned => Some(Piece::King),
            _ => Some(self.piece),
        }
    }
}

impl Scene {
    pub const fn empty(size: Size) -> Self {
        Self { size, numbering: Numbering::Chess, goal_row: false, sprites: Vec::new(), marks: Vec::new() }
    }

    pub fn arrow(&mut self, from: Square, to: Square, ink: Ink, stroke: Stroke) {
        self.marks.push(Mark::Arrow(Arrow { from, to, ink, stroke }));
    }

    pub fn badge(&mut self, square: Square, sign: Sign) {
        self.marks.push(Mark::Badge(square, sign));
    }

    /// A frame on the way to `after`: hunters have gone `hunter` percent of their way, and the rest `others` percent.
    pub fn towards(&self, after: &Self, hunter: i32, others: i32) -> Self {
        let mut frame = self.clone();
        for (sprite, goal) in frame.sprites.iter_mut().zip(&after.sprites) {
            let percent = if sprite.look == Look::Hunter { hunter } else { others };
            let way = |from: u8, to: u8| (i32::from(to) - i32::from(from)) * percent;
            sprite.drift =
                (way(sprite.square.file(), goal.square.file()), way(goal.square.rank(), sprite.square.rank()));
            if goal.look == Look::Caught && hunter == 100 {
                sprite.look = Look::Caught;
            }
        }
        frame
    }
}

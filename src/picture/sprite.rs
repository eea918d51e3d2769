use crate::board::{Piece, Square};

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
    /// Where a piece will be, or was.
    Ghost,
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

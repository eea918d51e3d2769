use crate::board::{Bitboard, Board, Direction, Gait, Piece, Size, Square, fill};
use crate::prose::listed;

/// Pieces on a board, none of them a pawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    by_piece: [Bitboard; Piece::FIGURES.len()],
}

/// A board with pawns on it. Holds their squares.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Chess 2 has no pawns, and this board has {}: {}", .0.len(), listed(.0.iter().map(Square::to_string).collect()))]
pub struct PawnError(pub Vec<Square>);

impl Position {
    #[inline]
    pub(crate) const fn empty(size: Size) -> Self {
        Self { size, by_piece: [Bitboard::EMPTY; _] }
    }

    /// Puts one of [`Piece::FIGURES`] on a free square.
    #[inline(always)]
    pub(crate) fn put(&mut self, square: Square, piece: Piece) {
        self.by_piece[piece as usize].insert(square);
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The squares that hold a piece.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_piece.iter().fold(Bitboard::EMPTY, |all, &squares| all | squares)
    }

    /// The squares of one of [`Piece::FIGURES`].
    #[inline(always)]
    pub(super) const fn squares_of(&self, piece: Piece) -> Bitboard {
        self.by_piece[piece as usize]
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        Piece::FIGURES.into_iter().find(|&piece| self.squares_of(piece).contains(square))
    }

    /// The position as pieces on a board.
    pub fn board(&self) -> Board {
        let mut board = Board::empty(self.size);
        for (piece, squares) in Piece::FIGURES.into_iter().zip(self.by_piece) {
            squares.for_each(|square| board.put(square, piece));
        }
        board
    }

    /// The pieces that some other piece could take.
    pub fn threatened(&self) -> Bitboard {
        self.attacked(self.occupied())
    }

    /// The pieces that some other piece could take, if nothing stood in the way.
    pub(super) fn in_line_of_attack(&self) -> Bitboard {
        self.attacked(Bitboard::EMPTY)
    }

    fn attacked(&self, blockers: Bitboard) -> Bitboard {
        let occupied = self.occupied();
        let mut attacked = fill::gait_attacks(Gait::Anywhere, self.with_gait(Gait::Anywhere), blockers);
        // Two krakens leave nothing to look for.
        if !(occupied - attacked).is_empty() {
            for direction in Direction::ALL {
                for gait in [Gait::Step(direction), Gait::Slide(direction)] {
                    attacked |= fill::gait_attacks(gait, self.with_gait(gait), blockers);
                }
            }
        }
        occupied & attacked
    }

    /// All pieces that move in this way, whatever their kind.
    #[inline(always)]
    fn with_gait(&self, gait: Gait) -> Bitboard {
        let kinds = Piece::FIGURES.into_iter().filter(|piece| piece.gaits().contains(&gait));
        kinds.fold(Bitboard::EMPTY, |all, piece| all | self.squares_of(piece))
    }
}

impl TryFrom<&Board> for Position {
    type Error = PawnError;

    fn try_from(board: &Board) -> Result<Self, PawnError> {
        let (mut position, mut pawns) = (Self::empty(board.size()), Vec::new());
        for &(square, piece) in board.pieces() {
            if piece == Piece::Pawn { pawns.push(square) } else { position.put(square, piece) }
        }
        if pawns.is_empty() { Ok(position) } else { Err(PawnError(pawns)) }
    }
}

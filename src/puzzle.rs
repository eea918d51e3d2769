use serde::{Deserialize, Serialize};

use crate::board::{Board, Piece, Size, Square};
use crate::dice::Dice;
use crate::{Level, chess2, runner};

/// One of the two puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// Runner Pawns.
    #[default]
    Runner,
    /// Chess 2.
    Chess2,
}

impl Kind {
    /// Both puzzles.
    pub const ALL: [Self; 2] = [Self::Runner, Self::Chess2];

    /// The puzzle's name, which is the same in every language.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Runner => "Runner Pawns",
            Self::Chess2 => "Chess 2",
        }
    }
}

/// A valid position of either puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(Kind, Board)", try_from = "(Kind, Board)")]
#[allow(missing_docs, clippy::large_enum_variant)]
pub enum Puzzle {
    Runner(runner::Position),
    Chess2(chess2::Position),
}

/// A board that its puzzle does not allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum PuzzleError {
    #[error(transparent)]
    Hunters(#[from] runner::HunterError),
    #[error(transparent)]
    Pawns(#[from] chess2::PawnError),
}

impl Puzzle {
    /// Checks a board against a puzzle's rules.
    pub fn new(kind: Kind, board: &Board) -> Result<Self, PuzzleError> {
        Ok(match kind {
            Kind::Runner => Self::Runner(board.try_into()?),
            Kind::Chess2 => Self::Chess2(board.try_into()?),
        })
    }

    /// Which puzzle this is.
    pub const fn kind(&self) -> Kind {
        match self {
            Self::Runner(_) => Kind::Runner,
            Self::Chess2(_) => Kind::Chess2,
        }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        match self {
            Self::Runner(position) => position.size(),
            Self::Chess2(position) => position.size(),
        }
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        match self {
            Self::Runner(position) if position.hunter() == square => Some(position.piece()),
            Self::Runner(position) => position.pawns().contains(square).then_some(Piece::Pawn),
            Self::Chess2(position) => position.piece_at(square),
        }
    }

    /// Whether there is nothing to catch or to mark.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Runner(position) => position.pawns().is_empty(),
            Self::Chess2(position) => position.occupied().is_empty(),
        }
    }

    /// The pieces on their board.
    pub fn board(&self) -> Board {
        match self {
            Self::Runner(position) => position.board(),
            Self::Chess2(position) => position.board(),
        }
    }
}

impl From<Puzzle> for (Kind, Board) {
    fn from(puzzle: Puzzle) -> Self {
        (puzzle.kind(), puzzle.board())
    }
}

impl TryFrom<(Kind, Board)> for Puzzle {
    type Error = PuzzleError;

    fn try_from((kind, board): (Kind, Board)) -> Result<Self, PuzzleError> {
        Self::new(kind, &board)
    }
}

/// What sort of puzzles to generate.
///
/// ```
/// use horseplay::{Kind, Level, Puzzle, Recipe};
/// use horseplay::board::{Piece, Size};
///
/// let recipe = Recipe { kind: Kind::Runner, size: Size::Small, level: Level::Hard, hunter: Piece::Knight };
/// let Some(Puzzle::Runner(position)) = recipe.puzzles(7).next() else { unreachable!() };
/// assert_eq!(position.solve().unwrap().count(), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Recipe {
    pub kind: Kind,
    pub size: Size,
    pub level: Level,
    /// Runner Pawns only. A pawn cannot hunt, and gives a knight's puzzles.
    pub hunter: Piece,
}

impl Recipe {
    /// The contest's own puzzle: a knight and pawns on the small board.
    pub const fn classic(level: Level) -> Self {
        Self { kind: Kind::Runner, size: Size::Small, level, hunter: Piece::Knight }
    }

    /// Puzzles of the same kind and size as this one, with the same hunter.
    pub const fn like(puzzle: &Puzzle, level: Level) -> Self {
        let hunter = if let Puzzle::Runner(position) = puzzle { position.piece() } else { Piece::Knight };
        Self { kind: puzzle.kind(), size: puzzle.size(), level, hunter }
    }

    /// The first of [`Self::puzzles`].
    pub fn puzzle(self, seed: u64) -> Puzzle {
        self.puzzles(seed).next().expect("the supply is endless")
    }

    /// An endless supply. A seed gives the same puzzles on every platform.
    pub fn puzzles(self, seed: u64) -> impl Iterator<Item = Puzzle> {
        let Self { kind, size, level, hunter } = self;
        let hunter = if hunter == Piece::Pawn { Piece::Knight } else { hunter };
        let mut dice = Dice::new(seed);
        std::iter::repeat_with(move || match kind {
            Kind::Runner => Puzzle::Runner(runner::generate(size, hunter, level, &mut dice)),
            Kind::Chess2 => Puzzle::Chess2(chess2::generate(size, level, &mut dice)),
        })
    }
}

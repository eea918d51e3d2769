use serde::{Deserialize, Serialize};

use crate::board::{Bitboard, Board, Piece, Size, Square, SquareSet, fill};

use super::{Solutions, Solver, pawn};

/// A hunter and the pawns that it chases, with the hunter to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Board", try_from = "Board")]
pub struct Position {
    pub(crate) size: Size,
    pub(crate) piece: Piece,
    pub(crate) hunter: Square,
    pub(crate) pawns: Bitboard,
}

/// A board whose pieces other than pawns are not exactly one. Holds those pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HunterError(pub Vec<(Square, Piece)>);

/// How a round ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The game goes on.
    Playing,
    /// No pawn is left.
    Won,
    /// The pawn on this square was on the last row and was not caught.
    Escaped(Square),
    /// The pawn on this square steps onto the hunter.
    Trampled(Square),
}

/// One move of the hunter, and the pawns' reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// Where the hunter stood.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
    /// Whether it lands on a pawn.
    pub catches: bool,
    /// How the round ends.
    pub outcome: Outcome,
    /// The position afterwards. The pawns have stepped only if the game goes on.
    pub after: Position,
}

impl Round {
    /// Where this round leaves the pawn that stood on a square, or `None` if it catches it.
    pub fn follow(&self, pawn: Square) -> Option<Square> {
        (pawn != self.to).then(|| pawn::after(pawn, u8::from(self.outcome == Outcome::Playing)))
    }
}

impl Position {
    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// What kind of piece the hunter is.
    pub const fn piece(&self) -> Piece {
        self.piece
    }

    /// The hunter's square.
    pub const fn hunter(&self) -> Square {
        self.hunter
    }

    /// The pawns' squares.
    pub const fn pawns(&self) -> Bitboard {
        self.pawns
    }

    /// The position as pieces on a board.
    pub fn board(&self) -> Board {
        let mut board = Board::empty(self.size);
        self.pawns.for_each(|pawn| board.put(pawn, Piece::Pawn));
        board.put(self.hunter, self.piece);
        board
    }

    /// The squares that the hunter can move to.
    pub fn moves(&self) -> Bitboard {
        fill::attacks(self.piece, self.hunter.into(), self.pawns) & Bitboard::whole(self.size)
    }

    /// Plays one round. `to` must be one of [`Self::moves`].
    pub fn play(&self, to: Square) -> Round {
        let left = self.pawns - to.into();
        let above = pawn::before(to, 1, self.size).filter(|&square| left.contains(square));
        let outcome = match (left.on_rank(0).next(), above) {
            _ if left.is_empty() => Outcome::Won,
            (Some(king), _) => Outcome::Escaped(king),
            (None, Some(pawn)) => Outcome::Trampled(pawn),
            (None, None) => Outcome::Playing,
        };
        let pawns = if outcome == Outcome::Playing { left.shift(pawn::STEP) } else { left };
        let after = Self { hunter: to, pawns, ..*self };
        Round { from: self.hunter, to, catches: self.pawns.contains(to), outcome, after }
    }

    /// Plays a path round by round, for as long as its moves are legal and the game lasts.
    pub fn replay(&self, path: &[Square]) -> Vec<Round> {
        let (mut position, mut rounds) = (*self, Vec::new());
        for &to in path {
            if position.pawns.is_empty() || !position.moves().contains(to) {
                break;
            }
            let round = position.play(to);
            rounds.push(round);
            if round.outcome != Outcome::Playing {
                break;
            }
            position = round.after;
        }
        rounds
    }

    /// For each round of a game from here, where the pawn that it catches stands now.
    pub fn prey(&self, rounds: &[Round]) -> Vec<Option<Square>> {
        let caught =
            |(earlier, round): (usize, &Round)| pawn::before(round.to, earlier, self.size).filter(|_| round.catches);
        rounds.iter().enumerate().map(caught).collect()
    }

    /// Whether the pawns could not all be caught even at one a move.
    pub fn is_too_late(&self) -> bool {
        let mut due = 0;
        (0..self.size.side()).any(|rank| {
            due += self.pawns.on_rank(rank).len();
            due > usize::from(rank) + 1
        })
    }

    /// The fewest moves that win. A [`Solver`] answers many positions faster.
    pub fn fewest_moves(&self) -> Option<u8> {
        Solver::default().fewest_moves(self)
    }

    /// Every shortest solution, or `None` if the pawns win.
    pub fn solve(&self) -> Option<Solutions> {
        Solutions::of(self)
    }

    /// The moves that it takes, if catching the lowest pawn in reach every move wins; no win is shorter. The boards
    /// that cost the search the most, where nearly any order works, are settled by this at once.
    pub(super) fn greedy_win(&self) -> Option<u8> {
        let mut position = *self;
        loop {
            let catches = (position.moves() & position.pawns).map(|pawn| position.play(pawn));
            match catches.filter(|round| matches!(round.outcome, Outcome::Playing | Outcome::Won)).last() {
                Some(round) => position = round.after,
                None => return position.pawns.is_empty().then_some(self.pawns.len() as u8),
            }
        }
    }

    pub(crate) fn with_pawns(&self, pawns: Bitboard) -> Self {
        Self { pawns, ..*self }
    }
}

impl TryFrom<&Board> for Position {
    type Error = HunterError;

    fn try_from(board: &Board) -> Result<Self, HunterError> {
        let hunters: Vec<_> = board.pieces().iter().copied().filter(|&(_, piece)| piece != Piece::Pawn).collect();
        let [(hunter, piece)] = hunters[..] else { return Err(HunterError(hunters)) };
        Ok(Self { size: board.size(), piece, hunter, pawns: board.occupied() - hunter.into() })
    }
}

impl TryFrom<Board> for Position {
    type Error = HunterError;

    fn try_from(board: Board) -> Result<Self, HunterError> {
        Self::try_from(&board)
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        position.board()
    }
}

impl std::fmt::Display for HunterError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.0.is_empty() {
            return f.write_str("Runner Pawns needs a hunter, such as a knight (N), and this board has none");
        }
        let hunters = crate::prose::listed(self.0.iter().map(|(square, piece)| format!("{piece} {square}")).collect());
        write!(f, "Runner Pawns has exactly one hunter, and this board has {}: {hunters}", self.0.len())
    }
}

impl std::error::Error for HunterError {}

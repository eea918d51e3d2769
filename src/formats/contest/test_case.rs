//! A case as a contestant's program sees it.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Piece, Size, Square};
use crate::{Kind, Puzzle};

use super::grammar::Parser;
use super::one_case::{chess2_case, runner_case};
use super::opening::data_of;

/// A contest case that keeps the order of its pieces, since a faulty program may depend on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TestCase {
    /// Runner Pawns' knight. Chess 2 has none.
    pub(crate) knight: Option<Square>,
    /// The pawns, or Chess 2's pieces.
    pub(crate) pieces: Vec<(Square, Piece)>,
}

impl TestCase {
    pub(crate) fn runner(pawns: impl IntoIterator<Item = Square>, knight: Square) -> Self {
        Self { knight: Some(knight), pieces: pawns.into_iter().map(|pawn| (pawn, Piece::Pawn)).collect() }
    }

    pub(crate) const fn chess2(pieces: Vec<(Square, Piece)>) -> Self {
        Self { knight: None, pieces }
    }

    /// Reads the [bytes](super::Case::bytes) of a case.
    pub fn read(kind: Kind, text: &str) -> Option<Self> {
        let (text, words) = data_of(text.as_bytes()).ok()?;
        let mut parser = Parser { text: &text, rest: &words };
        let count = parser.number().ok()?;
        match kind {
            Kind::Runner => {
                let mut square = || parser.numbered_square(&Default::default()).ok();
                let pawns: Option<Vec<_>> = (0..count).map(|_| square()).collect();
                Some(Self::runner(pawns?, square()?))
            }
            Kind::Chess2 => (0..count).map(|_| parser.placed_figure().ok()).collect::<Option<_>>().map(Self::chess2),
        }
    }

    /// Which puzzle it is a case of.
    pub const fn kind(&self) -> Kind {
        if self.knight.is_some() { Kind::Runner } else { Kind::Chess2 }
    }

    /// Its board.
    pub fn puzzle(&self) -> Puzzle {
        let mut board = Board::empty(if self.knight.is_some() { Size::Small } else { Size::Large });
        let knight = self.knight.map(|square| (square, Piece::Knight));
        self.pieces.iter().copied().chain(knight).for_each(|(square, piece)| board.put(square, piece));
        Puzzle::new(self.kind(), &board).expect("a case has one knight or no pawns")
    }

    fn lines(&self) -> String {
        let text = match self.knight {
            Some(knight) => runner_case(&self.pieces.iter().map(|&(pawn, _)| pawn).collect::<Vec<_>>(), knight),
            None => chess2_case(&self.pieces, '\n'),
        };
        text + "\n"
    }
}

/// A whole contest file of these cases.
pub fn write_file(kind: Kind, cases: &[TestCase]) -> String {
    file_parts(kind, cases.len(), cases.iter().cloned()).collect()
}

/// A file of the first so many cases, a piece at a time.
pub fn file_parts(kind: Kind, count: usize, cases: impl Iterator<Item = TestCase>) -> impl Iterator<Item = String> {
    let opening = (kind == Kind::Chess2).then(|| format!("{count}\n"));
    let closing = (kind == Kind::Runner).then(|| "0\n".into());
    opening.into_iter().chain(cases.take(count).map(|case| case.lines())).chain(closing)
}

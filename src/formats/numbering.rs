use crate::Kind;
use crate::board::{Size, Square};

use super::contest;

/// How squares are named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbering {
    #[default]
    Chess,
    /// From 1 at the top left, as in Runner Pawns' contest.
    ReadingOrder(Size),
    /// As in Chess 2's contest.
    RankAndFile,
}

impl Numbering {
    pub const fn of_contest(kind: Kind, size: Size) -> Self {
        match kind {
            Kind::Runner => Self::ReadingOrder(size),
            Kind::Chess2 => Self::RankAndFile,
        }
    }

    pub fn name(self, square: Square) -> String {
        match self {
            Self::Chess => square.to_string(),
            Self::ReadingOrder(Size::Small) => contest::square_number(square).unwrap_or_default().to_string(),
            // The large board has no contest, and continues the small one's scheme.
            Self::ReadingOrder(Size::Large) => (square.index() + 1).to_string(),
            Self::RankAndFile => format!("({},{})", square.rank() + 1, square.file() + 1),
        }
    }

    /// The labels at the board's edges for a rank and the file of the same index, where squares go by those.
    pub fn edge_labels(self, index: u8) -> Option<(String, String)> {
        let number = (index + 1).to_string();
        match self {
            Self::Chess => Some((number, char::from(b'a' + index).into())),
            Self::RankAndFile => Some((number.clone(), number)),
            Self::ReadingOrder(_) => None,
        }
    }
}

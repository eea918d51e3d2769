use serde::{Deserialize, Serialize};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Level {
    /// Every level, the easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The hardest level that is reached, or else the easiest.
    pub(crate) fn highest(is_reached: impl Fn(Self) -> bool) -> Self {
        Self::ALL.into_iter().rfind(|&level| is_reached(level)).unwrap_or(Self::Easy)
    }

    /// The level below, if there is one.
    pub(crate) const fn easier(self) -> Self {
        match self {
            Self::Easy | Self::Medium => Self::Easy,
            Self::Hard => Self::Medium,
        }
    }
}

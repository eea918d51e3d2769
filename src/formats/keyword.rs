//! The fixed words that stand for choices in links, on the command line and in saved settings.

use crate::runner::explain::{Algorithm, Estimate, Strategy};
use crate::{Kind, Level};

/// A choice with a fixed word for each of its values.
pub trait Keyword: Copy + PartialEq + 'static {
    /// Every value with its word.
    const KEYWORDS: &'static [(Self, &'static str)];

    /// This value's word.
    fn keyword(self) -> &'static str {
        Self::KEYWORDS.iter().find(|(value, _)| *value == self).map_or("", |(_, word)| word)
    }

    /// The value with this word, in either letter case.
    fn from_keyword(word: &str) -> Option<Self> {
        Self::KEYWORDS.iter().find(|(_, known)| known.eq_ignore_ascii_case(word)).map(|&(value, _)| value)
    }
}

/// What the reader does with a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Edit it and see the answer.
    #[default]
    Build,
    /// Try it, with the answer hidden.
    Play,
    /// Watch the answer being worked out.
    Explain,
}

/// What Explain shows of Runner Pawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// One of the textbook searches.
    Search(Algorithm),
    /// All five, step for step.
    AllAtOnce,
    /// The stages of the crate's own solver.
    Layers,
}

/// A language of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Language {
    #[default]
    English,
    Portuguese,
    Spanish,
}

impl Language {
    /// The language of a tag such as `pt` or `pt-BR`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::from_keyword(tag.split(['-', '_']).next()?)
    }
}

impl Keyword for Kind {
    const KEYWORDS: &'static [(Self, &'static str)] = &[(Self::Runner, "runner"), (Self::Chess2, "chess2")];
}

impl Keyword for Level {
    const KEYWORDS: &'static [(Self, &'static str)] =
        &[(Self::Easy, "easy"), (Self::Medium, "medium"), (Self::Hard, "hard")];
}

impl Keyword for Mode {
    const KEYWORDS: &'static [(Self, &'static str)] =
        &[(Self::Build, "build"), (Self::Play, "play"), (Self::Explain, "explain")];
}

impl Keyword for Topic {
    const KEYWORDS: &'static [(Self, &'static str)] = &{
        let mut all = [(Self::AllAtOnce, "all"); Algorithm::KEYWORDS.len() + 2];
        let mut index = 0;
        while index < Algorithm::KEYWORDS.len() {
            all[index] = (Self::Search(Algorithm::KEYWORDS[index].0), Algorithm::KEYWORDS[index].1);
            index += 1;
        }
        all[index] = (Self::Layers, "layers");
        all
    };
}

impl Keyword for Algorithm {
    const KEYWORDS: &'static [(Self, &'static str)] = &[
        (Self::BreadthFirst, "bfs"),
        (Self::DepthFirst, "dfs"),
        (Self::Deepening, "deepening"),
        (Self::Greedy, "greedy"),
        (Self::AStar, "astar"),
    ];
}

impl Keyword for Estimate {
    const KEYWORDS: &'static [(Self, &'static str)] = &[(Self::Reach, "reach"), (Self::Pawns, "pawns")];
}

impl Keyword for Strategy {
    const KEYWORDS: &'static [(Self, &'static str)] =
        &[(Self::Everything, "everything"), (Self::SkipRepeats, "repeats"), (Self::Deadlines, "deadlines")];
}

impl Keyword for Language {
    const KEYWORDS: &'static [(Self, &'static str)] =
        &[(Self::English, "en"), (Self::Portuguese, "pt"), (Self::Spanish, "es")];
}

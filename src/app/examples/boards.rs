use crate::formats::{Link, Mode, Topic};
use crate::runner::explain::Algorithm;
use crate::words::Phrase;
use crate::{Kind, Puzzle};

use super::say;

#[derive(Debug)]
pub struct Example {
    pub kind: Kind,
    board: &'static str,
    /// What it shows.
    pub caption: fn() -> Phrase,
    pub shelf: Shelf,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shelf {
    Showpiece,
    /// Its point is about a search, so it opens in Explain.
    Search(Topic),
    ContestSample,
}

const fn runner(caption: fn() -> Phrase, board: &'static str) -> Example {
    Example { kind: Kind::Runner, board, caption, shelf: Shelf::Showpiece }
}

const fn chess2(caption: fn() -> Phrase, board: &'static str) -> Example {
    Example { kind: Kind::Chess2, board, caption, shelf: Shelf::Showpiece }
}

/// Each puzzle's first example is what a first visit shows.
pub static EXAMPLES: &[Example] = &[
    runner(say::example_detour, "8/3p3p/p1p5/8/8/8/5N2/8"),
    runner(say::example_small_search, "8/8/8/8/1p6/4p3/8/7N"),
    runner(say::example_eight_moves, "3p1p2/4p3/5p2/4p2N/5p2/6p1/5p2/8"),
    runner(say::example_either_or, "8/8/8/8/p5p1/8/3N4/8"),
    runner(say::example_long_chase, "1p1p12/16/7p8/p3p1p9/16/8p7/16/16/9p6/16/11p4/9N6/16/16/16/16"),
    runner(say::example_nightrider_hunt, "16/8p6p/12p3/7p1p3p2/16/11S4/16/16/16/16/16/16/16/16/16/16"),
    runner(say::example_kraken_feast, "pppppppppppppppp/16/16/6E9/16/16/16/16/16/16/16/16/16/16/16/16"),
    runner(say::example_long_way, "8/2p5/8/8/8/2p5/N7/8").about(Topic::Search(Algorithm::DepthFirst)),
    runner(say::example_misled, "2p5/8/2p5/N7/8/8/8/8").about(Topic::Search(Algorithm::Greedy)),
    runner(say::example_tenth, "8/6p1/8/p3p3/8/8/8/1N6").about(Topic::AllAtOnce),
    runner(say::example_proof, "8/8/2p5/8/8/3p4/p7/N7").about(Topic::Search(Algorithm::BreadthFirst)),
    runner(say::sample_one_jump, "p7/2N5/8/8/8/8/8/8").sample(),
    runner(say::sample_too_far, "N7/8/8/8/8/8/8/3p4").sample(),
    runner(say::sample_king_first, "8/8/8/8/p7/8/5N2/3p4").sample(),
    chess2(say::example_chain, "8/1R3K2/8/8/Q7/4N3/6B1/8"),
    chess2(say::example_long_lines, "16/8K7/14N1/3N12/5A10/13R2/9S6/1R12B1/16/16/10B5/16/13Q2/2S13/6K9/16"),
    chess2(say::example_eight_queens, "3Q4/6Q1/2Q5/7Q/1Q6/4Q3/Q7/5Q2"),
    chess2(say::example_shield, "8/3R4/8/2B5/8/1K6/8/S7"),
    chess2(say::example_knight_ring, "8/8/3N4/1N6/4N3/2N5/8/7K"),
    chess2(say::example_nightrider_star, "16/16/16/5K3K6/16/3K7K4/16/7S8/16/3K7K4/16/5K3K6/16/16/16/16"),
    chess2(say::example_lone_kraken, "16/16/2R10B2/16/16/16/16/7E8/16/16/16/16/3N8K3/16/16/16"),
    chess2(say::sample_queen_and_bishops, "16/16/16/16/16/16/16/16/16/16/16/B15/16/B15/16/Q2B12").sample(),
    chess2(say::sample_blocked_rider, "16/16/16/16/16/16/16/16/16/16/16/16/16/4S11/2K13/S15").sample(),
    chess2(say::sample_diagonal, "16/16/16/16/16/16/16/16/16/16/16/4Q11/N15/2B13/16/N15").sample(),
    chess2(say::sample_rook, "1N14/16/16/16/16/16/16/16/16/16/16/16/16/16/NR13N/1N14").sample(),
    chess2(say::sample_kraken, "16/16/16/16/16/16/16/16/16/16/16/3Q12/1Q14/4Q11/2Q13/Q3E11").sample(),
];

impl Example {
    const fn sample(self) -> Self {
        Self { shelf: Shelf::ContestSample, ..self }
    }

    const fn about(self, topic: Topic) -> Self {
        Self { shelf: Shelf::Search(topic), ..self }
    }

    /// What opens it for a reader who is in this mode.
    pub fn link(&self, mode: Mode) -> Link {
        let mut link = Link::to(self.puzzle(), mode);
        if let Shelf::Search(topic) = self.shelf {
            link.view.mode = Mode::Explain;
            link.view.topic = Some(topic);
        }
        link
    }

    pub fn puzzle(&self) -> Puzzle {
        let puzzle = self.board.parse().ok().and_then(|board| Puzzle::new(self.kind, &board).ok());
        puzzle.expect("every example is tested")
    }
}

pub fn first(kind: Kind) -> Puzzle {
    EXAMPLES.iter().find(|example| example.kind == kind).expect("each puzzle has examples").puzzle()
}

#[test]
fn the_searches_make_their_points() {
    use crate::runner::explain::{Ending, Search};

    let summary = |caption: fn() -> Phrase, algorithm| {
        let example = EXAMPLES.iter().find(|example| (example.caption)() == caption()).unwrap();
        let Puzzle::Runner(position) = example.puzzle() else { panic!("{example:?}") };
        Search { algorithm, ..Search::default() }.record(&position).summary()
    };
    let plain = |caption| summary(caption, Algorithm::BreadthFirst);
    assert!(
        summary(say::example_long_way, Algorithm::DepthFirst).path.len() > 2 * plain(say::example_long_way).path.len()
    );
    assert!(summary(say::example_misled, Algorithm::Greedy).path.len() > 2 * plain(say::example_misled).path.len());
    assert_eq!(10 * summary(say::example_tenth, Algorithm::AStar).expanded, plain(say::example_tenth).expanded);
    assert_eq!(plain(say::example_proof).ending, Ending::Exhausted);
}

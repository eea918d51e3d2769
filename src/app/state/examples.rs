use crate::formats::contest;
use crate::words::Label;
use crate::{Kind, Puzzle};

#[derive(Debug)]
pub struct Example {
    pub kind: Kind,
    /// Board text, or a contest case for the contests' own samples.
    text: &'static str,
    /// What it shows.
    pub caption: Label,
}

const fn runner(caption: Label, text: &'static str) -> Example {
    Example { kind: Kind::Runner, text, caption }
}

const fn chess2(caption: Label, text: &'static str) -> Example {
    Example { kind: Kind::Chess2, text, caption }
}

/// Each puzzle's first example is what a first visit shows.
pub static EXAMPLES: &[Example] = &[
    runner(Label::ExampleDetour, "8/3p3p/p1p5/8/8/8/5N2/8"),
    runner(Label::ExampleSmallSearch, "8/8/8/8/8/1p6/2p5/7N"),
    runner(Label::ExampleEightMoves, "3p1p2/4p3/5p2/4p2N/5p2/6p1/5p2/8"),
    runner(Label::ExampleEitherOr, "8/8/8/8/p5p1/8/3N4/8"),
    runner(Label::ExampleLongChase, "1p1p12/16/7p8/p3p1p9/16/8p7/16/16/9p6/16/11p4/9N6/16/16/16/16"),
    runner(Label::ExampleNightriderHunt, "16/8p6p/12p3/7p1p3p2/16/11S4/16/16/16/16/16/16/16/16/16/16"),
    runner(Label::ExampleKrakenFeast, "pppppppppppppppp/16/16/6E9/16/16/16/16/16/16/16/16/16/16/16/16"),
    runner(Label::SampleOneJump, "1 1 11"),
    runner(Label::SampleTooFar, "1 60 1"),
    runner(Label::SampleKingFirst, "2 33 60 54"),
    chess2(Label::ExampleLongLines, "16/8K7/14N1/3N12/5A10/13R2/9S6/1R12B1/16/16/10B5/16/13Q2/2S13/6K9/16"),
    chess2(Label::ExampleEightQueens, "3Q4/6Q1/2Q5/7Q/1Q6/4Q3/Q7/5Q2"),
    chess2(Label::ExampleShield, "8/3K4/8/2B5/8/1N4R1/8/S7"),
    chess2(Label::ExampleKnightRing, "8/8/3N4/1N3N2/8/2N1N3/8/7K"),
    chess2(Label::ExampleNightriderStar, "16/16/16/5K3K6/16/3K7K4/16/7S8/16/3K7K4/16/5K3K6/16/16/16/16"),
    chess2(Label::ExampleLoneKraken, "16/16/2R10B2/16/16/16/16/7E8/16/16/16/16/3N8K3/16/16/16"),
    chess2(Label::SampleQueenAndBishops, "4 Q 1 1 B 3 1 B 5 1 B 1 4"),
    chess2(Label::SampleBlockedRider, "3 S 1 1 K 2 3 S 3 5"),
    chess2(Label::SampleDiagonal, "4 N 1 1 B 3 3 Q 5 5 N 4 1"),
    chess2(Label::SampleRook, "5 R 2 2 N 1 2 N 2 1 N 16 2 N 2 16"),
    chess2(Label::SampleKraken, "6 Q 1 1 Q 2 3 Q 3 5 Q 4 2 Q 5 4 E 1 5"),
];

impl Example {
    pub fn is_contest_sample(&self) -> bool {
        !self.text.contains('/')
    }

    pub fn puzzle(&self) -> Puzzle {
        let puzzle = if self.is_contest_sample() {
            contest::read_case(self.text).ok()
        } else {
            self.text.parse().ok().and_then(|board| Puzzle::new(self.kind, &board).ok())
        };
        puzzle.expect("every example is tested")
    }
}

pub(super) fn first(kind: Kind) -> Puzzle {
    EXAMPLES.iter().find(|example| example.kind == kind).expect("each puzzle has examples").puzzle()
}

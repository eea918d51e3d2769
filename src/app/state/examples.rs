use crate::words::Label;
use crate::{Kind, Puzzle};

#[derive(Debug)]
pub struct Example {
    pub kind: Kind,
    board: &'static str,
    /// What it shows.
    pub caption: Label,
    pub is_contest_sample: bool,
}

const fn runner(caption: Label, board: &'static str) -> Example {
    Example { kind: Kind::Runner, board, caption, is_contest_sample: false }
}

const fn chess2(caption: Label, board: &'static str) -> Example {
    Example { kind: Kind::Chess2, board, caption, is_contest_sample: false }
}

/// Each puzzle's first example is what a first visit shows.
pub static EXAMPLES: &[Example] = &[
    runner(Label::ExampleDetour, "8/3p3p/p1p5/8/8/8/5N2/8"),
    runner(Label::ExampleSmallSearch, "8/8/8/8/1p6/4p3/8/7N"),
    runner(Label::ExampleEightMoves, "3p1p2/4p3/5p2/4p2N/5p2/6p1/5p2/8"),
    runner(Label::ExampleEitherOr, "8/8/8/8/p5p1/8/3N4/8"),
    runner(Label::ExampleLongChase, "1p1p12/16/7p8/p3p1p9/16/8p7/16/16/9p6/16/11p4/9N6/16/16/16/16"),
    runner(Label::ExampleNightriderHunt, "16/8p6p/12p3/7p1p3p2/16/11S4/16/16/16/16/16/16/16/16/16/16"),
    runner(Label::ExampleKrakenFeast, "pppppppppppppppp/16/16/6E9/16/16/16/16/16/16/16/16/16/16/16/16"),
    runner(Label::SampleOneJump, "p7/2N5/8/8/8/8/8/8").sample(),
    runner(Label::SampleTooFar, "N7/8/8/8/8/8/8/3p4").sample(),
    runner(Label::SampleKingFirst, "8/8/8/8/p7/8/5N2/3p4").sample(),
    chess2(Label::ExampleLongLines, "16/8K7/14N1/3N12/5A10/13R2/9S6/1R12B1/16/16/10B5/16/13Q2/2S13/6K9/16"),
    chess2(Label::ExampleEightQueens, "3Q4/6Q1/2Q5/7Q/1Q6/4Q3/Q7/5Q2"),
    chess2(Label::ExampleShield, "8/3R4/8/2B5/8/1K6/8/S7"),
    chess2(Label::ExampleKnightRing, "8/8/3N4/1N6/4N3/2N5/8/7K"),
    chess2(Label::ExampleNightriderStar, "16/16/16/5K3K6/16/3K7K4/16/7S8/16/3K7K4/16/5K3K6/16/16/16/16"),
    chess2(Label::ExampleLoneKraken, "16/16/2R10B2/16/16/16/16/7E8/16/16/16/16/3N8K3/16/16/16"),
    chess2(Label::SampleQueenAndBishops, "16/16/16/16/16/16/16/16/16/16/16/B15/16/B15/16/Q2B12").sample(),
    chess2(Label::SampleBlockedRider, "16/16/16/16/16/16/16/16/16/16/16/16/16/4S11/2K13/S15").sample(),
    chess2(Label::SampleDiagonal, "16/16/16/16/16/16/16/16/16/16/16/4Q11/N15/2B13/16/N15").sample(),
    chess2(Label::SampleRook, "1N14/16/16/16/16/16/16/16/16/16/16/16/16/16/NR13N/1N14").sample(),
    chess2(Label::SampleKraken, "16/16/16/16/16/16/16/16/16/16/16/3Q12/1Q14/4Q11/2Q13/Q3E11").sample(),
];

impl Example {
    const fn sample(self) -> Self {
        Self { is_contest_sample: true, ..self }
    }

    pub fn puzzle(&self) -> Puzzle {
        let puzzle = self.board.parse().ok().and_then(|board| Puzzle::new(self.kind, &board).ok());
        puzzle.expect("every example is tested")
    }
}

pub(super) fn first(kind: Kind) -> Puzzle {
    EXAMPLES.iter().find(|example| example.kind == kind).expect("each puzzle has examples").puzzle()
}

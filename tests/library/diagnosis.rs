//! Shrinking and diagnosis, on programs that are plain functions.
#![cfg(feature = "cli")]

use horseplay::debugging::{AnswerKey, Evidence, Exit, Investigation, Misreading, Trial, batches};
use horseplay::formats::contest::{test_input, write_file};
use horseplay::{Kind, Puzzle};

use crate::bridge::{game, grid};
use crate::test_input::{Chess2Slip, RunnerSlip, chess2_answer, runner_answer};

fn trial(kind: Kind, input: String, exit: Exit, program: impl Fn(&[Puzzle]) -> Vec<Option<usize>>) -> Trial {
    let key = AnswerKey::new(kind, input);
    assert_eq!(key.error(), None);
    let puzzles: Vec<_> = (0..key.answers().len()).map(|index| key.case(index).puzzle()).collect();
    let line = |answer: Option<usize>| answer.map_or("impossible\n".into(), |number| format!("{number}\n"));
    Trial::new(key, &program(&puzzles).into_iter().map(line).collect::<String>(), exit)
}

fn answer(puzzle: &Puzzle, runner: Option<RunnerSlip>, chess2: Option<Chess2Slip>) -> Option<usize> {
    match puzzle {
        Puzzle::Runner(position) => runner_answer(&game(position), runner),
        Puzzle::Chess2(position) => Some(chess2_answer(&grid(&position.board()), chess2)),
    }
}

fn diagnosis(kind: Kind, input: String, program: impl Fn(&Puzzle) -> Option<usize>) -> Option<Misreading> {
    let mut evidence = Evidence::new(kind);
    evidence.hear(&trial(kind, input, Exit::Finished, |puzzles| puzzles.iter().map(&program).collect()));
    evidence.diagnosis().map(|found| found.misreading)
}

#[test]
fn runner_slips_are_named_if_they_are_known() {
    use {Misreading as Known, RunnerSlip::*};
    for (slip, expected) in [
        (None, None),
        (Some(NoMoveToCatchAKing), Some(Known::NoLastChance)),
        (Some(StartingKingLoses), Some(Known::NoFirstChance)),
        (Some(PawnsMoveFirst), Some(Known::PawnsMoveFirst)),
        (Some(SevenMovesAtMost), Some(Known::SevenMoves)),
        (Some(WrapsRoundTheEdge), Some(Known::MovesWrap)),
        (Some(DepthFirst), None),
        (Some(Greedy), None),
        (Some(EachPawnAlone), None),
    ] {
        for seed in 0..3 {
            let found = diagnosis(Kind::Runner, test_input(Kind::Runner, 100, seed), |it| answer(it, slip, None));
            assert_eq!(found, expected, "{slip:?}, seed {seed}");
        }
    }
}

#[test]
fn chess2_slips_are_named_if_they_are_known() {
    use {Chess2Slip::*, Misreading as Known};
    for (slip, expected) in [
        (MovesAs('S', 'N'), Some(Known::NightriderJumpsOnce)),
        (MovesAs('A', 'N'), Some(Known::ArchbishopNeverSlides)),
        (MovesAs('A', 'B'), Some(Known::ArchbishopNeverJumps)),
        (MovesAs('K', 'Q'), Some(Known::KingSlides)),
        (MovesAs('N', 'S'), Some(Known::KnightRides)),
        (PassesThrough("S"), Some(Known::NightriderNeverBlocked)),
        (PassesThrough("QRB"), Some(Known::LinesNeverBlocked)),
        (Range("QRBA", 7), Some(Known::ShortLines)),
        (Range("E", 0), Some(Known::KrakenIsHarmless)),
        (KrakenTakesItself, Some(Known::KrakenTakesItself)),
        (KrakensAreSafe, Some(Known::KrakenIsSafe)),
        (CountsAttacks, Some(Known::CountsAttacks)),
        (MovesAs('R', 'B'), None),
        (MovesAs('Q', 'R'), None),
        (Range("S", 2), None),
    ] {
        for seed in 0..3 {
            let found = diagnosis(Kind::Chess2, test_input(Kind::Chess2, 100, seed), |it| answer(it, None, Some(slip)));
            assert_eq!(found, expected, "{slip:?}, seed {seed}");
        }
    }
}

#[test]
fn a_cause_takes_several_boards_no_exception_and_no_rival() {
    let named = |cases: &[&str]| {
        let input = format!("{}\n{}", cases.len(), cases.join("\n"));
        // A case with a king is an exception.
        let answer = |it: &Puzzle| answer(it, None, Some(Chess2Slip::KrakenTakesItself));
        diagnosis(Kind::Chess2, input, |it| if it.board().to_string().contains('K') { Some(9) } else { answer(it) })
    };
    let [a, b, c] = ["1 E 1 1", "1 E 2 2", "1 E 3 3"];
    assert_eq!(named(&[a, b, c]), Some(Misreading::KrakenTakesItself));
    assert_eq!(named(&[a, b]), None);
    assert_eq!(named(&[a, b, a, b]), None);
    assert_eq!(named(&[a, b, c, "1 K 1 1"]), None);
    // Each of these is caught at once on the last row, and many misreadings would lose them all.
    assert_eq!(diagnosis(Kind::Runner, "1 60 54 1 61 55 1 62 56".into(), |_| None), None);
}

/// A fault with no pattern: each answer is wrong by chance, which depends on so many cases up to its own.
fn erratic(puzzles: &[Puzzle], memory: usize, seed: u64) -> Vec<Option<usize>> {
    let answer = |(index, puzzle): (usize, &Puzzle)| {
        let Some(first) = (index + 1).checked_sub(memory) else { return answer(puzzle, None, None) };
        let text: String = puzzles[first..=index].iter().map(|it| it.board().to_string()).collect();
        let hash = text.bytes().fold(seed, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        if (hash >> 24).is_multiple_of(4) { Some(999) } else { answer(puzzle, None, None) }
    };
    puzzles.iter().enumerate().map(answer).collect()
}

/// The smallest input's cases, and the number of runs that it took.
fn shrink(
    kind: Kind,
    seed: u64,
    exit: Exit,
    program: impl Fn(&[Puzzle]) -> Vec<Option<usize>>,
) -> (Vec<Puzzle>, usize) {
    let run = |input| trial(kind, input, exit, &program);
    let first = batches(kind, seed).find_map(|batch| Investigation::open(&run(write_file(kind, &batch))));
    let (mut investigation, mut runs) = (first.unwrap(), 0);
    while let Some(input) = investigation.next_input() {
        let trial = run(input);
        let limits = if kind == Kind::Runner { (50, 2..=9) } else { (20, 3..=64) };
        let cases = 0..trial.key.answers().len();
        assert!((1..=limits.0).contains(&cases.len()));
        assert!(cases.map(|at| trial.key.case(at).puzzle().board().pieces().len()).all(|it| limits.1.contains(&it)));
        investigation.hear(&trial);
        runs += 1;
    }
    let smallest = run(investigation.smallest_input());
    assert!(smallest.fault().is_some());
    ((0..investigation.smallest_cases()).map(|index| smallest.key.case(index).puzzle()).collect(), runs)
}

#[test]
fn no_case_or_piece_can_be_removed_from_a_shrunk_input() {
    for (kind, seed) in Kind::ALL.into_iter().flat_map(|kind| (0..24).map(move |seed| (kind, seed))) {
        let (memory, exit) = (1 + seed as usize % 3, [Exit::Finished, Exit::Unseen][seed as usize % 2]);
        let passes = |file: &[Puzzle]| !erratic(file, memory, seed).contains(&Some(999));
        let (file, _) = shrink(kind, seed, exit, |file| erratic(file, memory, seed));
        for (index, puzzle) in file.iter().enumerate() {
            assert!(passes(&[&file[..index], &file[index + 1..]].concat()), "{kind:?}, seed {seed}");
            let board = puzzle.board();
            let may_lose_one = board.pieces().len() > if kind == Kind::Runner { 2 } else { 3 };
            for &(square, _) in board.pieces().iter().filter(|_| may_lose_one) {
                let (mut smaller, mut board) = (file.clone(), board.clone());
                board.take(square);
                // The knight must stay.
                let Ok(puzzle) = Puzzle::new(kind, &board) else { continue };
                smaller[index] = puzzle;
                assert!(passes(&smaller), "{kind:?}, seed {seed}");
            }
        }
    }
}

#[test]
fn a_fault_in_one_case_is_shrunk_in_few_runs() {
    for (kind, seed) in Kind::ALL.into_iter().flat_map(|kind| (0..10).map(move |seed| (kind, seed))) {
        let faulty = |it: &Puzzle| answer(it, Some(RunnerSlip::Greedy), Some(Chess2Slip::PassesThrough("QRB")));
        let (file, runs) = shrink(kind, seed, Exit::Finished, |file| file.iter().map(faulty).collect());
        assert!(file.len() == 1 && runs <= 12, "{kind:?}, seed {seed}: {runs} runs");
    }
}

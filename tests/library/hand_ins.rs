//! The hand-in's format.

mod finding;
mod laws;
mod refereeing;

use horseplay::board::{Piece, Size, Square};
use horseplay::formats::hand_in::{HandIn, HandInError, PupilName};
use horseplay::formats::puzzle_of_link;
use horseplay::{Attempt, Help, Kind, Level, Puzzle, Recipe};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::arbitrary::{for_all, puzzles};

/// Teachers keep such codes, so this one must open in every release.
const RELEASED: &str = "100082WmZ2DqyBDb25jZ0WnDp8OjbwBXZ0WVrIDMAAAECAAMwcBVOA3AAAwMiEA8AAAADZ21IhSwBTAAEhNGUUQw";

fn name(typed: &str) -> PupilName {
    PupilName::new(typed).unwrap()
}

fn hand_ins() -> impl Strategy<Value = HandIn> {
    let help = any::<(u8, u8, bool)>().prop_map(|(hints, retries, saw_answer)| Help { hints, retries, saw_answer });
    let squares = vec((0..16_u8, 0..16_u8).prop_map(|(file, rank)| Square::new(file, rank)), 0..8);
    let attempt =
        (squares, any::<bool>(), help).prop_map(|(squares, submitted, help)| Attempt { squares, submitted, help });
    let text = |most| vec(any::<char>(), 0..most).prop_map(String::from_iter);
    (text(30), text(120), vec((puzzles(), attempt), 1..5))
        .prop_filter_map("a name", |(name, title, work)| HandIn::new(PupilName::new(&name)?, &title, work))
}

#[test]
fn a_released_hand_in_opens_and_is_written_the_same() {
    let attempt = |squares: &str, submitted, help| Attempt {
        squares: squares.split(' ').filter_map(Square::named).collect(),
        submitted,
        help,
    };
    let chase = puzzle_of_link("#board=8/8/8/8/p7/8/5N2/3p4").unwrap();
    let threats = puzzle_of_link(&format!("#puzzle=chess2&board=15R/{}1K14/16/S15", "16/".repeat(12))).unwrap();
    let work = vec![
        (chase, attempt("d1 c3 a2", false, Help { hints: 1, retries: 2, saw_answer: false })),
        (threats, attempt("b3", true, Help { hints: 0, retries: 0, saw_answer: true })),
    ];
    let hand_in = HandIn::new(name("Zoë Conceição"), "Week 3", work).unwrap();
    assert_eq!(HandIn::from_code(RELEASED).as_ref(), Ok(&hand_in));
    assert_eq!(hand_in.code(), RELEASED);
    assert!(include_str!("../../docs/results.md").contains(RELEASED));
}

#[test]
fn a_hand_in_reads_back_from_letters_and_digits() {
    for_all(300, hand_ins(), |hand_in| {
        let code = hand_in.code();
        assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
        assert_eq!(HandIn::from_code(&code), Ok(hand_in));
    });
}

#[test]
fn every_cut_and_every_changed_character_is_an_error() {
    for at in 0..RELEASED.len() {
        let (before, after) = RELEASED.split_at(at);
        assert!(matches!(HandIn::from_code(before), Err(HandInError::CutShort { .. })), "{before}");
        assert!(HandIn::from_code(&[before, &after[1..]].concat()).is_err());
        for other in (' '..='~').chain(['é']) {
            assert!(HandIn::from_code(&format!("{before}{other}{after}")).is_err());
            let changed = format!("{before}{other}{}", &after[1..]);
            assert_eq!(HandIn::from_code(&changed).is_ok(), changed == RELEASED, "{changed}");
        }
    }
}

#[test]
fn two_small_boards_stay_under_400_characters() {
    let pupil = name("Maria da Conceição Albuquerque de Araújo Gonçalves Magalhães");
    let title = "Lição de casa, décima segunda semana: peões, cavalos e ameaças. ".repeat(2);
    for kind in Kind::ALL {
        let recipe = Recipe { kind, size: Size::Small, level: Level::Hard, hunter: Piece::Knight };
        for seed in 0..10 {
            let with_most_squares = |puzzle: Puzzle| {
                let squares = if kind == Kind::Runner {
                    Size::Small.squares().take(8).collect()
                } else {
                    puzzle.board().occupied().collect()
                };
                (
                    puzzle,
                    Attempt { squares, submitted: true, help: Help { hints: 255, retries: 255, saw_answer: true } },
                )
            };
            let work = recipe.puzzles(seed).take(2).map(with_most_squares).collect();
            let code = HandIn::new(pupil.clone(), &title, work).unwrap().code();
            let link = format!("https://escola-estadual.github.io/horseplay/#handin={code}");
            assert!(link.len() < 400, "{} characters", link.len());
        }
    }
}

#[test]
fn a_body_that_breaks_the_format_is_refused_whatever_its_checksum() {
    let knight = b"\0\0\0\0\x01\x00N\0\0";
    let read = |parts: &[&[u8]]| HandIn::from_code(&laws::sealed(&parts.concat())).map(drop);
    assert_eq!(read(&[b"Al\0\0", &knight.repeat(24)]), Ok(()));
    let broken: [&[&[u8]]; 10] = [
        &[b"Al\0\0"],
        &[b"Al\0\0", &knight.repeat(25)],
        &[b" \0\0", knight],
        &[b"\xff\0\0", knight],
        &[b"Al\0\0", &knight[..8]],
        &[b"Al\0\0\x10", &knight[1..]],
        &[b"Al\0\0\0\0\0\0\x02\x00N\x08p\0\0"],
        &[b"Al\0\0\0\0\0\0\x02\x00N\x00N\0\0"],
        &[b"Al\0\0\0\0\0\0\x01\x00p\0\0"],
        &[b"Al\0\0", &knight[..7], b"\x01\x01", &[0; 257]],
    ];
    for parts in broken {
        assert_eq!(read(parts), Err(HandInError::Changed), "{parts:?}");
    }
}

#[test]
fn one_name_is_one_pupil_however_it_is_typed() {
    let key = |typed| name(typed).key();
    for typed in ["JOSÉ D'ÁVILA", " jose\u{301}  d’a\u{301}vila\n", "José\u{a0}D'Ávila\u{200b}", "ＪoséD'Ávila"]
    {
        assert_eq!(key(typed), key("José d'Ávila"), "{typed}");
    }
    assert_eq!([key("STRAUSS"), key("ΝΊΚΟΣ")], [key("Strauß"), key("Νίκος")]);
    assert!(
        ["Ana", "Ángel", "anna", "Jose", "José", "Josefa", "No 9", "No 10", "Zoë"].map(key).is_sorted_by(|a, b| a < b)
    );
}

#[test]
fn a_name_is_one_line_that_can_be_seen() {
    assert_eq!(name("\u{202e} Ana\t\r\n\u{1b}Bo\0 ").as_str(), "Ana Bo");
    assert_eq!(name("علی\u{200c}رضا").as_str(), "علی\u{200c}رضا");
    for typed in ["", " \u{a0}", "\u{200d}\u{3164}", &"é".repeat(PupilName::LONGEST + 1)] {
        assert_eq!(PupilName::new(typed), None);
    }
}

#[test]
fn the_reader_obeys_its_laws() {
    let seeds = [&include_bytes!("../../fuzz/seeds/hand_in/body")[..], include_bytes!("../../fuzz/seeds/hand_in/chat")];
    for seed in seeds {
        for_all(2000, vec((any::<Index>(), 0..3_usize, vec(any::<u8>(), 0..2)), 0..4), |edits| {
            let mut bytes = seed.to_vec();
            for (place, length, others) in edits {
                let start = place.index(bytes.len());
                bytes.splice(start..bytes.len().min(start + length), others);
            }
            laws::hand_in(&bytes);
        });
    }
}

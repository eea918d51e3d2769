//! Board text, links and contest files under arbitrary and mutated input.

use horseplay::board::Board;
use horseplay::formats::BoardError;
use horseplay::formats::contest::test_input;
use horseplay::{Kind, Puzzle};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::arbitrary::{for_all, puzzles};
use crate::laws;
use crate::links::links;

const SNIPPETS: &[&str] = &[
    "",
    "0",
    "1",
    "9",
    "16",
    "65",
    "257",
    "99999999999",
    "-",
    " ",
    "\n",
    "\r",
    ",",
    "/",
    "&",
    "=",
    "#",
    "%",
    "%2F",
    "p",
    "N",
    "e",
    "x",
    "Input\n",
    "\u{a0}",
    "\u{feff}",
    "\u{1b}",
    "\0",
    "é",
    "１",
    "&board=",
    "&puzzle=chess2",
    "&amp;",
    "%26",
    "](",
    "?",
    "&open=",
    "&versions=2",
];

/// A valid text with a few stretches replaced, or any bytes at all.
fn mutated(valid: impl Strategy<Value = String>) -> impl Strategy<Value = Vec<u8>> {
    let snippet = prop_oneof![5 => select(SNIPPETS).prop_map(Vec::from), 1 => vec(any::<u8>(), 1)];
    let edited = (valid, vec((any::<Index>(), 0..4_usize, snippet), 0..4)).prop_map(|(text, edits)| {
        let mut bytes = text.into_bytes();
        for (place, length, snippet) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), snippet);
        }
        bytes
    });
    prop_oneof![6 => edited, 1 => vec(any::<u8>(), 0..80), 1 => vec(select(SNIPPETS), 0..20).prop_map(|all| all.join(" ").into())]
}

#[test]
fn board_text_obeys_its_laws() {
    for_all(3000, mutated(puzzles().prop_map(|puzzle| puzzle.board().to_string())), |bytes| laws::board_text(&bytes));
}

#[test]
fn links_obey_their_laws() {
    for_all(2000, mutated(links().prop_map(|link| link.to_string())), |bytes| laws::link(&bytes));
}

#[test]
fn contest_files_obey_their_laws() {
    let files: Vec<_> = (0..40).map(|seed| test_input(Kind::ALL[seed % 2], seed % 5, seed as u64)).collect();
    for_all(4000, mutated(select(files)), |bytes| laws::contest_file(&bytes));
}

#[test]
fn a_board_reads_back_in_any_dress() {
    for_all(300, puzzles().prop_map(|puzzle| puzzle.board()), |board| {
        for text in
            [board.to_string(), board.to_string().to_uppercase(), format!(" {board} w - - 0 1\n").to_lowercase()]
        {
            assert_eq!(text.parse().as_ref(), Ok(&board));
        }
    });
}

#[test]
fn bad_board_text_gets_its_cause() {
    for (text, error) in [
        (" ", BoardError::Empty),
        ("8/8/8", BoardError::RowCount(3)),
        ("8/7/8/8/8/8/8/8", BoardError::ShortRow { row: 2, squares: 7, side: 8 }),
        ("8/8/8/8/8/8/8/8p", BoardError::LongRow { row: 8, side: 8 }),
        ("99999/8/8/8/8/8/8/8", BoardError::LongRow { row: 1, side: 8 }),
        ("8/8/x7/8/8/8/8/8", BoardError::Unknown { row: 3, found: "x".into() }),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error));
    }
}

#[test]
fn pieces_at_fault_are_named() {
    let board = "8/8/8/8/8/8/p7/N6K".parse().unwrap();
    assert!(Puzzle::new(Kind::Runner, &board).unwrap_err().to_string().ends_with("2: knight a1, king h1"));
    assert!(Puzzle::new(Kind::Chess2, &board).unwrap_err().to_string().ends_with("1: a2"));
}

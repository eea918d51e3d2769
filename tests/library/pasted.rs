//! Text pasted in the hope of getting a board.

use horseplay::formats::contest::Cause;
use horseplay::formats::{BoardError, Link, LinkError, Mode, PasteError, read_pasted};
use horseplay::{Kind, Puzzle};

const BOARD: &str = "8/8/8/8/p7/8/5N2/3p4";

#[test]
fn finds_the_position() {
    let expected = Link::to(Puzzle::new(Kind::Runner, &BOARD.parse().unwrap()).unwrap(), Mode::Build);
    let escaped = BOARD.replace('/', "%2F");
    for text in [
        format!("\u{feff}  {} w - - 0 1 ", BOARD.to_uppercase()),
        format!("FEN: “{BOARD}”."),
        format!("https://lichess.org/editor/{BOARD}_w_-_-_0_1?color=white"),
        format!("lichess.org/analysis/standard/{BOARD}_w_-_-_0_1#0"),
        format!("See (https://lichess.org/analysis/fromPosition/{BOARD}%20w%20-%20-)."),
        format!("https://lichess.org/editor?fen={escaped}+w+-+-+0+1"),
        format!("https://www.chess.com/analysis?tab=analysis&fen={escaped}%20w%20-%20-%200%201&flip=false"),
        format!(
            "[Event \"A/B\"]\n[Site \"https://a.example/?b=c\"]\n[FEN \"{BOARD} w - - 0 1\"]\n[SetUp \"1\"]\n\n1. Nxd1#"
        ),
        format!("{BOARD} w - - bm Nxd1#; id \"set 1/2\"; c0 \"a=b?\";"),
        "2, 33, 60, 54".into(),
        "Sample Input\n2 33 60 54\n0".into(),
    ] {
        assert_eq!(read_pasted(&text, Kind::Runner).as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn only_board_text_takes_the_puzzle_in_hand() {
    let kind = |text: &str| read_pasted(text, Kind::Chess2).unwrap().puzzle().unwrap().kind();
    assert_eq!(kind("8/8/8/8/8/8/8/N7"), Kind::Chess2);
    assert_eq!([kind("#board=8/8/8/8/8/8/8/N7"), kind("1 1 11")], [Kind::Runner; 2]);
}

#[test]
fn names_the_cause() {
    let error = |text: &str| read_pasted(text, Kind::Runner).unwrap_err();
    assert_eq!(error(" "), BoardError::Empty.into());
    assert_eq!(error("8/8/8"), BoardError::RowCount(3).into());
    assert_eq!(error("8/8/8/8/8/8/8/7X"), BoardError::Unknown { row: 8, found: "X".into() }.into());
    assert!(matches!(error("8/8/8/8/8/8/8/N6Q"), PasteError::Puzzle(_)));
    assert_eq!(error(&"8".repeat(70_000)), LinkError::TooLong.into());
    assert_eq!(error("https://example.org/#board=8/8"), LinkError::CutShort.into());
    assert_eq!(error("https://example.org/#puz"), LinkError::NoBoard.into());
    for (text, cause) in [("2 33 33 54", Cause::SharedSquare { number: 33 }), ("Q 1 1 B 3 1", Cause::NoPieceCount)] {
        assert!(matches!(error(text), PasteError::Contest(error) if error.cause == cause), "{text}");
    }
    for text in
        ["hello", "good morning", "https://lichess.org/abcd1234#12", "1. e4 e5 2. Nf3", "[Result \"1/2-1/2\"]\n1. e4"]
    {
        assert_eq!(error(text), PasteError::NoPosition, "{text}");
    }
}

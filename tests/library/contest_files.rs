//! Contest files as people save them.

use horseplay::Kind::{self, Chess2, Runner};
use horseplay::Puzzle;
use horseplay::formats::contest::{Cause, Inexpressible, Notice, Reader, detect, read_case, test_input, write_case};

use crate::laws::{self, Reading};

const RUNNER: &str = "1 1 11\n1 60 1\n2 33 60 54\n0\n";
const CHESS2: &str = "5\n4 Q 1 1 B 3 1 B 5 1 B 1 4\n3 S 1 1 K 2 3 S 3 5\n4 N 1 1 B 3 3 Q 5 5 N 4 1\n\
    5 R 2 2 N 1 2 N 2 1 N 16 2 N 2 16\n6 Q 1 1 Q 2 3 Q 3 5 Q 4 2 Q 5 4 E 1 5\n";
const SAMPLES: [(Kind, &str, &str); 2] = [(Runner, RUNNER, "1 impossible 3"), (Chess2, CHESS2, "2 1 3 4 6")];

/// Reads a text whole, and checks that small chunks give the same.
fn read(kind: Kind, text: &str) -> (String, Reading) {
    let reading = laws::read(kind, [text.as_bytes()]);
    assert_eq!(laws::read(kind, text.as_bytes().chunks(1 + text.len() / 500)), reading);
    (reading.cases.iter().map(|case| case.0.to_string()).collect::<Vec<_>>().join(" "), reading)
}

#[test]
fn reads_as_the_clean_file() {
    let changes: [fn(&str) -> String; 13] = [
        str::to_owned,
        str::to_lowercase,
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r") + "\u{1a}",
        |text| text.replace(' ', "\t").replace('\n', " \n\n"),
        |text| text.trim_end().replace('\n', " "),
        |text| text.replace(" 1", " 0000000000001").replace(" 3", " 03"),
        |text| text.replace([' ', '\n'], "\u{a0}"),
        |text| text.replace(' ', "\u{202f}"),
        |text| text.replace(' ', ",").replace('\n', ",,\n"),
        |text| format!("\"{}\"", text.replace(' ', "\";\"")),
        |text| format!("\u{feff}{text}"),
        |text| text.trim_end_matches("0\n").to_owned(),
    ];
    for (kind, clean, expected) in SAMPLES {
        for text in changes.map(|change| change(clean)) {
            let (answers, reading) = read(kind, &text);
            assert_eq!((answers.as_str(), reading.notices, reading.result), (expected, vec![], Ok(())), "{text:?}");
            assert_eq!(detect(&text), Some(kind), "{text:?}");
        }
    }
}

#[test]
fn skips_headings_and_says_so() {
    for (kind, clean, expected) in SAMPLES {
        let text = format!("\u{feff}\nSample Input 1\r\n예제 입력\n=====\n{clean}");
        let (answers, reading) = read(kind, &text);
        let headings = [(2, "Sample Input 1"), (3, "예제 입력"), (4, "=====")];
        assert_eq!(reading.notices, headings.map(|(line, text)| Notice::Heading { line, text: text.into() }));
        assert_eq!((answers.as_str(), reading.result, detect(&text)), (expected, Ok(()), Some(kind)));
    }
}

#[test]
fn says_where_it_stopped() {
    let notices =
        [Notice::AfterClosingZero { line: 5, column: 2 }, Notice::AfterLastCase { line: 7, column: 2, announced: 5 }];
    for ((kind, clean, expected), notice) in SAMPLES.into_iter().zip(notices) {
        for more in ["Sample Output\n1", "1 1 11", &"x".repeat(100_000)] {
            let (answers, reading) = read(kind, &format!("{clean} {more}"));
            assert_eq!((answers.as_str(), reading.notices, reading.result), (expected, vec![notice.clone()], Ok(())));
        }
    }
}

#[test]
fn gives_the_answers_so_far_and_then_the_cause() {
    let not_a_number = |found: &str| Cause::NotANumber { found: found.into() };
    // Brackets mark the text at fault.
    for (kind, marked, so_far, cause) in [
        (Runner, "1 1 11\n1 [65] 1", "1", Cause::NoSuchSquare { number: 65 }),
        (Runner, "1 1 11\n\n1 5 [0]", "1", Cause::NoSuchSquare { number: 0 }),
        (Runner, "2 7 [7] 1", "", Cause::SharedSquare { number: 7 }),
        (Runner, "1 7\u{a0}[07]", "", Cause::SharedSquare { number: 7 }),
        (Runner, "[9] 1 2 3 4 5 6 7 8 9 10", "", Cause::TooManyPawns { count: 9 }),
        (Runner, "1 1 [18446744073709551627]", "", Cause::TooLarge { found: "18446744073709551627".into() }),
        (Runner, "[-1] 1 11", "", not_a_number("-1")),
        (Runner, "[１] 1 11\n1 60 1", "", not_a_number("１")),
        (Runner, "1 1 11\n1 [6.0] 1", "1", not_a_number("6.0")),
        (Runner, "[1\0] \x001\0", "", not_a_number("1\u{fffd}")),
        (Runner, "1 1 11\n[2 33\n60\n]", "1", Cause::EndsInsideCase),
        (Runner, "[20]\n3\nQ 1 1", "", Cause::OtherPuzzle { found: Chess2 }),
        (Runner, "[] \n", "", Cause::Empty),
        (Runner, "[Input: 1 1 11]\n0", "", Cause::OnlyHeading { text: "Input: 1 1 11".into() }),
        (Chess2, "[Input 1 1 Q 1 1]", "", Cause::OnlyHeading { text: "Input 1 1 Q 1 1".into() }),
        (Chess2, "2\n0\n1 Q [17] 1", "0", Cause::NoSuchRank { number: 17 }),
        (Chess2, "1 1 Q 1 [0]", "", Cause::NoSuchFile { number: 0 }),
        (Chess2, "1 2 Q 3 4 K 3 [4]", "", Cause::SharedRankAndFile { rank: 3, file: 4 }),
        (Chess2, "1 1 [p] 1 1", "", Cause::UnknownLetter { found: "p".into() }),
        (Chess2, "1 [257] Q", "", Cause::TooManyPieces { count: 257 }),
        (Chess2, "[99999999999] 0", "", Cause::TooLarge { found: "99999999999".into() }),
        (Chess2, "1\n[1 Q 1]", "", Cause::EndsInsideCase),
        (Chess2, "3\n1 Q 1 1\n[]", "0", Cause::MissingCases { announced: 3, found: 1 }),
        (Chess2, "[2] Q 1 1 B 3 1", "", Cause::NoCaseCount),
        (Chess2, "Input\n[Q 1 1]\nB 3 1", "", Cause::NoPieceCount),
        (Chess2, "[1] 1 11\n0", "", Cause::OtherPuzzle { found: Runner }),
        (Chess2, "[]", "", Cause::Empty),
    ] {
        let (start, end) = (marked.find('[').unwrap(), marked.find(']').unwrap() - 1);
        let (answers, reading) = read(kind, &marked.replace(['[', ']'], ""));
        let (error, mut before) = (reading.result.unwrap_err(), marked[..start].split('\n'));
        assert_eq!((answers.as_str(), error.cause, error.bytes), (so_far, cause, start..end), "{marked:?}");
        assert_eq!(
            (error.line, error.column),
            (before.clone().count(), before.next_back().unwrap().chars().count() + 1)
        );
        assert_eq!(error.case, reading.cases.len() + 1);
    }
}

#[test]
fn counts_lines_whatever_ends_them() {
    for end in ["\n", "\r\n", "\r"] {
        let error = read(Runner, &["Input", "1 1 11", "", "1 65 1"].join(end)).1.result.unwrap_err();
        assert_eq!((error.line, error.column), (4, 3), "{end:?}");
    }
}

#[test]
fn refuses_a_word_past_64_kb_but_no_amount_of_space() {
    let cause = |text: String| read(Runner, &text).1.result.err().map(|error| error.cause);
    assert_eq!(cause(format!("1 1 {}11\u{feff}", "0".repeat(65_534))), None);
    assert_eq!(cause(format!("1 1 {}11", "0".repeat(65_535))), Some(Cause::TooLong));
    assert_eq!(cause("Input ".repeat(20_000)), Some(Cause::TooLong));
    assert_eq!(cause(["1", "1", "11"].join(&" \n".repeat(100_000))), None);

    let mut reader = Reader::new(Runner);
    let endless = (0..100).find_map(|_| reader.push(&[b'7'; 1024], |_| {}).err());
    assert_eq!(endless.map(|error| error.cause), Some(Cause::TooLong));
}

#[test]
fn answers_a_case_as_soon_as_its_line_ends() {
    for (kind, lines) in [
        (Runner, [("1 1 11\n", 1), ("1 60\n", 0), ("1\n", 1), ("0\n", 0)]),
        (Chess2, [("2\n", 0), ("0\n", 1), ("1\n", 0), ("Q 1 1\n", 1)]),
    ] {
        let mut reader = Reader::new(kind);
        for (line, expected) in lines {
            assert!(!reader.has_all_cases());
            let mut answered = 0;
            reader.push(line.as_bytes(), |_| answered += 1).unwrap();
            assert_eq!(answered, expected, "{line}");
        }
        assert!(reader.has_all_cases() && !reader.has_stopped());
    }
}

#[test]
fn takes_long_files_and_full_boards() {
    Kind::ALL.into_iter().for_each(|kind| laws::contest_file(test_input(kind, 600, 1).as_bytes()));
    let full: String = (0..256).map(|index| format!(" K {} {}", index / 16 + 1, index % 16 + 1)).collect();
    assert_eq!(read(Chess2, &format!("2 256{full} 0")).0, "256 0");
}

#[test]
fn tells_the_puzzle_from_the_start() {
    for (text, kind) in [
        ("3 0 0 1 K 1 1", Some(Chess2)),
        ("2 0 0", Some(Chess2)),
        ("20\n", Some(Chess2)),
        ("1 1 X", Some(Chess2)),
        ("1 0 5 1 1 11", Some(Runner)),
        ("9 1 2 3", Some(Runner)),
        ("0", Some(Runner)),
        ("1 1", None),
        ("Input", None),
        ("", None),
    ] {
        assert_eq!(detect(text), kind, "{text}");
    }
}

#[test]
fn reads_one_case_of_either_puzzle() {
    let rewritten = |text| read_case(text).map(|puzzle| write_case(&puzzle).unwrap()).map_err(|error| error.cause);
    for (case, spellings) in [
        ("1 1 11", ["1 1 11", "1 1 11\n0", "1\n1 1 11", "Input\n1\n1 1 11\n0"]),
        ("2 33 60 54", ["2 60 33 54", "2,33,60,54,0", "1 2 33 60 54", "1 2 33 60 54 0"]),
        ("1 Q 2 16", ["1 q 2 16", "1\n1\nQ 2 16", "1 Q 2 16 0", "Input\n1 1 Q 02 16"]),
        ("0", ["0", "1 0", "00", "Input\n0"]),
    ] {
        assert_eq!(spellings.map(rewritten), [case; 4].map(|case| Ok(case.to_owned())));
    }
    assert_eq!(rewritten("1 1 11\n1 60 1"), Err(Cause::SeveralCases));
    assert_eq!(rewritten("2 33 60"), Err(Cause::EndsInsideCase));
    assert_eq!(rewritten("1 Q 1 17"), Err(Cause::NoSuchFile { number: 17 }));
}

#[test]
fn writes_only_what_the_contest_has() {
    for (board, reason) in [
        (format!("p14N{}", "/16".repeat(15)), Inexpressible::Size),
        ("p6K/8/8/8/8/8/8/8".into(), Inexpressible::Hunter),
        ("7N/8/8/8/8/8/8/8".into(), Inexpressible::PawnCount),
        ("p6N/pppppppp/8/8/8/8/8/8".into(), Inexpressible::PawnCount),
    ] {
        assert_eq!(write_case(&Puzzle::new(Runner, &board.parse().unwrap()).unwrap()), Err(reason));
    }
}

//! Writing answers, and checking a contestant's.

use horseplay::formats::contest::{Answer, Comparison, Difference, compare};

const ANSWERS: [Answer; 3] = [Answer::Number(0), Answer::Impossible, Answer::Number(12)];

#[test]
fn writes_lines_with_and_without_case_numbers() {
    let mut output = String::new();
    ANSWERS.into_iter().zip([None, Some(2), Some(30)]).for_each(|(answer, case)| answer.write_line(case, &mut output));
    assert_eq!(output, "0\nCase #2: impossible\nCase #30: 12\n");
}

#[test]
fn layout_makes_no_difference() {
    for output in [
        "0\nimpossible\n12",
        "\u{feff}0 \r\n\r\n\timpossible\r\n12\u{a0}\r\n\r\n",
        "0\rimpossible\r12\r",
        "0 impossible  12",
        "Sample Output 1\n=====\n\n0\nimpossible\n12",
        "Case #1: 0 Case #2: impossible Case #3: 12",
        "Case #1: 0\ncase 2:impossible\nCASE # 3 :  12\n",
    ] {
        assert_eq!(compare(&ANSWERS, output), Comparison::default(), "{output:?}");
    }
}

#[test]
fn a_first_answer_in_words_is_no_heading() {
    for wrote in ["Impossible", "IMPOSSIBLE.", "no way", "-1"] {
        let expected =
            Comparison { differences: vec![Difference { case: 1, wrote: wrote.into() }], missing: 0, extra: 0 };
        assert_eq!(compare(&ANSWERS, &format!("{wrote}\nimpossible\n12")), expected);
        assert_eq!(compare(&ANSWERS, &format!("Output\n{wrote}\nimpossible\n12")), expected);
    }
    assert_eq!(compare(&ANSWERS, "Output\n0\nimpossible"), Comparison { missing: 1, ..Comparison::default() });
    assert_eq!(compare(&ANSWERS, "Impossible\n0\nimpossible\n12").extra, 1);
}

#[test]
fn reports_wrong_missing_and_extra_lines() {
    let wrong = |case, wrote: &str| Difference { case, wrote: wrote.into() };
    assert_eq!(
        compare(&ANSWERS, "Case #1: 1\nno way"),
        Comparison { differences: vec![wrong(1, "1"), wrong(2, "no way")], missing: 1, extra: 0 }
    );
    assert_eq!(compare(&ANSWERS, "Case #1:\nImpossible\n12").differences, [wrong(1, ""), wrong(2, "Impossible")]);
    assert_eq!(
        compare(&ANSWERS, "0\nimpossible\n012\n4\n\n5\n"),
        Comparison { differences: vec![wrong(3, "012")], missing: 0, extra: 2 }
    );
}

#[test]
fn answers_in_words_keep_their_places_however_many_come_first() {
    let blamed = |answers: &[Answer], output| {
        let Comparison { differences, missing, extra } = compare(answers, output);
        (differences.iter().map(|difference| difference.case).collect::<Vec<_>>(), missing + extra)
    };
    assert_eq!(blamed(&[Answer::Impossible], "None"), (vec![1], 0));
    assert_eq!(blamed(&ANSWERS, "None\nNone\n12"), (vec![1, 2], 0));
    assert_eq!(blamed(&ANSWERS, "Answer: 0\nAnswer: none\nAnswer: 12"), (vec![1, 2, 3], 0));
}

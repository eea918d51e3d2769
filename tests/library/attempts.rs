//! What each way of playing a board is worth.

use horseplay::board::Square;
use horseplay::formats::puzzle_of_link;
use horseplay::{Attempt, Grade, Help};

const TWO_WAYS: &str = "#board=8/8/8/8/3p4/6p1/8/7N";
const IMPOSSIBLE: &str = "#board=8/8/8/8/p5p1/8/3N4/8";
const SHIELD: &str = "#puzzle=chess2&board=8/3R4/8/2B5/8/1K6/8/S7";

const ALONE: Help = Help { hints: 0, retries: 0, saw_answer: false };
const HELPED: [Help; 3] =
    [Help { hints: 1, ..ALONE }, Help { retries: 1, ..ALONE }, Help { saw_answer: true, ..ALONE }];

/// `!` stands for checking the marks, or saying that it can't be done.
fn grade(link: &str, squares: &str, help: Help) -> Grade {
    let submitted = squares.ends_with('!');
    let squares = squares.split([' ', '!']).filter_map(Square::named).collect();
    Attempt { squares, submitted, help }.grade(&puzzle_of_link(link).unwrap())
}

#[test]
fn the_best_answer_has_three_stars_alone_and_two_with_any_help() {
    for (link, squares) in [(TWO_WAYS, "g3 e4 d2"), (TWO_WAYS, "g3 f1 d2"), (IMPOSSIBLE, "!"), (SHIELD, "b3!")] {
        assert_eq!(grade(link, squares, ALONE).stars(), 3, "{squares}");
        assert_eq!(HELPED.map(|help| grade(link, squares, help).stars()), [2; 3], "{squares}");
    }
}

#[test]
fn any_other_win_has_one_star() {
    assert_eq!([ALONE, HELPED[0]].map(|help| grade(TWO_WAYS, "g3 e2 c3 d1", help).stars()), [1; 2]);
    assert_eq!(grade(SHIELD, "b3!", Help { retries: 2, ..ALONE }).stars(), 1);
}

#[test]
fn nothing_else_is_a_win() {
    for (link, squares, expected) in [
        (TWO_WAYS, "", Grade::Untried),
        (TWO_WAYS, "g3 e4", Grade::Unfinished),
        (TWO_WAYS, "g3 d3", Grade::Unfinished),
        (TWO_WAYS, "f2 h3 g5", Grade::Lost),
        (TWO_WAYS, "!", Grade::Lost),
        (SHIELD, "b3", Grade::Unfinished),
        (SHIELD, "!", Grade::Lost),
        (SHIELD, "b3 c5!", Grade::Lost),
    ] {
        assert_eq!(grade(link, squares, ALONE), expected, "{squares}");
    }
}

//! Boards with known answers, from `tests/cases`.

use horseplay::board::{Board, Square};
use horseplay::{chess2, runner};

use crate::bridge::{game, spot, spot_set};

/// A table's rows below its header.
pub fn rows<const COLUMNS: usize>(table: &str) -> Vec<[&str; COLUMNS]> {
    let rows: Vec<_> =
        table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>().try_into().unwrap()).collect();
    assert!(!rows.is_empty());
    rows
}

fn checked_solution(board: &str, moves: &str) -> Option<runner::Solutions> {
    let position = runner::Position::try_from(&board.parse().unwrap()).unwrap();
    let solutions = position.solve();
    assert_eq!(position.fewest_moves(), moves.parse().ok(), "{board}");
    assert_eq!(solutions.as_ref().map(runner::Solutions::moves), moves.parse().ok(), "{board}");
    assert_eq!(position.conflict().is_some(), moves == "impossible", "{board}");
    if let Some(solutions) = &solutions {
        for index in [0, solutions.count() / 2, solutions.count() - 1] {
            let path: Vec<_> = solutions.path(index).unwrap().into_iter().map(spot).collect();
            assert!(path.len().to_string() == moves && game(&position).is_won_by(&path), "{board}, solution {index}");
        }
    }
    solutions
}

#[test]
fn runner_pawns() {
    for [board, moves, count] in rows(include_str!("../cases/runner.tsv")) {
        assert_eq!(checked_solution(board, moves).map_or(0, |all| all.count()).to_string(), count, "{board}");
    }
}

#[test]
fn the_costliest_boards() {
    for [board, moves] in rows(include_str!("../cases/slow.tsv")) {
        checked_solution(board, moves);
    }
}

#[test]
fn chess_2() {
    for [text, threatened] in rows(include_str!("../cases/chess2.tsv")) {
        let board: Board = text.parse().unwrap();
        let expected = spot_set(threatened.split_whitespace().map(|name| Square::named(name).unwrap()));
        assert_eq!(spot_set(chess2::Position::try_from(&board).unwrap().threatened()), expected, "{text}");
        assert_eq!(crate::bridge::grid(&board).threatened(), expected, "the plain rules, {text}");
        assert_eq!(board.to_string(), text);
    }
}

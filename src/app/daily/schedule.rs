//! Which board a date gets.
//!
//! The date seeds the generator. Short puzzles number only thousands, so chance alone would soon bring one back.
//! Instead every board belongs to one of 53 lots, the weeks draw from the lots in turn, and no two weekdays ask for the
//! same sort of board. None can then come twice within 53 weeks.

use crate::app::commons::Day;
use crate::board::{Board, Square};
use crate::{Kind, Level, Puzzle, Recipe};

use super::calendar::week_and_place;

const LOTS: i32 = 53;

/// The sort of board that a weekday asks for.
struct WeekdayBrief {
    level: Level,
    moves: u8,
    has_quiet_move: bool,
}

/// From Monday to Sunday.
const WEEK: [WeekdayBrief; 7] = [
    WeekdayBrief { level: Level::Easy, moves: 3, has_quiet_move: false },
    WeekdayBrief { level: Level::Easy, moves: 3, has_quiet_move: true },
    WeekdayBrief { level: Level::Medium, moves: 4, has_quiet_move: true },
    WeekdayBrief { level: Level::Medium, moves: 5, has_quiet_move: true },
    WeekdayBrief { level: Level::Hard, moves: 6, has_quiet_move: true },
    WeekdayBrief { level: Level::Hard, moves: 7, has_quiet_move: true },
    WeekdayBrief { level: Level::Hard, moves: 8, has_quiet_move: true },
];

pub const fn level(day: Day) -> Level {
    WEEK[week_and_place(day).1].level
}

pub fn puzzle(day: Day) -> Puzzle {
    let (week, place) = week_and_place(day);
    let WeekdayBrief { level, moves, has_quiet_move } = WEEK[place];
    let suits = |puzzle: &Puzzle| {
        let Puzzle::Runner(start) = puzzle else { return false };
        (start.pawns().len() < usize::from(moves)) == has_quiet_move && start.fewest_moves() == Some(moves)
    };
    let recipe = Recipe::classic(level);
    // A mirror image is as good a puzzle, and halves the wait for one of the right lot.
    let boards = recipe.puzzles(day.0 as u64).flat_map(|puzzle| [puzzle.board(), mirrored(&puzzle.board())]);
    let in_lot = boards.filter(|board| lot(board) == week.rem_euclid(LOTS));
    in_lot.filter_map(|board| Puzzle::new(Kind::Runner, &board).ok()).find(suits).expect("the supply is endless")
}

fn lot(board: &Board) -> i32 {
    board.pieces().iter().fold(0, |lot, (square, _)| (lot * 31 + square.index() as i32) % LOTS)
}

fn mirrored(board: &Board) -> Board {
    let mut image = Board::empty(board.size());
    for &(square, piece) in board.pieces() {
        image.put(Square::new(board.size().side() - 1 - square.file(), square.rank()), piece);
    }
    image
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use crate::Analysis;
    use crate::words::Words;

    use super::super::date;
    use crate::board::{Piece, Size};

    use super::*;

    const MONDAY_4_JANUARY_2027: i32 = 20_822;

    /// If this fails, a release would change the board in the middle of a day, and friends would compare different ones.
    #[test]
    fn pinned_dates_keep_their_boards() {
        let rows: Vec<_> = include_str!("../../../tests/cases/daily.tsv").lines().skip(1).collect();
        assert!(rows.len() >= WEEK.len());
        for row in rows {
            let day = Day(row.split('\t').next().unwrap().parse().unwrap());
            assert_eq!(format!("{}\t{}\t{}", day.0, Words::default().say(&date(day)), puzzle(day).board()), row);
        }
    }

    #[test]
    fn each_week_rises_and_no_board_comes_back_within_a_year() {
        let mut last_seen = HashMap::new();
        for (day, weekday) in (MONDAY_4_JANUARY_2027..).zip((0..7).cycle()).take(2 * 365) {
            let puzzle = puzzle(Day(day));
            let answer = Analysis::of(&puzzle);
            let Analysis::Wins(start, solutions) = &answer else { panic!("{puzzle:?}") };
            assert_eq!((start.size(), start.piece(), solutions.count()), (Size::Small, Piece::Knight, 1));
            assert_eq!(solutions.moves(), [3, 3, 4, 5, 6, 7, 8][weekday]);
            assert_eq!(answer.level(), Some(Level::ALL[[0, 0, 1, 1, 2, 2, 2][weekday]]));
            assert!(last_seen.insert(*start, day).is_none_or(|earlier| day - earlier > 366), "{day}");
        }
    }

    #[test]
    fn any_clock_gets_a_puzzle() {
        // A browser's dates reach this far each way.
        for day in [-100_000_000, -1, 0, 100_000_000] {
            assert!(matches!(Analysis::of(&puzzle(Day(day))), Analysis::Wins(..)));
        }
    }
}

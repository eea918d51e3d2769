use crate::app::commons::{Area, Memory};
use crate::board::{Board, Piece, Size, Square};
use crate::formats::{Link, Note, Sheet};
use crate::jobs::sets::longest_board;
use crate::{Kind, Level, Puzzle, Recipe};

use super::drafts::{Draft, Drafts};
use super::plan::Plan;
use super::room::{self, Room};

/// The longest board text that a recipe may give: its pieces each split a run of empty squares.
fn longest(recipe: Recipe) -> Puzzle {
    let (mut board, side) = (Board::empty(recipe.size), recipe.size.side());
    let squares = [1, 3].into_iter().flat_map(|file| (0..side).map(move |rank| Square::new(file, rank)));
    for (index, square) in squares.enumerate() {
        if board.to_string().len() < longest_board(recipe) {
            board.put(square, if index > 0 && recipe.kind == Kind::Runner { Piece::Pawn } else { Piece::Rook });
        }
    }
    assert_eq!(board.to_string().len(), longest_board(recipe));
    Puzzle::new(recipe.kind, &board).unwrap()
}

#[test]
fn whatever_the_form_offers_fits_in_a_link() {
    let own: Link = "#puzzle=chess2&board=8/3R4/8/2B5/8/1K6/8/S7".parse().unwrap();
    let note = Note { title: "é".repeat(120), text: "棋".repeat(300), shown_as: None };
    for (kind, size) in Kind::ALL.into_iter().flat_map(|kind| Size::ALL.map(|size| (kind, size))) {
        for (level, own_boards) in Level::ALL.into_iter().flat_map(|level| [(level, 0), (level, 5)]) {
            let recipe = Recipe { kind, size, level, hunter: Piece::Rook };
            let mut plan = Plan::of(&Sheet::default());
            (0..own_boards).for_each(|_| plan.add(own.puzzle().cloned(), note.clone()));
            let fits = |plan: &Plan| {
                let version: Vec<_> =
                    plan.places.iter().map(|place| place.own.clone().unwrap_or_else(|| longest(recipe))).collect();
                room::fits(&plan.sheet(vec![version; plan.versions].concat(), level))
            };
            plan.set_versions(Sheet::MOST_VERSIONS);
            plan.set_count(Room::of(&plan, recipe).most_puzzles());
            assert!(fits(&plan) && plan.places.len() >= 8, "{recipe:?}");
            plan.set_count(Sheet::MOST_PUZZLES);
            plan.set_versions(Room::of(&plan, recipe).most_versions());
            assert!(fits(&plan) && plan.versions >= 20, "{recipe:?}");
        }
    }
}

fn draft(title: &str, board: &str) -> Draft {
    Draft::of(&format!("#boards=1&page=worksheet&title={title}&board=8/8/8/8/8/8/8/{board}").parse().unwrap()).unwrap()
}

#[test]
fn a_title_outlasts_undo_within_its_set_and_stays_out_of_others() {
    let (mut drafts, mut memory) = (Drafts::default(), Memory::default());
    drafts.open(draft("Monday", "Np6"));
    drafts.open(draft("Tuesday", "N1p5"));
    drafts.change(draft("", "N2p4").sheet);
    drafts.remember(&mut memory);
    let mut drafts = Drafts::recall(&memory);
    drafts.set_title("Friday");
    for title in ["Friday", "Monday"] {
        drafts.history.undo();
        assert_eq!(drafts.now().title, title);
    }
}

#[test]
fn a_history_without_numbers_is_one_set() {
    let stored = format!("{} {}", draft("Monday", "Np6").link(), draft("Monday", "N1p5").link());
    let mut drafts = Drafts::recall(&Memory::new([(Area::Tab, "worksheet".into(), stored)], false));
    drafts.set_title("Friday");
    drafts.history.undo();
    assert_eq!(drafts.now().link(), draft("Friday", "Np6").link());
}

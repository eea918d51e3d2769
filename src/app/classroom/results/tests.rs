use std::rc::Rc;

use crate::app::commons::{Area, Commons, Memory, Site, WallClock};
use crate::board::Square;
use crate::formats::hand_in::{HandIn, PupilName, Referee};
use crate::formats::{Sheet, puzzle_of_link};
use crate::words::Words;
use crate::{Attempt, Puzzle};

use super::gradebook::Entry;
use super::sorting::{KnownSet, into_tables};
use super::spreadsheet::{as_text, csv};
use super::table::{Boards, Provenance, RowOrder, Table};
use super::{Results, kept};

/// Won by d1 c3 a2, by d1, and by h1.
const A: &str = "8/8/8/8/p7/8/5N2/3p4";
const B: &str = "8/8/8/8/8/8/5N2/3p4";
const C: &str = "8/8/8/8/8/8/5N2/7p";

fn puzzle(board: &str) -> Puzzle {
    puzzle_of_link(&format!("#board={board}")).unwrap()
}

fn entry(name: &str, title: &str, work: &[(&str, &str)]) -> Rc<Entry> {
    let attempt =
        |moves: &str| Attempt { squares: moves.split(' ').filter_map(Square::named).collect(), ..Attempt::default() };
    let work = work.iter().map(|&(board, moves)| (puzzle(board), attempt(moves))).collect();
    let code = HandIn::new(PupilName::new(name).unwrap(), title, work).unwrap().code();
    Entry::new(&code.into(), 0, &mut Referee::default()).unwrap()
}

fn set(title: &str, versions: &[&str]) -> KnownSet {
    let puzzles = versions.iter().copied().map(puzzle).collect();
    (title.into(), Sheet { puzzles, versions: versions.len(), ..Sheet::default() })
}

/// Each pupil has one board, which they have not tried.
fn sorted(pupils: &[(&str, &str, &str)], sets: &[KnownSet]) -> Vec<(Provenance, Vec<(String, Boards)>)> {
    let entries: Vec<_> = pupils.iter().map(|&(name, title, board)| entry(name, title, &[(board, "")])).collect();
    let rows = |table: &Table| table.rows.iter().map(|row| (row.entry.name().into(), row.boards)).collect();
    into_tables(entries.iter(), sets).iter().map(|table| (table.heading.provenance, rows(table))).collect()
}

#[test]
fn a_known_set_tells_its_versions_from_other_boards() {
    let pupils = [("Al", "W3", A), ("Bo", "W3", B), ("Cy", "W3", C), ("Di", "W4", C), ("Ed", "", B)];
    let own =
        vec![("Al".into(), Boards::Version(0)), ("Bo".into(), Boards::Version(1)), ("Ed".into(), Boards::Version(1))];
    assert_eq!(
        sorted(&pupils, &[set("W3", &[A, B])]),
        [
            (Provenance::OwnSet, own),
            (Provenance::Stray, vec![("Cy".into(), Boards::Common)]),
            (Provenance::Unknown, vec![("Di".into(), Boards::Common)]),
        ]
    );
}

#[test]
fn without_the_set_boards_that_differ_are_marked() {
    // A sheet that the teacher never named says nothing of hand-ins that have no title either.
    let marks = |pupils| sorted(pupils, &[set("", &[C])]).remove(0).1.into_iter().map(|row| row.1).collect::<Vec<_>>();
    assert_eq!(marks(&[("Al", "", A), ("Bo", "", B)]), [Boards::Group(0), Boards::Group(1)]);
    assert_eq!(
        marks(&[("Al", "", B), ("Bo", "", A), ("Cy", "", A)]),
        [Boards::UnlikeMost, Boards::Common, Boards::Common]
    );
}

#[test]
fn a_puzzle_that_nobody_tried_is_not_the_hardest() {
    let entries = [entry("Al", "", &[(A, "h1"), (B, "d1"), (C, "")])];
    assert_eq!(into_tables(entries.iter(), &[])[0].hardest(), [0]);
}

#[test]
fn the_best_under_a_name_counts_in_whatever_order_they_came() {
    let mut entries = [
        entry("zoë", "", &[(A, "d1"), (B, "d1")]),
        entry("Al", "", &[(A, "h1"), (B, "d1")]),
        entry("ZOE\u{308}", "", &[(A, "d1 c3 a2"), (B, "d1")]),
        entry("Bo", "", &[(A, "a1"), (B, "")]),
    ];
    for _ in 0..entries.len() {
        entries.rotate_left(1);
        let table = into_tables(entries.iter(), &[]).remove(0);
        assert_eq!((table.pupils(), table.solvers_of(0), table.solvers_of(1), table.hardest()), (3, 1, 2, vec![0]));
        let lines = [
            r#""Name","Puzzle 1","Puzzle 2","Stars","Solved","Hints","Extra tries","Notes""#,
            "\"ZOE\u{308}\",3,3,6,2,0,0,\"\"",
            r#""zoë",0,3,3,1,0,0,"Second hand-in, not counted""#,
            r#""Al",0,3,3,1,0,0,"""#,
            r#""Bo",0,"",0,0,0,0,"Puzzle 1 is against the rules""#,
        ];
        let file = String::from_utf8(csv(&table, RowOrder::Stars, Words::default())).unwrap();
        assert_eq!(file, format!("\u{feff}{}\r\n", lines.join("\r\n")));
    }
}

#[test]
fn a_name_is_never_a_value_to_a_spreadsheet() {
    for name in
        ["=1+1", "+55 11", "-2", "@SUM(A1)", "＝1", "007", "1e5", "3/4", "May 5", "set-24", "R$ 5", "True", "#N/A"]
    {
        assert_eq!(as_text(name), format!("'{name}"));
    }
    for name in ["Zoë", "May", "Pupil 3", "Marcos 2", "O'Neil", "李明", "Ana;=1+1"] {
        assert_eq!(as_text(name), name);
    }
}

#[test]
fn deleting_makes_room_for_what_storage_refused() {
    let mut commons = Commons::new(Site::default(), Memory::default());
    let [al, bo] = ["Al", "Bo"].map(|name| entry(name, "", &[(A, "")]).code.clone());
    assert_eq!([&al, &bo, &al].map(|code| kept::add(code, WallClock(7), &mut commons.memory)), [true, true, false]);
    commons.memory.was_refused(Area::Lasting, format!("hand-in.{bo}"));
    assert_eq!(kept::unsaved(&commons.memory).collect::<Vec<_>>(), [&*bo]);

    let removed = kept::remove(&[al], &mut commons.memory);
    assert_eq!((kept::codes(&commons.memory).count(), kept::unsaved(&commons.memory).count()), (1, 0));
    kept::put_back(removed, &mut commons.memory);
    assert_eq!(Results::default().table(&commons.memory).unwrap().pupils(), 2);
}

use crate::app::board::messages::{Build, Map};
use crate::app::commons::WorkerEvent;
use crate::app::examples::EXAMPLES;
use crate::app::frame::{Input, Msg};
use crate::app::route::Tab as HeaderTab;
use crate::app::{board, worksheet};
use crate::board::{Size, Square};
use crate::formats::{Link, Mode, View};
use crate::runner::WhatIf;

use super::reader::{in_build, on_board, on_worksheet, tap};
use super::tab::Tab;

const SAMPLE: &str = "#board=8/8/8/8/p7/8/5N2/3p4";

#[test]
fn a_job_that_nobody_waits_for_ends() {
    let ways_to_leave = [on_worksheet(worksheet::Msg::Undo), Msg::Go(HeaderTab::Contest), Msg::CancelWork];
    for leave in ways_to_leave {
        let mut tab = Tab::open("#page=worksheet");
        assert!(tab.job.is_some());
        tab.act(leave);
        assert!(tab.job.is_none() && !tab.html().contains("<progress"));
    }
}

#[test]
fn an_edit_replaces_the_job_for_the_old_board() {
    let mut tab = Tab::open(SAMPLE);
    tab.act(in_build(Build::Resize(Size::Large)));
    tab.act(in_build(Build::ShowMap(Some(Map::WhatIf(WhatIf::PawnAdded)))));
    let for_old_board = tab.job.clone().unwrap().request;
    tab.act(tap(Square::named("h8").unwrap()));
    assert_ne!(tab.job.clone().unwrap().request, for_old_board);
    tab.finish_jobs();
    assert!(tab.html().contains("c4, empty, Impossible"));
}

#[test]
fn a_failed_job_is_said_once_and_can_be_tried_again() {
    let mut tab = Tab::open("#page=worksheet");
    tab.job = None;
    tab.handle(Input::Event(Msg::Worker(WorkerEvent::Failed)));
    assert_eq!(tab.html().matches(r#"role="alert""#).count(), 1);
    assert!(tab.job.is_none() && !tab.html().contains("<progress"));
    tab.act(Msg::RetryWork);
    tab.finish_jobs();
    assert_eq!(tab.address().matches("&board=").count(), 6);
    assert!(!tab.html().contains(r#"role="alert""#));
}

#[test]
fn a_hunter_that_falls_off_a_board_full_of_pawns_takes_the_nearest_place() {
    let mut tab = Tab::open(&format!("#board=15N/{}{}", "16/".repeat(7), ["pppppppp8"; 8].join("/")));
    tab.act(in_build(Build::Resize(Size::Small)));
    assert!(tab.address().contains("board=pppppppN/pppppppp/"));
}

#[test]
fn a_clicker_follows_the_hints_to_a_best_result_in_every_example() {
    for example in EXAMPLES {
        let view = View { mode: Mode::Play, present: true, ..View::default() };
        let mut tab = Tab::open(&Link { view, ..Link::to(example.puzzle(), Mode::Play) }.to_string());
        // Three hints and then the move, for at most 16 moves.
        (0..4 * 17).for_each(|_| tab.act(on_board(board::Msg::Clicker { forwards: true })));
        let html = tab.html();
        assert!(html.contains(r#"data-outcome="won""#) && !html.contains("It can be done in"), "{example:?}");
    }
}

#[test]
fn a_lesson_leaves_the_readers_own_board_and_worksheet_alone() {
    let mut tab = Tab::open("#page=worksheet");
    tab.finish_jobs();
    let sheet = tab.address().to_owned();
    tab.follow(SAMPLE);
    let board = tab.address().to_owned();
    tab.follow("#boards=1&page=worksheet&open=1&mode=play&board=8/8/8/8/8/1p6/8/N7");
    tab.reload();
    tab.act(Msg::Go(HeaderTab::Worksheets));
    assert_eq!(tab.address(), sheet);
    tab.act(Msg::Go(HeaderTab::Puzzle(crate::Kind::Runner)));
    assert_eq!(tab.address(), board);
}

#[test]
fn a_board_that_is_added_while_puzzles_are_being_made_stays_if_they_never_come() {
    let mut tab = Tab::open("#page=worksheet");
    tab.act(on_worksheet(worksheet::Msg::AddEditorsBoard));
    let mut waited = Tab::open("#page=worksheet");
    waited.act(on_worksheet(worksheet::Msg::AddEditorsBoard));
    waited.finish_jobs();
    assert!(waited.address().starts_with("#boards=7&"));
    tab.act(Msg::CancelWork);
    assert!(tab.address().starts_with("#boards=1&") && tab.address().contains("&own=1&"));
}

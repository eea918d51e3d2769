use crate::app::board;
use crate::app::board::messages::{Answer, Build, Map, Turn};
use crate::app::classroom::worksheet;
use crate::app::commons::WorkerEvent;
use crate::app::examples::EXAMPLES;
use crate::app::frame::{DialogMsg, Input, Msg, Opener};
use crate::app::route::Tab as HeaderTab;
use crate::app::widgets::Typing;
use crate::app::widgets::board::Gesture;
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
    tab.act(Msg::Go(HeaderTab::Classroom));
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

const HOMEWORK: &str = "#boards=2&page=worksheet&board=8/8/8/8/8/1p6/8/N7&board=8/8/8/8/p7/8/5N2/3p4";

fn shows_answer(tab: &Tab) -> bool {
    tab.html().contains("data-answer")
}

fn tap_on(tab: &mut Tab, square: &str) {
    tab.act(tap(Square::named(square).unwrap()));
}

#[test]
fn edits_keep_an_answer_hidden_until_reveal_and_answer_from_then_on() {
    let mut tab = Tab::open(&SAMPLE.replace('#', "#answer=hidden&"));
    tap_on(&mut tab, "h7");
    tab.reload();
    assert!(!shows_answer(&tab));
    tab.act(in_build(Build::Reveal));
    for square in ["h7", "c6"] {
        tap_on(&mut tab, square);
        assert!(shows_answer(&tab));
    }
}

#[test]
fn a_secret_spreads_neither_by_undo_nor_through_a_cleared_board() {
    for leave in [Build::Undo, Build::Clear] {
        let mut tab = Tab::open(SAMPLE);
        tab.follow("#answer=hidden&board=8/8/8/8/1p6/4p3/8/7N");
        tab.act(in_build(leave));
        assert!(!tab.address().contains("hidden"));
    }
}

#[test]
fn retyping_a_board_does_not_ask_for_its_answer() {
    let mut tab = Tab::open(&SAMPLE.replace('#', "#answer=hidden&"));
    tab.act(in_build(Build::Typing(Typing::Changed("8/7p/8/8/p7/8/5N2/3p4".into()))));
    tab.act(in_build(Build::Typing(Typing::Enter)));
    assert!(tab.address().contains("7p") && !shows_answer(&tab));
}

#[test]
fn presenting_hides_a_whole_set_and_the_key_of_a_pasted_one() {
    let mut tab = Tab::open(&format!("{HOMEWORK}&open=1"));
    for message in [board::Msg::Present(true), board::Msg::Present(false), board::Msg::Turn(Turn::Forwards)] {
        tab.act(on_board(message));
    }
    assert!(tab.address().contains("open=2") && !shows_answer(&tab));
    let mut tab = Tab::open("#present=1&board=8/8/8/8/1p6/4p3/8/7N");
    tab.act(on_board(board::Msg::Paste(HOMEWORK.into())));
    assert!(tab.puzzle().is_none() && !tab.html().contains("page key"));
}

#[test]
fn a_homework_that_is_solved_has_its_key() {
    let mut tab = Tab::open(&format!("{HOMEWORK}&open=1&mode=play"));
    tap_on(&mut tab, "b3");
    tab.act(on_board(board::Msg::Turn(Turn::Forwards)));
    ["d1", "c3", "a2"].into_iter().for_each(|square| tap_on(&mut tab, square));
    tab.act(Msg::Go(HeaderTab::Classroom));
    assert!(tab.html().contains("page key"));
}

#[test]
fn without_a_worksheet_of_ones_own_the_page_opens_on_the_latest_lesson() {
    let mut tab = Tab::open("#boards=1&page=worksheet&open=1&board=8/8/8/8/1p6/4p3/8/7N");
    tab.follow(&format!("{HOMEWORK}&open=1"));
    tab.act(Msg::Go(HeaderTab::Classroom));
    assert!(tab.address().starts_with("#boards=2&"));
}

#[test]
fn a_new_puzzle_is_given_up_for_a_dialog_or_a_presentation() {
    for turn_away in [Msg::Dialog(DialogMsg::Open(Opener::Share)), on_board(board::Msg::Present(true))] {
        let mut tab = Tab::open(SAMPLE);
        tab.act(in_build(Build::New));
        assert!(tab.job.is_some());
        tab.act(turn_away);
        assert!(tab.job.is_none());
    }
}

#[test]
fn a_worksheet_without_its_codes_says_so_and_can_fetch_them() {
    let mut tab = Tab::open(HOMEWORK);
    tab.act(Msg::CancelWork);
    assert!(tab.html().contains("without QR codes"));
    tab.act(on_worksheet(worksheet::Msg::RetryCodes));
    tab.finish_jobs();
    assert!(!tab.html().contains("without QR codes"));
}

#[test]
fn a_fingers_first_tap_on_a_chess2_piece_edits_nothing() {
    let king = Square::named("d1").unwrap();
    for view in ["", "present=1&"] {
        let mut tab = Tab::open(&format!("#puzzle=chess2&{view}board=8/8/8/8/8/8/8/R2K4"));
        tab.act(in_build(Build::Answer(Answer::Point(Some(king)))));
        for is_edited in [false, true] {
            tab.act(on_board(board::Msg::Gesture(Gesture::Tap { square: king, by_finger: true })));
            assert_eq!(tab.address().contains("R2K4"), !is_edited);
        }
    }
}

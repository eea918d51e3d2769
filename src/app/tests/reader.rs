//! What a reader can do, sensible or not.

use crate::app::board::messages::{Activity, Answer, Build, Map, Play, Player, Present, Tool, Turn, in_explain};
use crate::app::classroom::worksheet;
use crate::app::commons::{Focus, Key, Press, WorkerEvent};
use crate::app::frame::{DialogMsg, Input, Msg, Opener};
use crate::app::route::{self, Tab as HeaderTab};
use crate::app::widgets::board::Gesture;
use crate::app::{board, contest, examples};
use crate::board::{Piece, Size, Square};
use crate::formats::{Link, Mode};
use crate::jobs::contest::Side;
use crate::{Kind, Level, Puzzle, Recipe};

use super::tab::Tab;

/// Picks something to do from a list, and then how to do it.
pub type Choice = (usize, usize);

pub fn on_board(message: board::Msg) -> Msg {
    Msg::Screen(route::Msg::Board(message))
}

pub fn in_build(message: Build) -> Msg {
    on_board(board::Msg::Activity(Activity::Build(message)))
}

pub fn in_play(message: Play) -> Msg {
    on_board(board::Msg::Activity(Activity::Play(message)))
}

pub fn on_worksheet(message: worksheet::Msg) -> Msg {
    Msg::Screen(route::Msg::worksheet(message))
}

pub fn tap(square: Square) -> Msg {
    on_board(board::Msg::Gesture(Gesture::Tap { square, by_finger: false }))
}

fn pick<T: Clone>(items: &[T], choice: usize) -> T {
    items[choice % items.len()].clone()
}

fn key(tab: &Tab, key: Key) -> Option<Msg> {
    tab.app.key(Press { key, focus: Focus::Page })
}

/// Everything that can be done on the board screen without asking for an answer. A message for a mode that is not on
/// screen is fair too, since a view can lag behind.
pub fn on_the_board(tab: &Tab, choice: usize) -> Vec<Msg> {
    let Some(puzzle) = tab.puzzle() else { return Vec::new() };
    let squares: Vec<_> = puzzle.size().squares().collect();
    let pieces: Vec<_> = puzzle.board().occupied().chain([squares[0]]).collect();
    let moves: Vec<_> =
        if let Puzzle::Runner(start) = puzzle { start.moves().chain([squares[0]]).collect() } else { pieces.clone() };
    let (square, piece, figure) = (pick(&squares, choice), pick(&pieces, choice / 3), pick(&Piece::FIGURES, choice));
    let mode = pick(&[Mode::Build, Mode::Play, Mode::Explain], choice);
    let gesture = |gesture| on_board(board::Msg::Gesture(gesture));
    let mut all = vec![
        tap(square),
        tap(pick(&moves, choice)),
        gesture(Gesture::Tap { square: piece, by_finger: true }),
        gesture(Gesture::Carry { from: piece, to: Some(square).filter(|_| !choice.is_multiple_of(3)) }),
        gesture(Gesture::FromPalette(figure, square)),
        gesture(Gesture::Remove(piece)),
        gesture(Gesture::Point(Some(piece))),
        gesture(Gesture::Draw(piece, square)),
        in_build(Build::Pick(Tool::Piece(figure))),
        in_build(Build::Resize(pick(&Size::ALL, choice))),
        in_build(Build::ShowMap(Some(pick(Map::all(puzzle.kind()), choice)))),
        in_build(Build::Answer(Answer::Player(pick(&[Player::Run, Player::Next, Player::To(choice)], choice)))),
        in_build(pick(
            &[Build::Undo, Build::Undo, Build::Redo, Build::Clear, Build::EditCopy, Build::Examples],
            choice,
        )),
        in_play(pick(&[Play::Undo, Play::Restart, Play::Rewind, Play::GiveUp], choice)),
        in_play(Play::Next),
        on_board(board::Msg::ChooseMode(mode)),
        on_board(board::Msg::ChooseMode(mode)),
        on_board(board::Msg::Activity(Activity::Explain(in_explain(choice, false)))),
        on_board(board::Msg::Turn(pick(&[Turn::Forwards, Turn::Back, Turn::Onwards, Turn::Summary], choice))),
        on_board(board::Msg::Present(choice.is_multiple_of(2))),
        on_board(board::Msg::Presentation(pick(&[Present::Pen, Present::Undo, Present::Wipe], choice))),
        on_board(pick(&[board::Msg::QrCode, board::Msg::Zoom], choice)),
    ];
    all.extend(key(tab, pick(&[Key::Escape, Key::Undo, Key::Redo, Key::Letter(']'), Key::Letter('f')], choice)));
    all
}

/// The ways round the app, and what its other pages offer, short of asking for an answer.
pub fn elsewhere(choice: usize) -> Vec<Msg> {
    let example = &examples::EXAMPLES[choice % examples::EXAMPLES.len()];
    let recipe =
        Recipe { kind: pick(&Kind::ALL, choice), size: Size::Small, level: Level::Easy, hunter: Piece::Knight };
    let on_contest = |message| Msg::Screen(route::Msg::contest(message));
    use worksheet::Msg::{AddEditorsBoard, Preview, Redo, Remove, Replace, SetCount, SetRecipe, SetVersions, Undo};
    vec![
        Msg::Go(pick(&HeaderTab::all().collect::<Vec<_>>(), choice)),
        Msg::Go(pick(&[HeaderTab::Classroom, HeaderTab::Puzzle(Kind::Runner)], choice)),
        Msg::Dialog(DialogMsg::Example(Box::new(Link::to(
            example.puzzle(),
            pick(&[Mode::Build, Mode::Explain], choice),
        )))),
        Msg::Dialog(pick(&[DialogMsg::Open(Opener::Share), DialogMsg::Open(Opener::Keys), DialogMsg::Close], choice)),
        Msg::LeftFullscreen,
        pick(&[Msg::CancelWork, Msg::RetryWork], choice),
        on_worksheet(AddEditorsBoard),
        on_worksheet(pick(
            &[SetRecipe(recipe), SetCount(choice % 4), SetVersions(1 + choice % 3), Preview(choice % 3)],
            choice / 4,
        )),
        on_worksheet(pick(&[Replace(choice % 4), Remove(choice % 4), Undo, Redo], choice / 4)),
        on_worksheet(pick(&[worksheet::Msg::Present, worksheet::Msg::Play], choice)),
        on_contest(contest::Msg::Set(
            Side::Input,
            contest::Content::Typed(pick(&["1 1 11\n1 99", "1 1 Q 1 1", ""], choice).into()),
        )),
    ]
}

/// The ways to ask for an answer, or for a part of one.
pub fn asking(tab: &Tab, choice: usize) -> Vec<Msg> {
    let mut all = vec![
        Msg::Dialog(DialogMsg::Yes),
        in_build(Build::Reveal),
        on_board(board::Msg::Activity(Activity::Explain(in_explain(choice, true)))),
        in_play(pick(&[Play::Hint, Play::Hint, Play::Submit, Play::ShowSolution], choice)),
        on_board(board::Msg::Clicker { forwards: !choice.is_multiple_of(4) }),
    ];
    all.extend(key(
        tab,
        pick(&[Key::Right, Key::Left, Key::End, Key::ShiftRight, Key::Space, Key::Letter('r')], choice),
    ));
    all
}

/// Sends one of the messages, or does one of the things that a browser does.
pub fn play(tab: &mut Tab, mut messages: Vec<Msg>, (which, choice): Choice) {
    match which % (messages.len() + 8) {
        0 => tab.reload(),
        1 => tab.go(-1),
        2 => tab.go(pick(&[-2, 1], choice)),
        3 => tab.wait(),
        4 if tab.job.take().is_some() => tab.handle(Input::Event(Msg::Worker(WorkerEvent::Failed))),
        4..8 => tab.finish_jobs(),
        index => tab.act(messages.swap_remove(index - 8)),
    }
}

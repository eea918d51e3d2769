use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::app::scenes;
use crate::board::Size;
use crate::formats::Link;
use crate::jobs::{Job, Reply};
use crate::picture::Theme;
use crate::runner::WhatIf;

use super::*;

const SAMPLE: &str = "8/8/8/8/p7/8/5N2/3p4";

fn opened(fragment: &str) -> State {
    let mut state = State::new(Surroundings::default(), Settings::default());
    state.apply(Action::Arrive(fragment.into()));
    state
}

/// Applies an action, standing in for the worker where puzzles are wanted.
fn act(state: &mut State, action: Action) {
    for effect in state.apply(action) {
        let (job, recipe, seed, count) = match effect {
            Effect::Work(job @ Job::Worksheet { recipe, seed, count }) => (job, recipe, seed, count),
            Effect::Work(job @ Job::NewPuzzle { recipe, seed }) => (job, recipe, seed, 1),
            _ => continue,
        };
        state
            .receive(&job, Reply::Puzzles(Recipe { level: Level::Easy, ..recipe }.puzzles(seed).take(count).collect()));
    }
}

fn square(name: &str) -> Square {
    Square::named(name).unwrap()
}

#[test]
fn a_late_map_for_an_old_board_is_dropped() {
    let mut state = opened(&format!("board={SAMPLE}"));
    state.apply(Action::Resize(Size::Large));
    let effects = state.apply(Action::SetOverlay(Some(Overlay::WhatIf(WhatIf::PawnAdded))));
    let [Effect::Work(old_job)] = &effects[..] else { panic!("{effects:?}") };
    state.apply(Action::Click(square("c4")));
    state.receive(old_job, Reply::Map(Vec::new()));
    assert!(state.finding().is_none());
}

#[test]
fn a_hunter_that_falls_off_a_board_full_of_pawns_takes_the_nearest_place() {
    let mut state = opened(&format!("board=15N/{}{}", "16/".repeat(7), ["pppppppp8"; 8].join("/")));
    state.apply(Action::Resize(Size::Small));
    assert_eq!(state.hunter(), Some((square("h8"), Piece::Knight)));
}

#[test]
fn an_edit_in_a_lesson_changes_the_worksheet_and_not_the_readers_board() {
    let mut state = opened(&format!("board={SAMPLE}"));
    act(&mut state, Action::Arrive("boards=1&page=worksheet&open=1&board=8/8/8/8/8/8/8/N7".into()));
    act(&mut state, Action::Click(square("b3")));
    assert_eq!(state.worksheet.sheet().puzzles[0].board().to_string(), "8/8/8/8/8/1p6/8/N7");
    act(&mut state, Action::ShowPuzzle(Kind::Runner));
    assert_eq!(state.puzzle().board().to_string(), SAMPLE);
}

#[test]
fn following_the_hints_wins_every_example_in_the_fewest_moves() {
    for example in EXAMPLES {
        let mut state = opened(&Link::to(example.puzzle(), Mode::Play).to_string());
        state.apply(Action::Present(true));
        // Three hints and then the move, for at most 16 moves.
        for _ in 0..4 * 17 {
            state.apply(Action::Step(Motion::Next));
        }
        assert_eq!(state.standing(), Standing::Won, "{example:?}");
        if let Answer::Wins(_, solutions) = &*state.answer() {
            assert_eq!(state.attempt.squares.len(), usize::from(solutions.moves()), "{example:?}");
        }
    }
}

/// Anything that a reader could do, sensible or not.
fn any_action() -> impl proptest::strategy::Strategy<Value = (usize, usize)> {
    (0..1000usize, 0..1000usize)
}

fn action(state: &State, (which, choice): (usize, usize)) -> Action {
    let squares: Vec<_> = state.puzzle().size().squares().collect();
    let moves: Vec<_> = state.game().map(|(now, _)| now.moves().collect()).unwrap_or_default();
    let (square, kind) = (squares[choice % squares.len()], Kind::ALL[choice % 2]);
    let mode = [Mode::Build, Mode::Play, Mode::Explain][choice % 3];
    let motions = [
        Motion::Next,
        Motion::Next,
        Motion::Previous,
        Motion::NextChapter,
        Motion::PreviousChapter,
        Motion::To(choice),
    ];
    let change = Action::Worksheet;
    let lesson = choice.checked_rem(state.worksheet.sheet().puzzles.len());
    let mut actions = vec![
        Action::Click(square),
        Action::Click(moves.get(choice % moves.len().max(1)).copied().unwrap_or(square)),
        state.grab_at(square).map_or(Action::Steer(square), Action::Grab),
        Action::Grab(Grab::FromPalette(Piece::FIGURES[choice % 8])),
        Action::Drop(Some(square).filter(|_| choice % 3 > 0)),
        Action::PieceKey(Piece::FIGURES[choice % 8]),
        Action::Pick(Tool::Piece(Piece::Pawn)),
        Action::Remove(square),
        Action::Point(Some(square)),
        Action::Resize(Size::ALL[choice % 2]),
        Action::ShowPuzzle(kind),
        Action::ShowScreen([Screen::Worksheet, Screen::Contest][choice % 2]),
        Action::SetMode(mode),
        Action::SetMode(mode),
        Action::OpenExample(&EXAMPLES[choice % EXAMPLES.len()]),
        lesson.map_or(Action::New, |index| Action::OpenLesson(index, mode)),
        Action::Step(motions[choice % motions.len()]),
        Action::Step(motions[choice % motions.len()]),
        Action::PageSolutions { forwards: choice % 2 == 0 },
        Action::SetOverlay(Some(Overlay::ALL[choice % 3])),
        Action::SetStrategy(crate::runner::explain::Strategy::ALL[choice % 3]),
        Action::Present(choice % 2 == 0),
        Action::Dialog(Some(Dialog::Share)),
        change(WorksheetAction::SetCount(choice % 4)),
        change(WorksheetAction::SetVersions(1 + choice % 3)),
        change(WorksheetAction::Preview(choice % 3)),
        change(WorksheetAction::Replace(choice % 4)),
        change(WorksheetAction::Remove(choice % 4)),
        change(WorksheetAction::AddCurrentBoard),
        change(WorksheetAction::Undo),
    ];
    use Action::{Clear, Confirm, GiveUp, Hint, New, Pen, Redo, Restart, Reveal, Rewind, Run, Submit, Tick, Undo};
    actions.extend([Undo, Redo, Clear, New, Run, Tick, Confirm, Reveal, Pen]);
    if state.mode() == Mode::Play {
        actions.extend([Hint, Submit, GiveUp, Restart, Rewind]);
    }
    // The worksheet's controls are only on its own page.
    actions.retain(|action| !matches!(action, Action::Worksheet(_)) || state.screen == Screen::Worksheet);
    actions.swap_remove(which % actions.len())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_the_reader_does_the_page_can_be_drawn_and_its_link_opens_it(
        example in select(Vec::from_iter(EXAMPLES)),
        choices in prop::collection::vec(any_action(), 80),
    ) {
        let mut state = opened(&Link::to(example.puzzle(), Mode::Build).to_string());
        for choice in choices {
            let action = action(&state, choice);
            act(&mut state, action);
            prop_assert!(scenes::current(&state).diagram(Theme::Colour).ends_with("</svg>"));
            prop_assert!(!state.words().say(&state.story().headline).is_empty());
            prop_assert!(state.puzzle().size().contains(state.cursor));
            prop_assert!(state.shared_url().parse::<Link>().is_ok());
            let link = state.link();
            prop_assert_eq!(&link.to_string().parse::<Link>()?, &link);
            if state.screen == Screen::Board {
                prop_assert_eq!(link.puzzle(), Some(state.puzzle()));
            }
        }
    }
}

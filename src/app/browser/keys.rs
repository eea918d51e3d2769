//! Keys to actions. `views/dialogs/keys.rs` lists them for the reader.

use web_sys::KeyboardEvent;

use crate::app::state::{Action, Dialog, Motion, Player, Screen, State, Tool, WorksheetAction};
use crate::board::{Piece, Square};
use crate::formats::Mode;

use super::{closest, focus, square_of};

pub fn press(event: &KeyboardEvent, state: &State) -> Option<Action> {
    let key = event.key();
    let typing = closest(event, "textarea, select, input:not([type=range], [type=checkbox], [type=radio])").is_some();
    if typing || event.alt_key() {
        return None;
    }
    let letter = key.to_ascii_lowercase().parse::<char>().ok();
    if event.ctrl_key() || event.meta_key() {
        return command(letter?, event.shift_key(), state).filter(|_| state.dialog.is_none());
    }
    let letter = letter.filter(|_| state.settings.letter_keys);
    if let Some(dialog) = &state.dialog {
        return (matches!(dialog, Dialog::QrCode) && letter == Some('q')).then_some(Action::Dialog(None));
    }
    if letter == Some('?') {
        return Some(Action::Dialog(Some(Dialog::Keys)));
    }
    if key == "Escape" {
        return escape(state);
    }
    if state.screen != Screen::Board {
        return None;
    }
    let own = match square_of(event) {
        Some(square) => on_board(&key, square, state),
        None => beside_board(&key, event, state),
    };
    own.or_else(|| clicker(&key, state)).or_else(|| shortcut(letter?, state))
}

fn command(letter: char, shift: bool, state: &State) -> Option<Action> {
    let (undo, redo) = match state.screen {
        Screen::Board => (Action::Undo, Action::Redo),
        Screen::Worksheet => (Action::Worksheet(WorksheetAction::Undo), Action::Worksheet(WorksheetAction::Redo)),
        Screen::Contest => return None,
    };
    match (letter, shift) {
        ('z', false) => Some(undo),
        ('z', true) | ('y', _) => Some(redo),
        _ => None,
    }
}

fn escape(state: &State) -> Option<Action> {
    Some(match state {
        State { grabbed: Some(_), .. } => Action::Release,
        State { presentation: Some(_), problem: None, .. } => Action::Present(false),
        _ => Action::Dismiss,
    })
}

fn on_board(key: &str, square: Square, state: &State) -> Option<Action> {
    let size = state.puzzle().size();
    let step = |step| square.offset(step, size).unwrap_or(square);
    let to = match key {
        "ArrowUp" => step((0, 1)),
        "ArrowDown" => step((0, -1)),
        "ArrowLeft" => step((-1, 0)),
        "ArrowRight" => step((1, 0)),
        "Home" => Square::new(0, square.rank()),
        "End" => Square::new(size.side() - 1, square.rank()),
        "Enter" | " " => return Some(Action::Click(square)),
        "Delete" | "Backspace" => return Some(Action::Remove(square)),
        "m" | "M" if state.grabbed.is_some() => return Some(Action::Drop(Some(square))),
        "m" | "M" => return state.grab_at(square).map(Action::Grab),
        _ => return None,
    };
    focus::move_to(to);
    Some(Action::Steer(to))
}

/// Keys that step, except where the focused control has a use for them.
fn beside_board(key: &str, event: &KeyboardEvent, state: &State) -> Option<Action> {
    let presenting = state.presentation.is_some();
    if !presenting && (closest(event, "input").is_some() || state.last_step() == 0) {
        return None;
    }
    Some(Action::Step(match key {
        " " if closest(event, "button, summary, a").is_none() => return Some(Action::Run),
        "ArrowRight" if event.shift_key() => Motion::NextChapter,
        "ArrowLeft" if event.shift_key() => Motion::PreviousChapter,
        "ArrowRight" => Motion::Next,
        "ArrowLeft" => Motion::Previous,
        "ArrowDown" if presenting => Motion::Next,
        "ArrowUp" if presenting => Motion::Previous,
        "Home" => Motion::To(0),
        "End" => Motion::To(usize::MAX),
        _ => return None,
    }))
}

fn clicker(key: &str, state: &State) -> Option<Action> {
    state.presentation.as_ref()?;
    match key {
        "PageDown" => Some(Action::Step(Motion::Next)),
        "PageUp" => Some(Action::Step(Motion::Previous)),
        _ => None,
    }
}

fn shortcut(letter: char, state: &State) -> Option<Action> {
    let (presenting, mode) = (state.presentation.is_some(), state.mode());
    Some(match letter {
        'q' if presenting => Action::Dialog(Some(Dialog::QrCode)),
        'r' if presenting => Action::Reveal,
        'd' if presenting => Action::Pen,
        'f' if !state.embed => Action::Present(!presenting),
        'h' if mode == Mode::Play => Action::Hint,
        '+' | '=' => Action::Speed(1),
        '-' => Action::Speed(Player::SLOWER),
        ']' | '[' if state.shows_answer() => Action::PageSolutions { forwards: letter == ']' },
        // A clicker has letter keys of its own, such as B to blank the screen.
        _ if presenting => return None,
        'x' if mode == Mode::Build => Action::Pick(Tool::Erase),
        _ if mode == Mode::Build => Action::PieceKey(Piece::from_letter(letter)?),
        _ => return None,
    })
}

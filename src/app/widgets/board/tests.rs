use crate::app::commons::Key;
use crate::board::Square;

use super::hand::{Button, Gesture, Hand, Handling, Input, Pen, Target};

const PIECE: Square = Square::new(0, 3);
const OTHER: Square = Square::new(3, 0);
const DRAG: [Input; 2] = [Input::Down(Target::Square(PIECE), Button::Main, (0, 0)), Input::Move(Some(OTHER), (90, 90))];

const fn click(square: Square) -> Input {
    Input::Click { square, ends_press: true }
}

fn gestures(pen: Pen, inputs: &[&[Input]]) -> Vec<Gesture> {
    let (mut hand, handling) = (Hand::default(), Handling { movable: PIECE.into(), pen, points: false });
    inputs.concat().into_iter().filter_map(|input| hand.handle(input, &handling)).collect()
}

#[test]
fn a_drag_carries_and_does_not_also_click() {
    let carried = Gesture::Carry { from: PIECE, to: Some(OTHER) };
    assert_eq!(gestures(Pen::Absent, &[&DRAG, &[Input::Up(Some(OTHER)), click(OTHER)]]), [carried]);
}

#[test]
fn an_interrupted_drag_does_nothing_whenever_the_menu_comes() {
    let (up, menu) = (Input::Up(Some(OTHER)), Input::Menu(Some(OTHER)));
    for ending in
        [[menu, up, up], [Input::Cancel, menu, up], [Input::Cancel, up, menu], [Input::Key(Key::Escape, PIECE), up, up]]
    {
        assert_eq!(gestures(Pen::Absent, &[&DRAG, &ending, &[click(OTHER)]]), []);
    }
}

#[test]
fn control_click_only_removes() {
    let inputs = [DRAG[0], Input::Menu(Some(PIECE)), Input::Up(Some(PIECE)), click(PIECE)];
    assert_eq!(gestures(Pen::Absent, &[&inputs]), [Gesture::Remove(PIECE)]);
    assert_eq!(gestures(Pen::RightButton, &[&inputs]), []);
}

#[test]
fn a_long_press_removes_nothing_and_can_become_a_drag() {
    let press = [Input::Down(Target::Square(PIECE), Button::Finger, (0, 0)), Input::Menu(Some(PIECE))];
    assert_eq!(
        gestures(Pen::Absent, &[&press, &[DRAG[1], Input::Up(None)]]),
        [Gesture::Carry { from: PIECE, to: None }]
    );
}

#[test]
fn a_screen_reader_can_click_after_a_drag() {
    let inputs = [Input::Cancel, Input::Click { square: OTHER, ends_press: false }];
    assert_eq!(gestures(Pen::Absent, &[&DRAG, &inputs]), [Gesture::Tap { square: OTHER, by_finger: false }]);
}

//! From presses, moves and keys to gestures. A gesture does one thing, to what could be seen when it began.
//!
//! Placing is left to `click`, which a swipe never fires and a screen reader does.

use crate::app::commons::Key;
use crate::board::{Bitboard, Piece, Square};

/// How far a press may wander, in pixels, and still be a click.
const SLACK: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap {
        square: Square,
        by_finger: bool,
    },
    /// Right-click or Delete.
    Remove(Square),
    /// A piece was carried to a square, or off the board.
    Carry {
        from: Square,
        to: Option<Square>,
    },
    FromPalette(Piece, Square),
    /// The mouse or the keyboard's focus is over a square.
    Point(Option<Square>),
    /// An arrow, or a circle where both squares are the same.
    Draw(Square, Square),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pen {
    #[default]
    Absent,
    RightButton,
    AnyPress,
}

/// What can be done to the board.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Handling {
    pub movable: Bitboard,
    pub pen: Pen,
    /// Whether anyone wants to hear of [`Gesture::Point`].
    pub points: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Load {
    Piece(Square),
    FromPalette(Piece),
    /// Its tail.
    Arrow(Square),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Square(Square),
    Palette(Piece),
    Elsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Main,
    Right,
    Finger,
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Down(Target, Button, (i32, i32)),
    Move(Option<Square>, (i32, i32)),
    Up(Option<Square>),
    /// The browser has taken the press over, another button or finger has joined it, or the board has changed.
    Cancel,
    /// `ends_press` is false for a screen reader's.
    Click {
        square: Square,
        ends_press: bool,
    },
    Menu(Option<Square>),
    Key(Key, Square),
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Grip {
    #[default]
    Free,
    Pressing(Load, (i32, i32)),
    Dragging(Load),
    /// Picked up by the keyboard.
    Holding(Load),
    /// The press has done its one thing. Whatever else the browser makes of it is ignored.
    Spent,
}

#[derive(Default)]
pub struct Hand {
    grip: Grip,
    is_finger: bool,
    over: Option<Square>,
}

impl Hand {
    pub const fn load(&self) -> Option<Load> {
        match self.grip {
            Grip::Dragging(load) | Grip::Holding(load) => Some(load),
            Grip::Free | Grip::Pressing(..) | Grip::Spent => None,
        }
    }

    pub const fn is_holding(&self) -> bool {
        matches!(self.grip, Grip::Holding(_))
    }

    pub const fn is_pressing(&self) -> bool {
        matches!(self.grip, Grip::Pressing(..) | Grip::Dragging(_))
    }

    pub const fn is_busy(&self) -> bool {
        !matches!(self.grip, Grip::Free)
    }

    /// The arrow that is being drawn.
    pub fn arrow(&self) -> Option<(Square, Square)> {
        if let Some(Load::Arrow(tail)) = self.load() { Some((tail, self.over?)) } else { None }
    }

    /// Lets go of a piece that may no longer be where it was picked up.
    pub fn pieces_changed(&mut self) {
        self.grip = match self.grip {
            Grip::Dragging(Load::Piece(_)) => Grip::Spent,
            Grip::Pressing(Load::Piece(_), _) | Grip::Holding(Load::Piece(_)) => Grip::Free,
            other => other,
        };
    }

    pub fn handle(&mut self, input: Input, handling: &Handling) -> Option<Gesture> {
        let (grip, gesture) = match (input, self.grip) {
            (Input::Down(target, button, place), _) => (self.press(target, button, place, handling), None),
            (Input::Move(square, place), _) => return self.travel(square, place, handling),
            (Input::Up(square), Grip::Dragging(load)) => (Grip::Spent, put_down(load, square)),
            (Input::Up(_), Grip::Pressing(..)) => (Grip::Free, None),
            (Input::Cancel, _) => (Grip::Spent, None),
            (Input::Click { ends_press: true, .. }, Grip::Spent) => (Grip::Spent, None),
            (Input::Click { square, ends_press }, _) => {
                (Grip::Free, self.tap(square, ends_press && self.is_finger, handling))
            }
            // A long press, which is how a drag may well begin.
            (Input::Menu(_), grip) if self.is_finger => (grip, None),
            (Input::Menu(_), grip @ Grip::Dragging(Load::Arrow(_))) => (grip, None),
            (Input::Menu(Some(square)), Grip::Free | Grip::Pressing(..)) if handling.pen == Pen::Absent => {
                (Grip::Spent, Some(Gesture::Remove(square)))
            }
            (Input::Menu(_), Grip::Dragging(_) | Grip::Pressing(..)) => (Grip::Spent, None),
            (Input::Key(Key::Enter | Key::Space, square), _)
            | (Input::Key(Key::Letter('m'), square), Grip::Holding(_)) => {
                (Grip::Free, self.tap(square, false, handling))
            }
            (Input::Key(Key::Letter('m'), square), _) => {
                (load_at(square, handling).map_or(Grip::Free, Grip::Holding), None)
            }
            (Input::Key(Key::Delete, square), _) => (Grip::Free, Some(Gesture::Remove(square))),
            (Input::Key(Key::Escape, _), _) => (Grip::Spent, None),
            (Input::Up(_) | Input::Menu(_) | Input::Key(..), grip) => (grip, None),
        };
        self.grip = grip;
        gesture
    }

    fn press(&mut self, target: Target, button: Button, place: (i32, i32), handling: &Handling) -> Grip {
        self.is_finger = button == Button::Finger;
        let load = match (target, button) {
            (Target::Square(_), Button::Right) if handling.pen == Pen::Absent => None,
            // The right button fires no click, so even a circle is a drag.
            (Target::Square(square), Button::Right) => {
                self.over = Some(square);
                return Grip::Dragging(Load::Arrow(square));
            }
            (Target::Square(square), _) => load_at(square, handling),
            (Target::Palette(piece), Button::Main) => Some(Load::FromPalette(piece)),
            // A finger on the palette scrolls the page.
            (Target::Palette(_) | Target::Elsewhere, _) => None,
        };
        load.map_or(Grip::Free, |load| Grip::Pressing(load, place))
    }

    fn travel(&mut self, square: Option<Square>, (x, y): (i32, i32), handling: &Handling) -> Option<Gesture> {
        if let Grip::Pressing(load, (from_x, from_y)) = self.grip
            && (x - from_x).abs().max((y - from_y).abs()) > SLACK
        {
            self.grip = Grip::Dragging(load);
        }
        let has_moved_on = square != self.over;
        self.over = square;
        (has_moved_on && handling.points && !self.is_pressing()).then_some(Gesture::Point(square))
    }

    fn tap(&self, square: Square, by_finger: bool, handling: &Handling) -> Option<Gesture> {
        match self.grip {
            Grip::Holding(load) => put_down(load, Some(square)),
            _ if handling.pen == Pen::AnyPress => Some(Gesture::Draw(square, square)),
            _ => Some(Gesture::Tap { square, by_finger }),
        }
    }
}

fn load_at(square: Square, handling: &Handling) -> Option<Load> {
    match handling.pen {
        Pen::AnyPress => Some(Load::Arrow(square)),
        Pen::Absent | Pen::RightButton => handling.movable.contains(square).then_some(Load::Piece(square)),
    }
}

fn put_down(load: Load, to: Option<Square>) -> Option<Gesture> {
    Some(match load {
        Load::Piece(from) if to == Some(from) => return None,
        Load::Piece(from) => Gesture::Carry { from, to },
        Load::FromPalette(piece) => Gesture::FromPalette(piece, to?),
        Load::Arrow(tail) => Gesture::Draw(tail, to?),
    })
}

//! Keys by their meaning, on any layout. `help/keys.rs` lists them for the reader.

use crate::board::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Undo,
    Redo,
    /// A lower-case letter or a sign.
    Letter(char),
    Escape,
    Enter,
    Space,
    Delete,
    Left,
    Right,
    Up,
    Down,
    ShiftLeft,
    ShiftRight,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    /// Whether it goes forwards, if it is one of the keys that clickers send.
    pub const fn on_clicker(self) -> Option<bool> {
        match self {
            Self::PageDown | Self::Right | Self::Down => Some(true),
            Self::PageUp | Self::Left | Self::Up => Some(false),
            _ => None,
        }
    }
}

/// What has the keyboard's focus, since some controls have their own use for a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Page,
    Button,
    /// A slider or a checkbox.
    Input,
    /// A square that the keyboard, not a pointer, chose.
    Square(Square),
}

#[derive(Clone, Copy)]
pub struct Press {
    pub key: Key,
    pub focus: Focus,
}

/// A key as the browser reports it.
#[derive(Clone, Copy, Default)]
pub struct Keystroke<'a> {
    pub key: &'a str,
    pub code: &'a str,
    /// Control or Command.
    pub command: bool,
    pub alt: bool,
    pub shift: bool,
}

impl Keystroke<'_> {
    pub fn meaning(self) -> Option<Key> {
        let letter = self.letter();
        match (self.command, self.alt) {
            // Many layouts need Option, or AltGr which counts as both, for a sign such as `]`.
            (_, true) => self.key.parse().ok().filter(char::is_ascii_punctuation).map(Key::Letter),
            (true, false) => match (letter?, self.shift) {
                ('z', false) => Some(Key::Undo),
                ('z', true) | ('y', _) => Some(Key::Redo),
                _ => None,
            },
            (false, false) => self.named().or(letter.map(Key::Letter)),
        }
    }

    /// A layout of another script goes by what a US keyboard has in the same place.
    fn letter(self) -> Option<char> {
        let is_other_script = self.key.starts_with(|c| c >= '\u{370}');
        // Greek and Hebrew have punctuation in Q's place.
        if !is_other_script && !matches!((self.code, self.key), ("KeyQ", ";" | "/")) {
            return self.key.to_ascii_lowercase().parse().ok();
        }
        match self.code {
            "BracketLeft" => Some('['),
            "BracketRight" => Some(']'),
            "Slash" if self.shift => Some('?'),
            code => code.strip_prefix("Key")?.to_ascii_lowercase().parse().ok(),
        }
    }

    fn named(self) -> Option<Key> {
        Some(match self.key {
            "Escape" => Key::Escape,
            "Enter" => Key::Enter,
            " " => Key::Space,
            "Delete" | "Backspace" => Key::Delete,
            "ArrowLeft" if self.shift => Key::ShiftLeft,
            "ArrowRight" if self.shift => Key::ShiftRight,
            "ArrowLeft" => Key::Left,
            "ArrowRight" => Key::Right,
            "ArrowUp" => Key::Up,
            "ArrowDown" => Key::Down,
            "Home" => Key::Home,
            "End" => Key::End,
            "PageUp" => Key::PageUp,
            "PageDown" => Key::PageDown,
            _ => return None,
        })
    }
}

#[test]
fn a_key_means_the_same_on_every_layout() {
    let plain = |key, code| Keystroke { key, code, ..Keystroke::default() };
    for key in ["z", "я", "ζ", "ئ"] {
        assert_eq!(Keystroke { command: true, ..plain(key, "KeyZ") }.meaning(), Some(Key::Undo));
    }
    for (key, code, letter) in [("з", "KeyP", 'p'), ("لا", "KeyB", 'b'), (";", "KeyQ", 'q'), ("ъ", "BracketRight", ']')]
    {
        assert_eq!(plain(key, code).meaning(), Some(Key::Letter(letter)));
    }
    // A Latin layout goes by what is printed on the key: German's Z, and Dvorak's full stop.
    assert_eq!(plain("z", "KeyY").meaning(), Some(Key::Letter('z')));
    assert_eq!(plain(".", "KeyE").meaning(), Some(Key::Letter('.')));
    for command in [false, true] {
        assert_eq!(Keystroke { alt: true, command, ..plain("]", "Digit9") }.meaning(), Some(Key::Letter(']')));
        assert_eq!(Keystroke { alt: true, command, ..plain("ż", "KeyZ") }.meaning(), None);
    }
    assert_eq!(Keystroke { alt: true, ..plain("ArrowLeft", "ArrowLeft") }.meaning(), None);
}

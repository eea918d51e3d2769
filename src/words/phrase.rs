use crate::board::{Piece, Square};

/// Declares messages. In a message, `{0}` is its first value, and `{0|a|b}` is `a` where that value is 1 or a
/// masculine piece, and otherwise `b`. One with no English is for [`Phrase::Error`].
macro_rules! messages {
    ($($name:ident $(($($value:ident: $type:ty),*))? $(= $english:literal)?,)*) => {
        $(pub fn $name($($($value: $type),*)?) -> $crate::words::Phrase {
            let message = &$crate::words::Message { name: stringify!($name), english: concat!($($english)?) };
            $crate::words::Phrase::Message(message, vec![$($($value.into()),*)?])
        })*

        #[test]
        fn every_language_has_these_messages_with_the_same_values() {
            $crate::words::checks::translations_match(file!(), &[$((stringify!($name), concat!($($english)?))),*]);
        }
    };
}
pub(crate) use messages;

#[derive(Debug, PartialEq)]
pub struct Message {
    pub name: &'static str,
    pub english: &'static str,
}

/// Something to say, in no language yet.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    Message(&'static Message, Vec<Self>),
    /// The same in every language. Braces in it are only text.
    Text(String),
    Number(u64),
    /// Named in the reader's numbering.
    Square(Square),
    Piece(Piece),
    Joined(&'static str, Vec<Self>),
    Capitalised(Box<Self>),
    /// Capitalised, and closed with a full stop if it needs one.
    Sentence(Box<Self>),
    /// One of the library's errors, which word their own English, as they do in the command.
    Error {
        english: String,
        translated: Box<Self>,
    },
}

impl Phrase {
    pub fn joined<T: Into<Self>>(separator: &'static str, parts: impl IntoIterator<Item = T>) -> Self {
        Self::Joined(separator, parts.into_iter().map(Into::into).collect())
    }

    pub fn capitalised(self) -> Self {
        Self::Capitalised(Box::new(self))
    }

    pub fn sentence(self) -> Self {
        Self::Sentence(Box::new(self))
    }

    pub fn error(error: &dyn ToString, translated: Self) -> Self {
        Self::Error { english: error.to_string(), translated: Box::new(translated) }
    }
}

macro_rules! values {
    ($($type:ty => |$value:ident| $phrase:expr,)*) => {$(
        impl From<$type> for Phrase {
            fn from($value: $type) -> Self {
                $phrase
            }
        }
    )*};
}

values! {
    String => |text| Self::Text(text),
    &str => |text| Self::Text(text.into()),
    u8 => |number| Self::Number(number.into()),
    u32 => |number| Self::Number(number.into()),
    u64 => |number| Self::Number(number),
    usize => |number| Self::Number(number as u64),
    Square => |square| Self::Square(square),
    Piece => |piece| Self::Piece(piece),
}

use std::rc::Rc;

use crate::board::{Piece, Square};

/// Declares messages. In a message, `{0}` is its first value, and `{0|a|b}` is `a` where that value is 1 or a
/// masculine piece, and otherwise `b`. One with no English is for [`Phrase::error`].
macro_rules! messages {
    ($($name:ident $(($($value:ident: $type:ty),*))? $(= $english:literal)?,)*) => {
        $(pub fn $name($($($value: $type),*)?) -> $crate::words::Phrase {
            let message = &$crate::words::Message { name: stringify!($name), english: concat!($($english)?) };
            $crate::words::Phrase::of(message, &[$($($value.into()),*)?])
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

/// Something to say, in no language yet. It is cheap to copy, as a component's property must be.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase(pub(super) Rc<Form>);

#[derive(Debug, PartialEq)]
pub(super) enum Form {
    Message(&'static Message, Vec<Phrase>),
    /// The same in every language. Braces in it are only text.
    Text(String),
    Number(u64),
    /// Named in the reader's numbering.
    Square(Square),
    Piece(Piece),
    Joined(&'static str, Vec<Phrase>),
    Capitalised(Phrase),
    /// Capitalised, and closed with a full stop if it needs one.
    Sentence(Phrase),
    /// One of the library's errors, which word their own English, as they do in the command.
    Error {
        english: String,
        translated: Phrase,
    },
}

impl Phrase {
    fn new(form: Form) -> Self {
        Self(Rc::new(form))
    }

    pub fn of(message: &'static Message, values: &[Self]) -> Self {
        Self::new(Form::Message(message, values.into()))
    }

    pub fn joined<T: Into<Self>>(separator: &'static str, parts: impl IntoIterator<Item = T>) -> Self {
        Self::new(Form::Joined(separator, parts.into_iter().map(Into::into).collect()))
    }

    pub fn capitalised(self) -> Self {
        Self::new(Form::Capitalised(self))
    }

    pub fn sentence(self) -> Self {
        Self::new(Form::Sentence(self))
    }

    pub fn error(error: &dyn ToString, translated: Self) -> Self {
        Self::new(Form::Error { english: error.to_string(), translated })
    }
}

macro_rules! values {
    ($($type:ty => |$value:ident| $form:expr,)*) => {$(
        impl From<$type> for Phrase {
            fn from($value: $type) -> Self {
                Self::new($form)
            }
        }
    )*};
}

values! {
    String => |text| Form::Text(text),
    &str => |text| Form::Text(text.into()),
    u8 => |number| Form::Number(number.into()),
    u32 => |number| Form::Number(number.into()),
    u64 => |number| Form::Number(number),
    usize => |number| Form::Number(number as u64),
    Square => |square| Form::Square(square),
    Piece => |piece| Form::Piece(piece),
}

//! From a phrase to text.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::formats::{Language, Numbering};

use super::grammar::name_of;
use super::phrase::{Form, Message, Phrase};
use super::say;

/// One language's messages, by name.
#[derive(Debug)]
pub struct Translation {
    language: Language,
    messages: HashMap<String, String>,
}

/// A language and a way of naming squares. The default is English, with chess names.
#[derive(Clone, Copy, Debug, Default)]
pub struct Words {
    pub translation: Option<&'static Translation>,
    pub numbering: Numbering,
}

impl Translation {
    /// Refuses anything that is not a translation, such as a host's error page. One is loaded once and kept for good.
    pub fn new(language: Language, messages: HashMap<String, String>) -> Option<&'static Self> {
        messages.contains_key("knight").then(|| &*Box::leak(Box::new(Self { language, messages })))
    }

    pub const fn language(&self) -> Language {
        self.language
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        self.language() == other.language() && self.numbering == other.numbering
    }
}

impl Words {
    pub fn language(self) -> Language {
        self.translation.map_or(Language::English, Translation::language)
    }

    pub fn say(self, phrase: &Phrase) -> Cow<'static, str> {
        match &*phrase.0 {
            Form::Message(message, values) if values.is_empty() => self.template(message).into(),
            Form::Message(message, values) => self.fill(self.template(message), values).into(),
            Form::Text(text) => text.clone().into(),
            Form::Number(number) => self.grouped(*number).into(),
            Form::Square(square) => self.numbering.name(*square).into(),
            Form::Piece(piece) => self.say(&name_of(*piece)),
            Form::Joined(separator, parts) => {
                parts.iter().map(|part| self.say(part)).collect::<Vec<_>>().join(separator).into()
            }
            Form::Capitalised(phrase) => self.capitalised(phrase).into(),
            Form::Sentence(phrase) => {
                let text = self.capitalised(phrase);
                if text.ends_with(['.', '!', '?']) { text } else { text + "." }.into()
            }
            Form::Error { english, .. } if self.translation.is_none() => english.clone().into(),
            Form::Error { translated, .. } => self.say(translated),
        }
    }

    fn template(self, message: &Message) -> &'static str {
        let translated = self.translation.and_then(|translation| translation.messages.get(message.name));
        translated.map_or(message.english, String::as_str)
    }

    fn fill(self, template: &str, values: &[Phrase]) -> String {
        let mut parts = template.split(['{', '}']);
        let mut text = String::from(parts.next().unwrap_or_default());
        while let (Some(place), Some(after)) = (parts.next(), parts.next()) {
            let mut choices = place.split('|');
            if let Some(value) = choices.next().and_then(|index| values.get(index.parse::<usize>().ok()?)) {
                match choices.nth(usize::from(!self.takes_first_form(value))) {
                    Some(form) => text += form,
                    None => text += &self.say(value),
                }
            }
            text += after;
        }
        text
    }

    /// Whether words that agree with this value are singular, or masculine. A phrase goes by its first value.
    fn takes_first_form(self, value: &Phrase) -> bool {
        match &*value.0 {
            Form::Number(number) => *number == 1,
            Form::Piece(piece) => !self.say(&say::feminine()).contains(piece.letter()),
            Form::Message(_, values) => values.first().is_none_or(|first| self.takes_first_form(first)),
            _ => true,
        }
    }

    fn grouped(self, number: u64) -> String {
        match number {
            0..1000 => number.to_string(),
            _ => format!("{}{}{:03}", self.grouped(number / 1000), self.say(&say::thousands()), number % 1000),
        }
    }

    /// Everything that the page capitalises starts with a plain letter, or is capitalised already.
    fn capitalised(self, phrase: &Phrase) -> String {
        let mut text = self.say(phrase).into_owned();
        text.get_mut(..1).map(str::make_ascii_uppercase);
        text
    }
}

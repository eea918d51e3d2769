//! Holds each translation to the English, message by message.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use crate::board::{Piece, Square};
use crate::formats::{Keyword, Language};

use super::grammar::{all_of, piece_on};
use super::phrase::{Message, Phrase};
use super::speaker::{Translation, Words};

fn read(say: &str, language: Language) -> HashMap<String, String> {
    let path = Path::new(say).with_extension(format!("{}.json", language.keyword()));
    serde_json::from_str(&std::fs::read_to_string(&path).unwrap_or_else(|_| panic!("{path:?} is missing"))).unwrap()
}

fn places(message: &str) -> impl Iterator<Item = &str> {
    message.split(['{', '}']).skip(1).step_by(2)
}

/// Takes the path of a `say.rs`, and its messages' names with their English.
pub fn translations_match(say: &str, messages: &[(&str, &str)]) {
    let languages = Language::KEYWORDS.iter().map(|&(language, _)| language);
    let translations: Vec<_> = languages.filter(|&it| it != Language::English).map(|it| read(say, it)).collect();
    for translation in &translations {
        let names: BTreeSet<_> = translation.keys().map(String::as_str).collect();
        assert_eq!(names, messages.iter().map(|&(name, _)| name).collect(), "{say}");
    }
    for &(name, english) in messages {
        let translated = translations.iter().map(|translation| translation[name].as_str());
        assert!(!translated.clone().any(str::is_empty), "{name}");
        let all: Vec<_> = translated.chain([english]).filter(|message| !message.is_empty()).collect();
        let spelt_out = |message| places(message).filter(|place| !place.contains('|')).collect::<BTreeSet<_>>();
        for message in &all {
            assert_eq!(spelt_out(message), spelt_out(all[0]), "{name}");
            assert_eq!(message.matches('{').count(), message.matches('}').count(), "{name}");
            assert!(places(message).all(|place| matches!(place.split('|').count(), 1 | 3)), "{name}");
        }
    }
}

fn words(language: Language) -> Words {
    Words { translation: Translation::new(language, read("src/words/say.rs", language)), ..Words::default() }
}

#[test]
fn words_agree_in_number_and_gender() {
    let say = |value| {
        let message = &Message { name: "", english: "{0|o|a} {0}" };
        words(Language::Portuguese).say(&Phrase::of(message, &[value]))
    };
    assert_eq!(say(piece_on(Piece::Queen, Square::new(0, 0))), "a dama em a1");
    assert_eq!(say(piece_on(Piece::Bishop, Square::new(2, 2))), "o bispo em c3");
    assert_eq!([1_u8, 0, 2].map(|count| say(count.into())), ["o 1", "a 0", "a 2"]);
    assert_eq!(words(Language::Spanish).say(&Phrase::from(1_100_000_u64)), "1.100.000");
    assert_eq!(words(Language::Spanish).say(&all_of(&[0, 1, 2].map(|file| Square::new(file, 0)))), "a1, b1 y c1");
}

#[test]
fn braces_in_a_value_are_only_text() {
    let phrase = Phrase::of(&Message { name: "", english: "yours: {0}" }, &["{0|a|b}".into()]);
    assert_eq!(Words::default().say(&phrase), "yours: {0|a|b}");
}

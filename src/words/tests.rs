use std::collections::BTreeSet;

use crate::formats::{Keyword, Language};

use super::en::LABELS;
use super::*;

/// Each translation, with its messages' names in the file's order.
fn translations() -> impl Iterator<Item = (Words, Vec<String>)> {
    Language::KEYWORDS.iter().filter(|(language, _)| *language != Language::English).map(|&(language, code)| {
        let file = std::fs::read_to_string(format!("static/words/{code}.json")).unwrap();
        let by_name: serde_json::Map<_, _> = serde_json::from_str(&file).unwrap();
        let mut names: Vec<String> = by_name.keys().cloned().collect();
        names.sort_by_key(|name| file.find(&format!("\"{name}\":")));
        let messages: Vec<_> = names.iter().map(|name| by_name[name].as_str().unwrap()).collect();
        (Words::new(language, messages.join("\0").leak()), names)
    })
}

/// The values that a message spells out.
fn places(message: &str) -> BTreeSet<&str> {
    message.split(['{', '}']).skip(1).step_by(2).filter(|place| !place.contains('|')).collect()
}

#[test]
fn every_language_has_every_message_in_order() {
    let expected: Vec<_> = LABELS.iter().map(|label| format!("{label:?}")).collect();
    for (words, names) in translations() {
        assert_eq!(names, expected, "{:?}", words.language());
        let is_missing = |&&label: &&Label| words.label(label).is_empty() && label != Label::Feminine;
        assert_eq!(LABELS.iter().find(is_missing), None, "{:?}", words.language());
    }
}

#[test]
fn every_language_fills_in_the_same_values() {
    let all: Vec<_> = [Words::english()].into_iter().chain(translations().map(|(words, _)| words)).collect();
    for &label in LABELS {
        let messages: Vec<_> =
            all.iter().map(|words| words.label(label)).filter(|message| !message.is_empty()).collect();
        for message in &messages {
            assert_eq!(places(message), places(messages[0]), "{label:?}");
            assert_eq!(message.matches('{').count(), message.matches('}').count(), "{label:?}");
            let choices = message.split(['{', '}']).skip(1).step_by(2).map(|place| place.split('|').count());
            assert!(choices.into_iter().all(|parts| parts == 1 || parts == 3), "{label:?}");
        }
    }
}

#[test]
fn words_agree_in_number_and_gender() {
    let [(portuguese, _), (spanish, _)] = &translations().collect::<Vec<_>>()[..2] else { unreachable!() };
    let placed = |piece, square: &str| Placed { piece, square: square.into() };
    let attack = Phrase::AttackedBy { piece: placed(Piece::Queen, "a1"), attacker: placed(Piece::Bishop, "c3") };
    assert_eq!(portuguese.say(&attack), "A dama em a1 é atacada pelo bispo em c3.");
    assert_eq!(spanish.say(&attack), "La dama de a1 es atacada por el alfil de c3.");
    assert_eq!([1, 2].map(|count| portuguese.say(&Phrase::PawnsLeft(count))), ["Falta 1 peão", "Faltam 2 peões"]);
    assert_eq!(spanish.say(&Phrase::MoreThan(100_000)), "más de 100.000");
    assert_eq!(Words::english().say(&Phrase::Pieces(0)), "0 pieces");
}

#[test]
fn braces_in_a_value_are_only_text() {
    assert_eq!(Words::english().say(&Phrase::YouWrote("{0|a|b}".into())), "yours: {0|a|b}");
}

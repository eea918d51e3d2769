//! Sentence parts that the languages build alike.

use crate::prose::abridged;

/// Every sentence and name that the page capitalises starts with a plain letter.
pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// A number with a separator between its thousands.
pub fn grouped(number: u64, separator: char) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{}{separator}{:03}", grouped(number / 1000, separator), number % 1000),
    }
}

/// One of two forms, with the count in place of its `#`. All three languages use the singular for 1 alone.
pub fn plural(count: usize, separator: char, one: &str, other: &str) -> String {
    let form = if count == 1 { one } else { other };
    form.split_once('#')
        .map_or(form.into(), |(before, after)| [before, &grouped(count as u64, separator), after].concat())
}

/// “a, b and c”.
pub fn listed(items: &[String], and: &str) -> String {
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {and} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Pieces with commas between them, cut short where there are many.
pub fn pieces(pieces: &[super::Placed], name: fn(crate::board::Piece) -> &'static str) -> String {
    abridged(pieces.iter().map(|placed| format!("{} {}", name(placed.piece), placed.square)).collect())
}

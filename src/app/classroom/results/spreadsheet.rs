//! A table as CSV.

use csv::{QuoteStyle, WriterBuilder};

use crate::formats::Language;
use crate::formats::hand_in::Ruling;
use crate::words::{Phrase, Words};
use crate::{Grade, Help};

use super::say;
use super::table::{PupilRow, RowOrder, Table};

/// Without it, Excel reads the file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// In English, Portuguese and Spanish, whichever the spreadsheet speaks.
const MONTHS: &str = "january february march april may june july august september october november december \
    janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro \
    enero febrero marzo mayo junio julio septiembre octubre noviembre diciembre";
const TRUTH_VALUES: &[&str] = &["true", "false", "verdadeiro", "verdadero", "falso"];

pub fn csv(table: &Table, order: RowOrder, words: Words) -> Vec<u8> {
    // Where the comma is the decimal sign, spreadsheets expect semicolons.
    let delimiter = match words.language() {
        Language::English => b',',
        Language::Portuguese | Language::Spanish => b';',
    };
    // The name is the only text of a pupil's. First in its line and in quotes, it stays one cell under either delimiter.
    let mut writer = WriterBuilder::new()
        .delimiter(delimiter)
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let puzzles = (1..=table.puzzles()).map(say::puzzle_number);
    let totals =
        [say::stars_column(), say::solved_row(), say::hints_column(), say::retries_column(), say::notes_column()];
    let header =
        [say::name_column()].into_iter().chain(puzzles).chain(totals).map(|name| words.say(&name).into()).collect();
    let mut lines = [header].into_iter().chain(table.in_order(order).into_iter().map(|row| cells(row, words)));
    lines.try_for_each(|line| writer.write_record(line)).expect("the lines are equally long");
    writer.into_inner().expect("a vector takes any bytes")
}

fn cells(row: &PupilRow, words: Words) -> Vec<String> {
    let entry = &row.entry;
    let stars = |ruling: &Ruling| match ruling {
        Ruling::Fair(Grade::Untried) => String::new(),
        _ => ruling.stars().to_string(),
    };
    let sum = |of: fn(Help) -> u8| entry.hand_in.work().iter().map(|(_, attempt)| usize::from(of(attempt.help))).sum();
    let solved = entry.rulings.iter().filter(|ruling| ruling.stars() > 0).count();
    let totals = [entry.stars(), solved, sum(|help| help.hints), sum(|help| help.retries)];
    let illegal = (1..).zip(&entry.rulings).filter(|(_, ruling)| matches!(ruling, Ruling::Illegal(_)));
    let notes = (!row.counts).then(say::second_hand_in).into_iter().chain(row.boards.name());
    let notes = Phrase::joined(" · ", notes.chain(illegal.map(|(number, _)| say::illegal_in_puzzle(number))));
    let numbers = entry.rulings.iter().map(stars).chain(totals.map(|total| total.to_string()));
    [as_text(entry.name())].into_iter().chain(numbers).chain([words.say(&notes).into()]).collect()
}

/// With an apostrophe before anything that a spreadsheet would take for a formula, a number, a date or a truth value.
pub fn as_text(name: &str) -> String {
    let lower = name.to_lowercase();
    // Short words are such as "de", "pm" and the "R" of "R$".
    let could_be_in_value =
        |word: &str| word.chars().count() < 3 || MONTHS.split(' ').any(|month| month.starts_with(word));
    let is_value = lower.contains(char::is_numeric) && lower.split(|c: char| !c.is_alphabetic()).all(could_be_in_value);
    let is_plain = name.starts_with(char::is_alphabetic) && !is_value && !TRUTH_VALUES.contains(&&*lower);
    if is_plain { name.into() } else { format!("'{name}") }
}

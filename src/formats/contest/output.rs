//! A contest's output: writing it, and checking a contestant's.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use crate::Puzzle;
use crate::prose::excerpt;
use crate::runner::Solver;

use super::opening::{MOST_HEADINGS, starts_heading};
use super::text::is_blank;

const IMPOSSIBLE: &str = "impossible";

/// The answer to one case. `Display` writes it as the contest does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// The fewest moves, or the threatened pieces.
    Number(u16),
    /// The pawns win.
    Impossible,
}

impl Answer {
    #[inline(always)]
    pub(super) fn of(puzzle: &Puzzle, solver: &mut Solver) -> Self {
        match puzzle {
            Puzzle::Runner(position) => {
                solver.fewest_moves(position).map_or(Self::Impossible, |moves| Self::Number(moves.into()))
            }
            Puzzle::Chess2(position) => Self::Number(position.threatened().len() as u16),
        }
    }

    /// Appends a line of output, after `Case #n: ` if given the case's number.
    #[inline]
    pub fn write_line(self, case: Option<usize>, output: &mut String) {
        const INFALLIBLE: &str = "a string takes any text";
        if let Some(case) = case {
            write!(output, "Case #{case}: ").expect(INFALLIBLE);
        }
        match self {
            // The commonest answer would take longer to format than to find.
            Self::Impossible => output.push_str(IMPOSSIBLE),
            Self::Number(number) => write!(output, "{number}").expect(INFALLIBLE),
        }
        output.push('\n');
    }

    /// The answer that is written exactly so. A judge takes neither a sign nor leading zeros.
    pub fn written_as(text: &str) -> Option<Self> {
        match text {
            IMPOSSIBLE => Some(Self::Impossible),
            _ => text.parse().ok().filter(|_| text == "0" || !text.starts_with(['0', '+'])).map(Self::Number),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Impossible => f.pad(IMPOSSIBLE),
        }
    }
}

/// How a contestant's output differs from the right answers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison {
    /// The cases with another answer, in order.
    pub differences: Vec<Difference>,
    /// The number of cases at the end that have no line.
    pub missing: usize,
    /// The number of lines after the last case's.
    pub extra: usize,
}

/// One wrong answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference {
    /// The case's number, from 1.
    pub case: usize,
    /// What the contestant wrote, cut to a few words.
    pub wrote: String,
}

/// Checks an output. Headings, line ends, blank lines, spacing and `Case #n:` make no difference; spelling does, as for
/// a judge.
///
/// ```
/// use horseplay::formats::contest::{Answer, Difference, compare};
///
/// let comparison = compare(&[Answer::Impossible, Answer::Number(3)], "Case #1: impossible\r\n\r\n 4 \r\n");
/// assert_eq!(comparison.differences, [Difference { case: 2, wrote: "4".into() }]);
/// ```
pub fn compare(answers: &[Answer], output: &str) -> Comparison {
    let lines = filled_lines(output);
    let headings = lines.clone().take(MOST_HEADINGS).take_while(|line| is_heading(line)).count();
    // Any of them may be a wrong answer in words, such as "no way". Then the lines below it fit no worse with it.
    let readings = (0..=headings).map(|skipped| compare_lines(answers, lines.clone().skip(skipped)));
    readings.min_by_key(|reading| reading.differences.len() + reading.missing + reading.extra).unwrap_or_default()
}

/// The lines of an output that cannot be answers, such as a program's debugging.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StrayLines {
    /// At least one.
    pub count: usize,
    /// Cut to a few words.
    pub first: String,
}

/// An output without its stray lines, if it has some and that leaves exactly one answer for each case.
pub fn sift(cases: usize, output: &str) -> Option<(String, StrayLines)> {
    let is_answer = |line: &&str| answers_in(line).all(|word| Answer::written_as(word).is_some());
    let mut stray = filled_lines(output).filter(|line| !is_answer(line));
    let stray = StrayLines { first: excerpt(stray.next()?), count: 1 + stray.count() };
    let kept = filled_lines(output).filter(is_answer);
    (kept.clone().flat_map(answers_in).count() == cases).then(|| (kept.flat_map(|line| [line, "\n"]).collect(), stray))
}

fn filled_lines(output: &str) -> impl Iterator<Item = &str> + Clone {
    output.split(['\n', '\r']).map(|line| line.trim_matches(is_blank)).filter(|line| !line.is_empty())
}

fn is_heading(line: &str) -> bool {
    let word = line.split(is_blank).next().unwrap_or_default();
    let is_answer = word.trim_matches(|c: char| !c.is_alphabetic()).eq_ignore_ascii_case(IMPOSSIBLE);
    starts_heading(word) && !is_answer && after_case_number(line).is_none()
}

fn compare_lines<'a>(answers: &[Answer], lines: impl Iterator<Item = &'a str>) -> Comparison {
    let mut lines = lines.flat_map(answers_in);
    let mut comparison = Comparison::default();
    for (case, answer) in (1..).zip(answers) {
        match lines.next() {
            Some(wrote) if Answer::written_as(wrote) == Some(*answer) => {}
            Some(wrote) => comparison.differences.push(Difference { case, wrote: excerpt(wrote) }),
            None => comparison.missing += 1,
        }
    }
    Comparison { extra: lines.count(), ..comparison }
}

/// A line's answers: each word if it could be one, and otherwise all the rest of the line as one wrong answer.
fn answers_in(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    std::iter::from_fn(move || {
        let text = after_case_number(rest).or(Some(rest).filter(|rest| !rest.is_empty()))?;
        let answer;
        (answer, rest) = text
            .split_once(is_blank)
            .filter(|(word, _)| *word == IMPOSSIBLE || word.parse::<u16>().is_ok())
            .unwrap_or((text, ""));
        rest = rest.trim_start_matches(is_blank);
        Some(answer)
    })
}

fn after_case_number(line: &str) -> Option<&str> {
    let (word, rest) = line.split_at_checked("case".len())?;
    let rest = rest.trim_start_matches(|c: char| is_blank(c) || c == '#' || c.is_ascii_digit()).strip_prefix(':')?;
    word.eq_ignore_ascii_case("case").then(|| rest.trim_start_matches(is_blank))
}

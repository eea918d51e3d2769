//! How it went, in words that give nothing away.

use crate::app::commons::Commons;
use crate::app::daily;
use crate::formats::{Link, Mode, View};
use crate::words::{Phrase, Words};
use crate::{Attempt, Grade, Help, Puzzle};

use super::{Play, Terms, say};

/// Of the element that shows the shared text.
pub const ID: &str = "result";

impl Play {
    /// The game on the board, with the help that it took.
    pub(super) fn attempt(&self, puzzle: &Puzzle, terms: Terms, commons: &Commons) -> Attempt {
        Attempt { help: terms.shelf.read(puzzle, &commons.memory).current.help, ..self.game.attempt() }
    }

    pub(super) fn result_text(&self, puzzle: &Puzzle, terms: Terms, words: Words, commons: &Commons) -> String {
        let attempt = self.attempt(puzzle, terms, commons);
        let stars = attempt.grade(puzzle).stars();
        let name = match (terms.day, terms.title) {
            (Some(day), _) => daily::date(*day),
            (None, "") => puzzle.kind().name().into(),
            (None, title) => title.into(),
        };
        let row = "★".repeat(stars.into()) + &"☆".repeat((Grade::MOST_STARS - stars).into());
        let how = if stars == 0 { say::not_solved() } else { how_it_went(attempt.help, terms, commons) };
        let view = View { mode: Mode::Play, par: self.par, ..View::default() };
        let link = Link { title: terms.title.into(), view, ..Link::to(puzzle.clone(), Mode::Play) };
        format!("Horseplay · {}\n{row} {}\n{}", words.say(&name), words.say(&how), commons.url_to_share(link))
    }
}

/// Such as "1 hint · 5 days in a row".
pub fn how_it_went(help: Help, terms: Terms, commons: &Commons) -> Phrase {
    let parts = [
        (help == Help::default()).then(say::first_try),
        help.saw_answer.then(say::saw_the_answer),
        (help.retries > 0).then(|| say::tries_taken(usize::from(help.retries) + 1)),
        (help.hints > 0).then(|| say::hints_taken(help.hints)),
        terms.day.and_then(|_| daily::streak_in_words(commons.site.clock.today(), &commons.memory)),
    ];
    Phrase::joined(" · ", parts.into_iter().flatten())
}

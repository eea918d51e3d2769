use std::collections::HashSet;

use crate::formats::{Link, Mode, contest};
use crate::runner::explain::Strategy;
use crate::{Puzzle, Recipe};

use super::gif::Film;
use super::judge::Judge;
use super::{Frame, Job, MOST_COUNTED, Reply, Text, qr};

/// Whoever asked for a job: the source of what came with it, and the listener for its progress.
pub trait Client {
    fn text(&self, which: Text) -> Option<String>;
    fn pixels(&self) -> Vec<u8>;
    fn progress(&self, done: usize, total: usize);
}

/// Does jobs, and holds what lasts from one to the next.
#[derive(Default)]
pub struct Workshop {
    judge: Judge,
    film: Option<Film>,
}

impl Workshop {
    pub fn run(&mut self, job: Job, client: &dyn Client) -> Reply {
        match job {
            Job::NewPuzzle { recipe, seed } => Reply::Puzzles(recipe.puzzles(seed).take(1).collect()),
            Job::Worksheet { recipe, seed, count } => Reply::Puzzles(different_puzzles(recipe, seed, count, client)),
            Job::Map(Puzzle::Runner(position), change) => Reply::Map(position.what_if(change).collect()),
            Job::Count(Puzzle::Runner(position)) => {
                Reply::Counts(Strategy::ALL.map(|strategy| strategy.count_positions(&position, MOST_COUNTED)))
            }
            Job::Map(..) | Job::Count(_) => Reply::Done,
            Job::QrCodes { address, puzzles } => {
                let code = |puzzle| qr::svg(&format!("{address}{}", Link::to(puzzle, Mode::Play)));
                Reply::QrCodes(puzzles.into_iter().map(code).collect())
            }
            Job::ReadCase(text) => Reply::Case(Box::new(contest::read_case(&text))),
            Job::GifFrame(frame) => self.add_frame(&frame, &client.pixels()).expect("writing to memory cannot fail"),
            Job::Judge(query) | Job::Output { query, .. } => match self.judge.catch_up(&query, client) {
                Ok(texts) if matches!(job, Job::Judge(_)) => Reply::Report(Box::new(self.judge.report(&query, texts))),
                Ok(_) => Reply::Text(self.judge.output(&query, usize::MAX)),
                Err(text) => Reply::Unreadable(text),
            },
            Job::TestInput { kind, cases, seed } => Reply::Text(contest::test_input(kind, cases, seed)),
        }
    }

    fn add_frame(&mut self, frame: &Frame, pixels: &[u8]) -> Result<Reply, gif::EncodingError> {
        let mut film = self.film.take().filter(|_| !frame.is_first).map_or_else(|| Film::new(frame), Ok)?;
        film.add(frame, pixels)?;
        if frame.is_last {
            return film.finish().map(Reply::Gif);
        }
        self.film = Some(film);
        Ok(Reply::Done)
    }
}

fn different_puzzles(recipe: Recipe, seed: u64, count: usize, client: &dyn Client) -> Vec<Puzzle> {
    let mut seen = HashSet::new();
    let fresh = recipe.puzzles(seed).filter(|puzzle| seen.insert(puzzle.board())).take(count);
    let reported = fresh.enumerate().inspect(|(done, _)| {
        if done % 8 == 7 {
            client.progress(*done, count);
        }
    });
    reported.map(|(_, puzzle)| puzzle).collect()
}

//! New puzzles, handed out by their answers.
//!
//! The largest sets of the slowest puzzles would take seconds. So only so many are made, and after that each
//! comes round again in another version, mirrored every other time.

use std::collections::{BTreeMap, HashSet};

use crate::board::{Board, Piece, Size, Square};
use crate::dice::Dice;
use crate::{Kind, Level, Puzzle, Recipe};

use super::near_miss::near_miss;
use super::{Expected, FillSheet, Slot, expected};

/// The most characters in the text of a board that a sheet gets from a recipe.
pub const fn longest_board(recipe: Recipe) -> usize {
    let most_pieces = match (recipe.kind, recipe.size) {
        (Kind::Runner, Size::Small) => [4, 6, 9],
        (Kind::Runner, Size::Large) => [6, 10, 14],
        (Kind::Chess2, Size::Small) => [5, 8, 12],
        (Kind::Chess2, Size::Large) => [8, 13, 20],
    };
    let empty = match recipe.size {
        Size::Small => 15,
        Size::Large => 47,
    };
    // A piece adds its letter, and may split a run of empty squares in two.
    empty + 2 * most_pieces[recipe.level as usize]
}

/// As many as are made within a second.
const fn allowance(recipe: Recipe) -> usize {
    match (recipe.kind, recipe.size, recipe.level, recipe.hunter) {
        (Kind::Runner, Size::Large, Level::Hard, _) | (Kind::Runner, .., Piece::Queen) => 400,
        _ => 1200,
    }
}

pub struct Stock {
    recipe: Recipe,
    source: Box<dyn Iterator<Item = Puzzle>>,
    /// For making near misses, where they are wanted.
    dice: Option<Dice>,
    /// The sheet's boards and all that were made.
    seen: HashSet<Board>,
    made: Vec<Made>,
}

struct Made {
    puzzle: Puzzle,
    answer: Expected,
    uses: usize,
    latest_version: Option<usize>,
}

impl Stock {
    /// Makes enough puzzles to learn which answers the recipe gives.
    pub fn new(job: &FillSheet) -> Self {
        let mut stock = Self {
            recipe: job.recipe,
            source: Box::new(job.recipe.puzzles(job.seed)),
            dice: job.with_near_misses.then(|| Dice::new(!job.seed)),
            seen: job.versions.iter().flatten().filter_map(Slot::content).map(Puzzle::board).collect(),
            made: Vec::new(),
        };
        let sample = match job.recipe.kind {
            Kind::Runner => (4 * job.versions.len()).clamp(16, 48),
            Kind::Chess2 => 128,
        };
        while stock.made.len() < sample {
            stock.make();
        }
        stock
    }

    /// The answers that come often enough to be asked for.
    pub fn answers(&self) -> Vec<Expected> {
        let mut counts = BTreeMap::<_, usize>::new();
        self.made.iter().for_each(|made| *counts.entry(made.answer).or_default() += 1);
        counts.into_iter().filter(|(_, count)| count * 48 >= self.made.len()).map(|(answer, _)| answer).collect()
    }

    pub fn percent_spent(&self) -> usize {
        (100 * self.made.len() / allowance(self.recipe)).min(100)
    }

    /// A puzzle with one of [`Self::answers`] that this version does not have yet.
    pub fn take(&mut self, answer: Expected, version: usize) -> Puzzle {
        loop {
            let is_spent = self.made.len() >= allowance(self.recipe);
            let suits = |made: &&mut Made| {
                made.answer == answer && made.latest_version != Some(version) && (made.uses == 0 || is_spent)
            };
            if let Some(made) = self.made.iter_mut().filter(suits).min_by_key(|made| made.uses) {
                made.uses += 1;
                made.latest_version = Some(version);
                return if made.uses % 2 == 0 { mirrored(&made.puzzle) } else { made.puzzle.clone() };
            }
            self.make();
        }
    }

    /// Adds a puzzle, unless it turns out to be one already seen or too long for its share of the link.
    fn make(&mut self) {
        let mut puzzle = self.source.next().expect("the supply is endless");
        if let (Puzzle::Runner(position), Some(dice)) = (&mut puzzle, &mut self.dice)
            && 4 * self.made.iter().filter(|made| made.answer.is_none()).count() < self.made.len()
        {
            *position = near_miss(position, dice).unwrap_or(*position);
        }
        let board = puzzle.board();
        let is_new = !self.seen.contains(&mirrored(&puzzle).board()) && self.seen.insert(board.clone());
        if is_new && board.to_string().len() <= longest_board(self.recipe) {
            self.made.push(Made { answer: expected(&puzzle), puzzle, uses: 0, latest_version: None });
        }
    }
}

/// With left and right exchanged, which neither puzzle's rules can tell.
fn mirrored(puzzle: &Puzzle) -> Puzzle {
    let mut board = Board::empty(puzzle.size());
    for &(square, piece) in puzzle.board().pieces() {
        board.put(Square::new(puzzle.size().side() - 1 - square.file(), square.rank()), piece);
    }
    Puzzle::new(puzzle.kind(), &board).expect("it has the same pieces")
}

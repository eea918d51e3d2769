//! How each puzzle and its answer look and read, for any feature that shows one.

pub mod chess2;
mod recipe;
pub mod runner;
mod say;

pub use recipe::{level_name, recipe_fields};

use crate::app::widgets::board::last_chance;
use crate::board::Piece;
use crate::formats::{Link, Mode};
use crate::picture::{Look, Scene};
use crate::words::{Phrase, Words};
use crate::{Analysis, Kind, Puzzle};

/// The pieces alone.
pub fn unsolved(puzzle: &Puzzle) -> Scene {
    match puzzle {
        Puzzle::Runner(position) => runner::after(position, &[]),
        Puzzle::Chess2(position) => chess2::pieces(position, |_| Look::Plain),
    }
}

/// The answer: all of it at step 0, and then round by round or threat by threat.
pub fn solved(answer: &Analysis, solution: u64, step: usize) -> Scene {
    match answer {
        Analysis::Wins(position, _) => runner::solution(position, &answer.rounds(solution), step),
        Analysis::Impossible(position, conflict) => runner::impossible(position, conflict),
        Analysis::Threats(position, threatened) => chess2::threats(position, chess2::threat_at(*threatened, step)),
    }
}

/// The number of steps after the first that [`solved`] has.
pub fn steps(answer: &Analysis) -> usize {
    match answer {
        Analysis::Wins(_, solutions) => solutions.moves().into(),
        Analysis::Impossible(..) => 0,
        Analysis::Threats(_, threatened) => threatened.len(),
    }
}

pub fn question(kind: Kind) -> Phrase {
    match kind {
        Kind::Runner => say::how_many_moves(),
        Kind::Chess2 => say::how_many_threatened(),
    }
}

/// The one thing to know before reading the board.
pub fn rule(puzzle: &Puzzle) -> Phrase {
    match puzzle {
        Puzzle::Runner(position) => say::runner_rule(position.piece()),
        Puzzle::Chess2(_) => say::chess2_brief(),
    }
}

/// All that it takes to play a board, for where the rules are not at hand.
pub fn brief(puzzle: &Puzzle) -> Phrase {
    let rules = match puzzle {
        Puzzle::Runner(position) => say::runner_brief(position.piece()),
        Puzzle::Chess2(_) => say::chess2_brief(),
    };
    Phrase::joined(" ", [rules].into_iter().chain(unusual_moves(puzzle)))
}

/// The pieces of these boards that chess does not have, each with a sentence on how it moves.
pub fn legend(puzzles: &[Puzzle]) -> impl Iterator<Item = (Piece, Phrase)> {
    let pieces: Vec<_> = puzzles.iter().flat_map(|puzzle| puzzle.board().pieces().to_vec()).collect();
    let is_used = move |piece: &Piece| pieces.iter().any(|(_, used)| used == piece);
    let entry = |piece| (piece, Phrase::joined(": ", [Phrase::from(piece).capitalised(), how_it_moves(piece)]));
    [Piece::Nightrider, Piece::Archbishop, Piece::Kraken].into_iter().filter(is_used).map(entry)
}

pub fn unusual_moves(puzzle: &Puzzle) -> impl Iterator<Item = Phrase> {
    legend(std::slice::from_ref(puzzle)).map(|(_, sentence)| sentence)
}

/// A challenge whose task names the fewest moves.
pub fn with_par(puzzle: Puzzle) -> Link {
    let mut link = Link::to(puzzle, Mode::Play);
    link.view.par = true;
    link
}

/// A scene in the reader's words, for a picture that is large enough to read them in.
pub fn labelled(scene: Scene, words: Words) -> Scene {
    Scene { numbering: words.numbering, goal_label: words.say(&last_chance()).into(), ..scene }
}

/// The answer in a few words.
pub fn verdict(answer: &Analysis) -> Phrase {
    match answer {
        Analysis::Wins(_, solutions) if solutions.moves() == 0 => say::no_pawns(),
        Analysis::Wins(_, solutions) => say::wins_in(solutions.moves().into()),
        Analysis::Impossible(..) => say::impossible(),
        Analysis::Threats(_, threatened) => say::threatened(threatened.len()),
    }
}

/// The answer as a contest would have it.
pub fn plain(answer: &Analysis) -> String {
    match answer {
        Analysis::Wins(_, solutions) => solutions.moves().to_string(),
        Analysis::Impossible(..) => "impossible".into(),
        Analysis::Threats(_, threatened) => threatened.len().to_string(),
    }
}

pub fn how_it_moves(piece: Piece) -> Phrase {
    match piece {
        Piece::King => say::moves_king(),
        Piece::Queen => say::moves_queen(),
        Piece::Rook => say::moves_rook(),
        Piece::Bishop => say::moves_bishop(),
        Piece::Knight => say::moves_knight(),
        Piece::Nightrider => say::moves_nightrider(),
        Piece::Archbishop => say::moves_archbishop(),
        Piece::Kraken => say::moves_kraken(),
        Piece::Pawn => say::moves_pawn(),
    }
}

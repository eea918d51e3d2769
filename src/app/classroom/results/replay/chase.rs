//! The slides of a Runner Pawns attempt: the board, each round, and the whole path with the verdict.

use crate::app::puzzles::{self, runner};
use crate::board::Square;
use crate::formats::hand_in::{Misstep, Referee, Ruling};
use crate::picture::{Ink, Mark, Scene, Stroke};
use crate::runner::{Outcome, Position, Round};
use crate::words::{Phrase, all_of};
use crate::{Attempt, Grade, Kind};

use super::{Slide, say};

/// The round in which a chase went wrong, and why.
struct Fault {
    index: usize,
    sentences: Vec<Phrase>,
    /// The pawns that could no longer be caught, by where they started.
    culprits: Vec<Square>,
    /// From where to where the hunter should have gone.
    better: Option<(Square, Square)>,
}

pub fn slides(start: &Position, attempt: &Attempt, ruling: Ruling, is_explained: bool) -> Vec<Slide> {
    let rounds = start.replay(&attempt.squares);
    let fault = is_explained.then(|| Fault::of(start, &rounds)).flatten();
    let mut slides = vec![Slide { scene: runner::after(start, &[]), sentences: vec![puzzles::question(Kind::Runner)] }];
    slides.extend((1..=rounds.len()).map(|played| round_slide(start, &rounds[..played], fault.as_ref())));

    let mut verdict = Slide { scene: runner::solution(start, &rounds, 0), sentences: Vec::new() };
    verdict.sentences.extend(outcome(attempt, &rounds, ruling, fault.is_some()));
    if let Some(fault) = &fault {
        fault.show(&mut verdict, &[]);
    }
    if is_explained && !matches!(ruling, Ruling::Fair(Grade::Untried) | Ruling::Illegal(_)) {
        compare_with_answer(&mut verdict, start, &rounds, ruling);
    }
    slides.push(verdict);
    slides
}

fn round_slide(start: &Position, played: &[Round], fault: Option<&Fault>) -> Slide {
    let scene = runner::solution(start, played, played.len());
    let mut slide = Slide { scene, sentences: runner::latest_round(played).into_iter().collect() };
    match (fault, played.last().map(|round| round.outcome)) {
        (Some(fault), _) if fault.index + 1 == played.len() => {
            slide.sentences.clear();
            fault.show(&mut slide, played);
        }
        (_, Some(Outcome::Escaped(pawn) | Outcome::Trampled(pawn))) => {
            slide.scene.marks.extend(runner::culprits(&[pawn]))
        }
        _ => {}
    }
    slide.sentences.extend(played.last().and_then(ending));
    slide
}

fn ending(round: &Round) -> Option<Phrase> {
    match round.outcome {
        Outcome::Escaped(pawn) => Some(say::pawn_got_away(pawn)),
        Outcome::Trampled(pawn) => Some(say::pawn_stepped_on_hunter(pawn)),
        Outcome::Playing | Outcome::Won => None,
    }
}

/// What the pupil did, which gives nothing away.
fn outcome(attempt: &Attempt, rounds: &[Round], ruling: Ruling, has_fault: bool) -> Option<Phrase> {
    let is_over = rounds.last().is_some_and(|round| round.outcome != Outcome::Playing);
    match ruling {
        Ruling::Illegal(square) => Some(say::move_is_illegal(rounds.len() + 1, square)),
        Ruling::Fair(Grade::Untried) => Some(say::was_not_tried()),
        Ruling::Fair(_) if attempt.submitted && !is_over => Some(say::called_impossible()),
        Ruling::Fair(Grade::Unfinished) => Some(say::left_off_after(rounds.len())),
        Ruling::Fair(Grade::Won { .. }) => Some(say::solved_in_moves(rounds.len())),
        Ruling::Fair(Grade::Lost) => rounds.last().and_then(ending).filter(|_| !has_fault),
    }
}

fn compare_with_answer(verdict: &mut Slide, start: &Position, rounds: &[Round], ruling: Ruling) {
    let is_won = ruling.stars() > 0;
    match start.fewest_moves().map(usize::from) {
        Some(fewest) if is_won && fewest == rounds.len() => verdict.sentences.push(say::that_is_fewest()),
        Some(fewest) => verdict.sentences.push(say::best_takes(fewest)),
        None => {
            verdict.sentences.push(if is_won { say::that_is_right() } else { say::should_call_impossible() });
            if let Some(conflict) = start.conflict() {
                verdict.sentences.push(runner::reason(&conflict));
                verdict.scene.marks.extend(runner::culprits(&conflict.pawns));
            }
        }
    }
}

impl Fault {
    fn of(start: &Position, rounds: &[Round]) -> Option<Self> {
        let misstep = Referee::default().misstep(start, rounds)?;
        let (Misstep::Loses(index) | Misstep::Slows(index)) = misstep;
        let (round, before) = (rounds[index], rounds[..index].last().map_or(*start, |round| round.after));
        let doomed = match round.outcome {
            Outcome::Escaped(pawn) | Outcome::Trampled(pawn) => vec![pawn],
            Outcome::Playing | Outcome::Won => {
                round.after.conflict().map(|conflict| conflict.pawns).unwrap_or_default()
            }
        };
        let is_doomed = |&pawn: &Square| follow(pawn, &rounds[..=index]).is_some_and(|now| doomed.contains(&now));
        let culprits: Vec<_> = start.pawns().filter(is_doomed).collect();
        let better = before.solve().and_then(|solutions| solutions.path(0)?.first().copied());
        let (number, pawns) = (index + 1, all_of(&culprits));
        let what = match (misstep, round.outcome) {
            (Misstep::Slows(_), _) => say::lost_time_at(number, round.to),
            (_, Outcome::Trampled(_)) => say::lost_under_pawn(number, round.to, pawns),
            _ if culprits.len() == 1 => say::lost_one_pawn(number, round.to, pawns),
            _ => say::lost_some_pawns(number, round.to, pawns),
        };
        let sentences = [what].into_iter().chain(better.map(say::better_was)).collect();
        Some(Self { index, sentences, culprits, better: better.map(|to| (round.from, to)) })
    }

    /// On a slide whose pieces stand as these rounds leave them.
    fn show(&self, slide: &mut Slide, played: &[Round]) {
        let pawns: Vec<_> = self.culprits.iter().filter_map(|&pawn| follow(pawn, played)).collect();
        redden_arrow(&mut slide.scene, self.index);
        slide.scene.marks.extend(runner::culprits(&pawns));
        if let Some((from, to)) = self.better {
            slide.scene.arrow(from, to, Ink::Grey, Stroke::Dashed);
        }
        slide.sentences.extend(self.sentences.iter().cloned());
    }
}

fn follow(pawn: Square, rounds: &[Round]) -> Option<Square> {
    rounds.iter().try_fold(pawn, |square, round| round.follow(square))
}

fn redden_arrow(scene: &mut Scene, index: usize) {
    let mut arrows = scene.marks.iter_mut().filter(|mark| matches!(mark, Mark::Arrow(_)));
    if let Some(Mark::Arrow(arrow)) = arrows.nth(index) {
        arrow.ink = Ink::Red;
    }
}

//! The slides of a Chess 2 attempt: the board, the marks, each mistake, and all of them with the verdict.

use crate::app::marking::{self, why};
use crate::app::puzzles::{self, chess2};
use crate::board::Square;
use crate::chess2::Position;
use crate::formats::hand_in::Ruling;
use crate::picture::Look;
use crate::{Attempt, Grade, Kind};

use super::{Slide, say};

/// The verdict has no room for more reasons. The steps have them all.
const MOST_REASONS: usize = 3;

pub fn slides(position: &Position, attempt: &Attempt, ruling: Ruling, is_explained: bool) -> Vec<Slide> {
    let marks = attempt.marks() & position.occupied();
    let marked = marking::scene(position, marks);
    let is_corrected = is_explained && ruling == Ruling::Fair(Grade::Lost);
    let mistakes: Vec<_> = marking::mistakes(position, marks).filter(|_| is_corrected).collect();
    let on_marks = |sentence| Slide { scene: marked.clone(), sentences: vec![sentence] };
    let flag = |slide: &mut Slide, square| slide.scene.marks.push(marking::flag(square, marks));
    let explain = |slide: &mut Slide, square: Square| {
        let (reason, drawing) = why(position, square);
        slide.sentences.push(reason);
        slide.scene.marks.extend(drawing);
    };

    let question = vec![puzzles::question(Kind::Chess2)];
    let mut slides = vec![Slide { scene: chess2::pieces(position, |_| Look::Plain), sentences: question }];
    slides.extend((!marks.is_empty()).then(|| on_marks(say::pieces_were_marked(marks.len()))));
    for &square in &mistakes {
        let mut slide = on_marks(if marks.contains(square) { say::marked_wrongly() } else { say::threat_missed() });
        flag(&mut slide, square);
        explain(&mut slide, square);
        slides.push(slide);
    }

    let mut verdict = on_marks(match ruling {
        Ruling::Illegal(square) => say::mark_is_illegal(square),
        Ruling::Fair(Grade::Untried) => say::was_not_tried(),
        Ruling::Fair(Grade::Unfinished) => say::marks_not_checked(),
        Ruling::Fair(Grade::Won { .. }) => say::marks_are_right(),
        Ruling::Fair(Grade::Lost) if is_corrected => say::marks_with_mistakes(mistakes.len()),
        Ruling::Fair(Grade::Lost) => say::marks_are_wrong(),
    });
    mistakes.iter().for_each(|&square| flag(&mut verdict, square));
    mistakes.iter().take(MOST_REASONS).for_each(|&square| explain(&mut verdict, square));
    verdict.sentences.extend((mistakes.len() > MOST_REASONS).then(say::steps_show_the_rest));
    slides.push(verdict);
    slides
}

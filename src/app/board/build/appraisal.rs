//! A board's traps and idle pawns, on the board and in words.

use crate::Analysis;
use crate::picture::{Ink, Mark, Scene, Sign, Stroke};
use crate::runner::{Appraisal, Position};
use crate::words::{Phrase, all_of};

use super::say;

pub fn draw(scene: &mut Scene, position: &Position, Appraisal { traps, idle_pawns }: &Appraisal) {
    for trap in traps {
        scene.arrow(position.hunter(), trap.to, Ink::Red, Stroke::Dashed);
        scene.badge(trap.to, Sign::Trap { extra_moves: trap.extra_moves });
    }
    scene.marks.extend(idle_pawns.flat_map(|pawn| [Mark::Ring(pawn, Ink::Grey), Mark::Badge(pawn, Sign::Idle)]));
}

pub fn in_words(Appraisal { traps, idle_pawns }: &Appraisal, answer: &Analysis) -> Vec<Phrase> {
    let idle: Vec<_> = idle_pawns.collect();
    let Analysis::Wins(position, _) = answer else {
        return vec![if idle.is_empty() {
            say::every_pawn_is_needed()
        } else {
            say::still_impossible(all_of(&idle), idle.len())
        }];
    };
    if position.pawns().is_empty() {
        return vec![say::no_pawns().sentence()];
    }
    let costing = |extra_moves| {
        let squares: Vec<_> = traps.iter().filter(|trap| trap.extra_moves == extra_moves).map(|trap| trap.to).collect();
        (!squares.is_empty()).then(|| match extra_moves {
            None => say::traps_that_lose(all_of(&squares), squares.len()),
            Some(extra) => say::traps_that_delay(all_of(&squares), squares.len(), extra),
        })
    };
    let costs = [None].into_iter().chain((1..position.size().side()).map(Some));
    let mut sentences: Vec<_> = costs.filter_map(costing).collect();
    sentences.extend(traps.is_empty().then(say::no_traps));
    sentences.push(if idle.is_empty() {
        say::every_pawn_matters()
    } else {
        say::idle_pawns(all_of(&idle), idle.len())
    });
    sentences
}

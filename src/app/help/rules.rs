use yew::prelude::*;

use crate::Kind;
use crate::app::puzzles;
use crate::app::widgets::{drawn, group, row};
use crate::board::{Bitboard, Piece, Size, Square, fill};
use crate::picture::{Look, Mark, Scene, Sprite, Theme};
use crate::words::{Phrase, Words};

use super::say;

pub fn rules(words: Words) -> Html {
    let puzzle = |kind: Kind| {
        let rules = group(rules_of(kind).into_iter().map(|rule| words.paragraph("", rule)));
        html! { <section><h3>{words.text(kind.name())}</h3>{rules}</section> }
    };
    let piece = |piece: Piece| {
        let name = Phrase::joined(" ", [Phrase::from(piece).capitalised(), format!("({})", piece.letter()).into()]);
        html! {
            <figure>
                {drawn(moves_of(piece).diagram(Theme::Colour))}
                <figcaption><b>{words.text(name)}</b>{words.text(puzzles::how_it_moves(piece).capitalised())}</figcaption>
            </figure>
        }
    };
    group([
        row("rules", Kind::ALL.map(puzzle)),
        row("gallery", Piece::FIGURES.into_iter().chain([Piece::Pawn]).map(piece)),
    ])
}

fn rules_of(kind: Kind) -> Vec<Phrase> {
    match kind {
        Kind::Runner => {
            vec![say::rule_runner_goal(), say::rule_runner_round(), say::rule_runner_loss(), say::credit_runner()]
        }
        Kind::Chess2 => vec![say::rule_chess2(), say::rule_chess2_lines(), say::credit_chess2()],
    }
}

/// A lone piece with its moves.
fn moves_of(piece: Piece) -> Scene {
    // A nightrider needs room for its second and third jumps.
    let (size, from) = (Size::Small, if piece == Piece::Nightrider { Square::new(1, 1) } else { Square::new(3, 3) });
    let moves = match piece {
        Piece::Pawn => crate::runner::pawn::after(from, 1).into(),
        _ => fill::attacks(piece, from.into(), Bitboard::EMPTY) & Bitboard::whole(size),
    };
    Scene {
        sprites: vec![Sprite::new(from, piece, Look::Hunter)],
        marks: moves.map(Mark::Target).collect(),
        ..Scene::empty(size)
    }
}

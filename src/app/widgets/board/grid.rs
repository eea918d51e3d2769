//! The squares that pointers, keys and screen readers meet. They are transparent.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::widgets::text::group;
use crate::board::{Bitboard, Piece, Square};
use crate::picture::{Look, Mark, Scene, Sign};
use crate::runner::explain::Fate;
use crate::words::{Phrase, Words};

use super::say;

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    piece: Option<(Piece, Look)>,
    /// What the marks on the square mean.
    notes: Vec<Phrase>,
    is_cursor: bool,
    is_movable: bool,
}

/// The cells, from rank 1 up.
pub fn rows(scene: &Scene, movable: Bitboard, cursor: Square, lifted: Option<Square>) -> Vec<Rc<[Cell]>> {
    let side = usize::from(scene.size.side());
    let index = |square: Square| usize::from(square.rank()) * side + usize::from(square.file());
    let mut cells = vec![Cell::default(); side * side];
    for sprite in &scene.sprites {
        if let Some(piece) = sprite.shown() {
            let cell = &mut cells[index(sprite.square)];
            cell.piece = Some((piece, sprite.look));
            cell.is_movable = movable.contains(sprite.square);
        }
    }
    for (square, note) in scene.marks.iter().filter_map(note).chain(lifted.map(|square| (square, say::lifted()))) {
        cells[index(square)].notes.push(note);
    }
    cells[index(cursor)].is_cursor = true;
    cells.chunks(side).map(Rc::from).collect()
}

fn note(mark: &Mark) -> Option<(Square, Phrase)> {
    Some(match *mark {
        Mark::Target(square) => (square, say::legal_move()),
        Mark::Value { square, number, .. } => (square, number.map_or_else(say::impossible, Phrase::from)),
        Mark::Badge(square, Sign::Fate(fate)) => (square, name_of(fate)),
        Mark::Badge(square, Sign::Alert | Sign::Wrong | Sign::Hint) => (square, say::highlighted()),
        Mark::Badge(square, Sign::Trap { extra_moves }) => {
            (square, extra_moves.map_or_else(say::fate_lost, say::slower_by))
        }
        Mark::Badge(square, Sign::Idle) => (square, say::changes_nothing()),
        // The list of moves and the card say the rest.
        _ => return None,
    })
}

fn name_of(fate: Fate) -> Phrase {
    match fate {
        Fate::New => say::fate_new(),
        Fate::Seen => say::fate_seen(),
        Fate::Lost => say::fate_lost(),
        Fate::TooLate => say::fate_too_late(),
        Fate::OutOfReach => say::fate_out_of_reach(),
        Fate::AtLimit => say::fate_at_limit(),
        Fate::Wins => say::fate_wins(),
    }
}

#[derive(PartialEq, Properties)]
pub struct GridProps {
    pub words: Words,
    pub goal_row: bool,
    pub rows: Vec<Rc<[Cell]>>,
}

#[component]
pub fn Grid(GridProps { words, goal_row, rows }: &GridProps) -> Html {
    let row = |(rank, cells): (usize, &Rc<[Cell]>)| html! { <Row words={*words} rank={rank as u8} is_goal={*goal_row && rank == 0} cells={cells.clone()} /> };
    html! {
        <div class="grid" role="grid" aria-label={words.label(say::board())}>{group(rows.iter().enumerate().rev().map(row))}</div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    words: Words,
    rank: u8,
    is_goal: bool,
    cells: Rc<[Cell]>,
}

#[component]
fn Row(RowProps { words, rank, is_goal, cells }: &RowProps) -> Html {
    let view = |(file, cell): (u8, &Cell)| html! { <CellView words={*words} square={Square::new(file, *rank)} cell={cell.clone()} /> };
    html! { <div role="row" aria-label={is_goal.then(|| words.label(say::last_chance()))}>{group((0..).zip(cells.iter()).map(view))}</div> }
}

#[derive(PartialEq, Properties)]
struct CellProps {
    words: Words,
    square: Square,
    cell: Cell,
}

#[component]
fn CellView(CellProps { words, square, cell }: &CellProps) -> Html {
    let (piece, look) = cell.piece.unzip();
    let status = match look {
        Some(Look::Hunter) => Some(say::hunter()),
        Some(Look::Threatened) => Some(say::under_threat()),
        Some(Look::Chosen) => Some(say::with_mark()),
        _ => None,
    };
    let name = [(*square).into(), piece.map_or_else(say::empty, Phrase::from)]
        .into_iter()
        .chain(status)
        .chain(cell.notes.clone());
    html! {
        <div role="gridcell" aria-label={words.label(Phrase::joined(", ", name))}
            tabindex={if cell.is_cursor { "0" } else { "-1" }}
            data-square={square.to_string()} data-piece={piece.map(|piece| piece.letter().to_string())}
            data-threatened={(look == Some(Look::Threatened)).then_some("true")}
            data-marked={(look == Some(Look::Chosen)).then_some("true")}
            data-movable={cell.is_movable.then_some("true")} />
    }
}

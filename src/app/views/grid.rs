//! The squares that pointers, keys and screen readers meet. They are transparent; `browser` listens to them.

use yew::prelude::*;

use crate::app::state::Grab;
use crate::board::{Piece, Size, Square};
use crate::picture::{Look, Mark, Numbering, Scene, Sign};
use crate::words::{Label, Phrase, Words};

use super::Ui;
use super::controls::group;
use super::memo::{Part, memo};

#[derive(Clone, Default, PartialEq)]
struct Cell {
    piece: Option<(Piece, Look)>,
    /// What the marks on the square mean.
    notes: String,
    is_cursor: bool,
    can_drag: bool,
}

pub fn view(ui: &Ui, scene: &Scene) -> Html {
    let (size, side) = (scene.size, usize::from(scene.size.side()));
    let mut rows = vec![vec![Cell::default(); side]; side];
    let place = |square: Square| (usize::from(square.rank()), usize::from(square.file()));
    let movable = ui.movable();
    for sprite in &scene.sprites {
        if let (Some(piece), (rank, file)) = (sprite.shown(), place(sprite.square)) {
            let cell = &mut rows[rank][file];
            (cell.piece, cell.can_drag) = (Some((piece, sprite.look)), movable.contains(sprite.square));
        }
    }
    let lifted = if let Some(Grab::Piece(square)) = ui.grabbed { Some((square, Label::Lifted.into())) } else { None };
    for (square, note) in scene.marks.iter().filter_map(note).chain(lifted) {
        let (rank, file) = place(square);
        rows[rank][file].notes += &format!(", {}", ui.say(&note));
    }
    let (rank, file) = place(ui.cursor);
    rows[rank][file].is_cursor = true;

    let row = |(rank, cells)| {
        memo(Row { rank: rank as u8, cells, size, numbering: scene.numbering, words: ui.words() }, None)
    };
    html! {
        <div class="grid" role="grid" aria-label={ui.t(Label::Board)}>
            {group(rows.into_iter().enumerate().rev().map(row))}</div>
    }
}

fn note(mark: &Mark) -> Option<(Square, Phrase)> {
    Some(match *mark {
        Mark::Target(square) => (square, Label::LegalMove.into()),
        Mark::Value { square, number, .. } => {
            (square, number.map_or(Label::Impossible.into(), |number| Phrase::Number(number.into())))
        }
        Mark::Badge(square, Sign::Fate(fate)) => (square, Label::of_fate(fate).into()),
        Mark::Badge(square, Sign::Alert | Sign::Wrong | Sign::Hint) => (square, Label::Highlighted.into()),
        // The list of moves and the card say the rest.
        _ => return None,
    })
}

#[derive(PartialEq)]
struct Row {
    rank: u8,
    cells: Vec<Cell>,
    size: Size,
    numbering: Numbering,
    words: Words,
}

impl Part for Row {
    fn view(&self) -> Html {
        let &Self { rank, ref cells, size, numbering, words } = self;
        let view = |(file, cell): (u8, &Cell)| {
            let (square, look) = (Square::new(file, rank), cell.piece.map(|(_, look)| look));
            let mut name = numbering.name(square, size)
                + ", "
                + cell.piece.map_or(words.label(Label::Empty), |(piece, _)| words.piece(piece));
            let status = match look {
                Some(Look::Hunter) => Some(Label::Hunter),
                Some(Look::Threatened) => Some(Label::UnderThreat),
                Some(Look::Chosen) => Some(Label::WithMark),
                _ => None,
            };
            if let Some(status) = status {
                name = name + ", " + words.label(status);
            }
            name += &cell.notes;
            html! {
                <div role="gridcell" aria-label={name} tabindex={if cell.is_cursor { "0" } else { "-1" }}
                    data-square={square.to_string()} data-piece={cell.piece.map(|(piece, _)| piece.letter().to_string())}
                    data-threatened={(look == Some(Look::Threatened)).then_some("true")}
                    data-marked={(look == Some(Look::Chosen)).then_some("true")}
                    data-movable={cell.can_drag.then_some("true")} />
            }
        };
        html! { <div role="row">{group((0..).zip(cells).map(view))}</div> }
    }
}

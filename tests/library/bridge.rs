//! Between the library's types and the plain rules'.

use std::collections::BTreeSet;

use horseplay::board::{Board, Piece, Size, Square};
use horseplay::{chess2, runner};

use crate::plain::{Game, Grid, Spot};

pub fn spot(square: Square) -> Spot {
    (square.file().into(), square.rank().into())
}

pub fn spot_set(squares: impl IntoIterator<Item = Square>) -> BTreeSet<Spot> {
    squares.into_iter().map(spot).collect()
}

pub fn square((file, rank): Spot) -> Square {
    Square::new(file as u8, rank as u8)
}

pub fn board(grid: &Grid) -> Board {
    let mut board = Board::empty(Size::with_side(grid.side as usize).unwrap());
    for (&spot, &letter) in &grid.letters {
        board.put(square(spot), Piece::from_letter(letter).unwrap());
    }
    board
}

pub fn grid(board: &Board) -> Grid {
    let letters = board.pieces().iter().map(|&(square, piece)| (spot(square), piece.letter())).collect();
    Grid { side: board.size().side().into(), letters }
}

pub fn chess2(grid: &Grid) -> chess2::Position {
    (&board(grid)).try_into().unwrap()
}

pub fn runner(game: &Game) -> runner::Position {
    let letters = game.pawns.iter().map(|&pawn| (pawn, 'p')).chain([(game.hunter, game.letter)]).collect();
    (&board(&Grid { side: game.side, letters })).try_into().unwrap()
}

pub fn game(position: &runner::Position) -> Game {
    let (side, letter) = (position.size().side().into(), position.piece().letter());
    Game { side, letter, hunter: spot(position.hunter()), pawns: spot_set(position.pawns()) }
}

//! A chapter's idea, drawn on its board.

use crate::Puzzle;
use crate::app::puzzles::{chess2, runner};
use crate::board::{Line, Piece, Square};
use crate::picture::{Ink, Mark, Scene, Sign, Stroke};
use crate::runner::{Position, Round};

#[derive(Clone, Copy)]
pub enum Showing {
    /// The knight's first move, as an L.
    Jump,
    /// The way down of the first pawn that is caught after stepping.
    Step,
    /// The same, with a ring to aim at.
    Meeting,
    /// The lowest pawn's way to the last row.
    WayDown,
    /// A worked example.
    Solution,
    /// The pawn that has the least time.
    Urgency,
    /// The catches that lose, and where to aim instead.
    Trap,
    /// Where the lowest pawn is at each move.
    Countdown,
    /// The squares of the hunter and the pawns.
    Colours,
    /// How this piece moves.
    Lines(Piece),
    /// One attack by this piece.
    Attack(Piece),
    /// An attack that a piece in the way stops.
    Shield,
}

impl Showing {
    /// `None` if the board has no such thing.
    pub fn marks(self, puzzle: &Puzzle) -> Option<Vec<Mark>> {
        let mut scene = Scene::empty(puzzle.size());
        let square_of = |piece| puzzle.board().occupied().find(|&square| puzzle.piece_at(square) == Some(piece));
        match (self, puzzle) {
            (Self::Jump, Puzzle::Runner(start)) => jump(&mut scene, solution(start)?.first()?),
            (Self::Step, Puzzle::Runner(start)) => descent(&mut scene, first_meeting(start)?),
            (Self::Meeting, Puzzle::Runner(start)) => aim(&mut scene, first_meeting(start)?),
            (Self::WayDown, Puzzle::Runner(start)) => {
                let pawn = lowest(start)?;
                descent(&mut scene, (pawn, Square::new(pawn.file(), 0)));
            }
            (Self::Solution, Puzzle::Runner(start)) => runner::mark_path(&mut scene, &solution(start)?, 1),
            (Self::Urgency, Puzzle::Runner(start)) => scene.marks = runner::culprits(&[lowest(start)?]),
            (Self::Trap, Puzzle::Runner(start)) => {
                (start.moves() & start.pawns()).for_each(|bait| scene.badge(bait, Sign::Wrong));
                aim(&mut scene, first_meeting(start)?);
            }
            (Self::Countdown, Puzzle::Runner(start)) => countdown(&mut scene, lowest(start)?),
            (Self::Colours, Puzzle::Runner(start)) => {
                scene.marks.extend(start.board().occupied().map(|square| Mark::Ring(square, Ink::Red)));
            }
            (Self::Lines(piece), _) => {
                let lines = Line::all(piece, square_of(piece)?, puzzle.board().occupied(), puzzle.size());
                lines.into_iter().for_each(|line| moves_along(&mut scene, line));
            }
            (Self::Attack(piece), Puzzle::Chess2(position)) => {
                let attack = *position.attacks_by(square_of(piece)?).first()?;
                chess2::mark_attacks(&mut scene, &[attack], Ink::Red, Stroke::Bold);
            }
            (Self::Shield, Puzzle::Chess2(position)) => {
                let block = position.occupied().flat_map(|square| position.blocks(square)).next()?;
                scene.arrow(block.attack.from, block.blocker, Ink::Red, Stroke::Bold);
                scene.arrow(block.blocker, block.attack.to, Ink::Grey, Stroke::Dashed);
            }
            _ => return None,
        }
        Some(scene.marks)
    }
}

fn solution(start: &Position) -> Option<Vec<Round>> {
    Some(start.replay(&start.solve()?.path(0)?))
}

/// Squares sort in reading order.
fn lowest(position: &Position) -> Option<Square> {
    position.pawns().max()
}

fn jump(scene: &mut Scene, &Round { from, to, .. }: &Round) {
    let is_upright = from.rank().abs_diff(to.rank()) == 2;
    let corner = if is_upright { Square::new(from.file(), to.rank()) } else { Square::new(to.file(), from.rank()) };
    scene.arrow(from, corner, Ink::Blue, Stroke::Bold);
    scene.arrow(corner, to, Ink::Blue, Stroke::Bold);
}

/// Where the first pawn to be caught after stepping starts, and where it is caught.
fn first_meeting(start: &Position) -> Option<(Square, Square)> {
    let rounds = solution(start)?;
    start.prey(&rounds).into_iter().zip(rounds).skip(1).find_map(|(pawn, round)| Some((pawn?, round.to)))
}

fn descent(scene: &mut Scene, (from, to): (Square, Square)) {
    scene.arrow(from, to, Ink::Pen, Stroke::Bold);
}

fn aim(scene: &mut Scene, (pawn, meeting): (Square, Square)) {
    scene.arrow(pawn, meeting, Ink::Grey, Stroke::Bold);
    scene.marks.push(Mark::Ring(meeting, Ink::Pen));
}

fn countdown(scene: &mut Scene, pawn: Square) {
    for steps in 0..=pawn.rank() {
        scene.badge(pawn.down(steps), Sign::Move { number: usize::from(steps) + 1, catches: false });
    }
}

/// A slide is one arrow, and each jump is its own.
fn moves_along(scene: &mut Scene, line: Line) {
    let stops: Vec<_> = line.squares().filter(|&square| line.jumps() || square == line.end).collect();
    for (&from, &to) in std::iter::once(&line.from).chain(&stops).zip(&stops) {
        scene.arrow(from, to, Ink::Blue, Stroke::Faint);
    }
}

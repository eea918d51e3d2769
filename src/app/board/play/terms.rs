use crate::app::commons::Day;
use crate::app::later::Later;
use crate::app::progress::Shelf;

/// What the puzzle's source makes of a game.
#[derive(Clone, Copy)]
pub struct Terms<'a> {
    /// The reader's caption, or their teacher's.
    pub title: &'a str,
    pub shelf: Shelf,
    /// Whether a move that loses is pointed out at once.
    pub coaches: bool,
    /// For a player who has not chosen.
    pub shows_next_squares: bool,
    /// The date whose puzzle it is.
    pub day: Option<Later<Day>>,
    /// Whether the next puzzle is a set's, and not a new one.
    pub is_in_set: bool,
}

//! From what the reader does on the board to a change of it.

use crate::Puzzle;
use crate::app::board::desk::Desk;
use crate::app::board::source::Source;
use crate::app::commons::Cx;
use crate::app::widgets::board::Gesture;

use super::edit::{Edit, Tool};
use super::map::ShownMap;
use super::{Build, Msg, say};

impl Build {
    pub(super) fn gesture(&mut self, gesture: Gesture, source: &mut Source, cx: &mut Cx<Msg>) {
        let puzzle = source.puzzle();
        let can_inspect = match puzzle {
            Puzzle::Runner(_) => false,
            Puzzle::Chess2(_) => self.tool != Tool::Erase,
        };
        let edit = match gesture {
            Gesture::Point(square) => return self.viewer.point_at(square),
            Gesture::Draw(..) => return,
            Gesture::Tap { square, .. } if source.desk().is_none() => return self.viewer.point_at(Some(square)),
            _ if source.desk().is_none() => return,
            _ if self.is_away_from_start(puzzle) => {
                self.viewer.rewind();
                return cx.tell(say::back_at_the_start());
            }
            Gesture::Tap { square, by_finger } => {
                // A finger cannot hover, so its first tap on a piece points, and only the next one edits.
                if by_finger && can_inspect {
                    let is_first =
                        self.touched.replace(square) != Some(square) || self.viewer.pointed() != Some(square);
                    self.viewer.point_at(Some(square));
                    if is_first && puzzle.piece_at(square).is_some() {
                        return;
                    }
                }
                self.tool.used_on(square, puzzle)
            }
            Gesture::Remove(square) => Edit::Remove(square),
            Gesture::Carry { from, to } => Edit::Carry { from, to },
            Gesture::FromPalette(piece, square) => Edit::Place(piece, square),
        };
        self.edit(edit, source, cx);
    }

    /// Whether the pieces on screen are not where the board has them.
    pub(super) const fn is_away_from_start(&self, puzzle: &Puzzle) -> bool {
        match puzzle {
            Puzzle::Runner(_) => !self.viewer.is_at_rest(),
            Puzzle::Chess2(_) => false,
        }
    }

    pub(super) fn edit(&mut self, edit: Edit, source: &mut Source, cx: &mut Cx<Msg>) {
        // The palette offers only pieces that the puzzle allows, so the one way to go wrong is to lose the hunter.
        let Some((edited, loss)) = edit.apply(source.puzzle()) else { return cx.tell(say::hunter_stays()) };
        cx.secrets.board_edited(source.puzzle(), &edited);
        self.change(|desk| desk.edit(edited), source, cx);
        if let Some(loss) = loss {
            cx.tell_with_undo(loss, Msg::Undo);
        }
    }

    pub(super) fn change(&mut self, change: impl FnOnce(&mut Desk), source: &mut Source, cx: &mut Cx<Msg>) {
        let Some(desk) = source.desk_mut() else { return };
        change(desk);
        let mut viewer = std::mem::take(&mut self.viewer);
        viewer.start_over();
        let map = self.map.take().and_then(|shown| ShownMap::new(shown.map(), desk.puzzle(), &mut cx.map(Msg::Mapped)));
        *self = Self { viewer, tool: self.tool, touched: self.touched, map, ..Self::new(desk.puzzle(), 0, None) };
    }
}

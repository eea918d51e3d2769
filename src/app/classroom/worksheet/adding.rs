//! Boards of the teacher's own: typed or pasted on this page, or sent from the board screen.

use crate::app::commons::{Commons, Cx};
use crate::app::problems;
use crate::formats::{Link, LinkError, Note, Page, Sheet};
use crate::words::Phrase;
use crate::{Analysis, Puzzle};

use super::drafts::{Draft, Drafts};
use super::plan::Plan;
use super::{Msg, Worksheet, room, say};

/// Boards on their way into a set.
struct Addition {
    boards: Vec<(Puzzle, Note)>,
    /// Whether the teacher knows that one of them cannot be won.
    has_impossible: bool,
}

fn is_known_impossible(puzzle: &Puzzle, commons: &Commons) -> bool {
    matches!(commons.secrets.answer(puzzle).as_deref(), Some(Analysis::Impossible(..)))
}

impl Addition {
    /// A link's board under its title, or a set's first version with its notes.
    fn of(link: &Link, commons: &Commons) -> Result<Self, Phrase> {
        let boards: Vec<_> = match &link.page {
            Page::Board(puzzle) => vec![(puzzle.clone(), Note { title: link.title.clone(), ..Note::default() })],
            Page::Worksheet(sheet) | Page::Summary(sheet) if !sheet.puzzles.is_empty() => (0..sheet.per_version())
                .map(|place| (sheet.puzzles[place].clone(), sheet.note(place).clone()))
                .collect(),
            _ => return Err(problems::with_link(&LinkError::NoBoard)),
        };
        if boards.iter().any(|(puzzle, _)| puzzle.is_blank()) {
            return Err(say::nothing_to_solve());
        }
        let has_impossible = boards.iter().any(|(puzzle, _)| is_known_impossible(puzzle, commons));
        Ok(Self { boards, has_impossible })
    }

    fn apply(&self, plan: &mut Plan) {
        self.boards.iter().for_each(|(puzzle, note)| plan.add(Some(puzzle.clone()), note.clone()));
        plan.has_near_misses |= self.has_impossible;
    }

    fn to(&self, sheet: &Sheet) -> Result<Sheet, Phrase> {
        let mut plan = Plan::of(sheet);
        self.apply(&mut plan);
        let sheet = plan.settled().map(|puzzles| plan.sheet(puzzles, sheet.level));
        sheet.filter(room::fits).ok_or_else(say::worksheet_full)
    }
}

/// Adds the boards that came from the board screen, each as a step of its own.
pub fn take_in_waiting(boards: &[Link], drafts: &mut Drafts, commons: &mut Commons) {
    for board in boards {
        let Ok(addition) = Addition::of(board, commons) else { continue };
        if let Ok(sheet) = addition.to(&drafts.now().sheet) {
            drafts.change(sheet);
        } else if let Ok(sheet) = addition.to(&Sheet::default()) {
            drafts.open(Draft::untitled(sheet));
            commons.fail(say::overflowed_into_new_set());
        }
    }
    // They have left the place where they waited.
    drafts.remember(&mut commons.memory);
}

impl Worksheet {
    pub(super) fn add(&mut self, link: &Link, cx: &mut Cx<Msg>) {
        if let Err(problem) = Addition::of(link, cx).and_then(|addition| self.take_in(&addition, cx)) {
            cx.fail(problem);
        }
    }

    /// While there is one, the instructions must go on saying that some boards may be impossible.
    pub(super) fn own_impossible_place(&self, commons: &Commons) -> Option<usize> {
        let Sheet { puzzles, own, .. } = self.sheet();
        puzzles.iter().zip(own).position(|(puzzle, &is_own)| is_own && is_known_impossible(puzzle, commons))
    }

    fn take_in(&mut self, addition: &Addition, cx: &mut Cx<Msg>) -> Result<(), Phrase> {
        let planned = self.making.as_ref().map_or(0, |(plan, _)| plan.places.len());
        if planned + addition.boards.len() > Sheet::MOST_PUZZLES {
            return Err(say::worksheet_full());
        }
        // The boards go into the sheet at once, so that they stay if a change on its way is given up.
        self.drafts.change(addition.to(self.sheet())?);
        if self.making.is_some() {
            self.layout.show(&self.drafts.now().sheet, &mut cx.map(Msg::Layout));
            self.replan(|plan| addition.apply(plan), cx);
        } else {
            self.sheet_changed(cx);
            cx.tell(say::added_as(self.sheet().per_version()));
        }
        Ok(())
    }
}

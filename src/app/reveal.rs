//! Decides whether an answer may show. A view has no other way to get one.
//!
//! A puzzle that comes as a challenge, or is put before a room, is withheld until the reader asks for its answer or
//! earns it. That is a fact about the puzzle and not about the screen, so no way round the app leads past it: not
//! undo, another mode, a worksheet's key or a reload. The address says `answer=hidden` while the answer on screen is
//! withheld, so that opening a link without it is always a way of asking.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::formats::{Link, Mode, Page};
use crate::{Analysis, Puzzle};

#[derive(Default)]
pub struct Secrets {
    /// The oldest first.
    withheld: VecDeque<Puzzle>,
    /// The last answer worked out, since every redraw wants it again.
    latest: RefCell<Option<(Puzzle, Rc<Analysis>)>>,
}

/// A puzzle whose answer may show, for a view that works it out only when it must.
#[derive(Clone, PartialEq)]
pub struct Revealed(Puzzle);

impl Revealed {
    /// For where the request itself is the asking: a picture of the solution, or a contest file to be answered.
    pub fn on_request(puzzle: &Puzzle) -> Self {
        Self(puzzle.clone())
    }

    pub const fn puzzle(&self) -> &Puzzle {
        &self.0
    }

    pub fn answer(&self) -> Analysis {
        Analysis::of(&self.0)
    }
}

impl Secrets {
    /// More than any worksheet holds.
    const MOST: usize = 1000;

    pub fn is_withheld(&self, puzzle: &Puzzle) -> bool {
        self.withheld.contains(puzzle)
    }

    pub fn answer(&self, puzzle: &Puzzle) -> Option<Rc<Analysis>> {
        let revealed = self.revealed(puzzle)?;
        let mut latest = self.latest.borrow_mut();
        latest.take_if(|(known, _)| known != puzzle);
        Some(latest.get_or_insert_with(|| (puzzle.clone(), Rc::new(revealed.answer()))).1.clone())
    }

    pub fn revealed(&self, puzzle: &Puzzle) -> Option<Revealed> {
        (!self.is_withheld(puzzle)).then(|| Revealed(puzzle.clone()))
    }

    /// The reader has asked for the answer, or earned it.
    pub fn reveal(&mut self, puzzle: &Puzzle) {
        self.withheld.retain(|withheld| withheld != puzzle);
    }

    pub fn withhold(&mut self, puzzle: &Puzzle) {
        self.reveal(puzzle);
        if self.withheld.len() == Self::MOST {
            self.withheld.pop_front();
        }
        self.withheld.push_back(puzzle.clone());
    }

    /// The reader has come with a link of their own, which asks for whatever it opens on.
    pub fn link_followed(&mut self, link: &Link) {
        if !hides(link) {
            on_screen(link).iter().for_each(|puzzle| self.reveal(puzzle));
        }
    }

    /// A link's board is going on screen, by whatever way. A set is withheld as a whole.
    pub fn board_opened(&mut self, link: &Link) {
        match &link.page {
            Page::Board(puzzle) if hides(link) => self.withhold(puzzle),
            Page::Worksheet(sheet) if hides(link) => {
                let version = sheet.open.map_or(&[][..], |open| sheet.version(open / sheet.per_version()));
                version.iter().for_each(|puzzle| self.withhold(puzzle));
            }
            _ => {}
        }
    }

    /// One piece more or less gives too much away, so an edit keeps the secret. In front of a room it makes one.
    pub fn board_edited(&mut self, before: &Puzzle, after: &Puzzle, is_presenting: bool) {
        if is_presenting || self.is_withheld(before) {
            self.withhold(after);
        }
    }

    /// A challenge keeps its answer until it is won or given up, and again once it is restarted.
    pub fn challenge_stands(&mut self, puzzle: &Puzzle, is_over: bool) {
        if is_over { self.reveal(puzzle) } else { self.withhold(puzzle) }
    }

    /// The link for the address, which must say so if it would otherwise open on an answer that is withheld.
    pub fn told_in(&self, mut link: Link) -> Link {
        link.view.hidden |= !hides(&link) && on_screen(&link).iter().any(|puzzle| self.is_withheld(puzzle));
        link
    }

    /// Links to the withheld puzzles, with spaces between.
    pub fn to_text(&self) -> String {
        let link = |puzzle: &Puzzle| Link::to(puzzle.clone(), Mode::Build).to_string();
        self.withheld.iter().map(link).collect::<Vec<_>>().join(" ")
    }

    pub fn from_text(text: &str) -> Self {
        let withheld = text.split(' ').filter_map(|link| link.parse::<Link>().ok()?.puzzle().cloned());
        Self { withheld: withheld.take(Self::MOST).collect(), ..Self::default() }
    }
}

/// The puzzles whose answers a link would open on.
fn on_screen(link: &Link) -> &[Puzzle] {
    match (link.puzzle(), &link.page) {
        (Some(puzzle), _) => std::slice::from_ref(puzzle),
        (None, Page::Worksheet(sheet)) => &sheet.puzzles,
        (None, _) => &[],
    }
}

fn hides(link: &Link) -> bool {
    link.view.mode == Mode::Play || link.view.present || link.view.hidden
}

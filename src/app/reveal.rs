//! Decides whether an answer may show. Views get answers here, and what solves for itself, as a game does to
//! judge and to hint, shows no more than it was asked for.
//!
//! A puzzle that comes as a challenge, or is put before a room, is withheld until the reader asks for its answer or
//! earns it. That is a fact about the puzzle and not about the screen, so no way round the app leads past it: not
//! Back, undo, another mode, a worksheet's key or a reload. The address says `answer=hidden` while the answer on screen is
//! withheld, so that opening a link without it is always a way of asking.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::formats::{Link, Mode, Page};
use crate::{Analysis, Puzzle};

#[derive(Default)]
pub struct Secrets {
    /// The oldest first.
    withheld: VecDeque<Secret>,
    /// Revealed on a screen since this was last taken. A link with the solution is its sender's doing, and not among them.
    asked_for: Vec<Puzzle>,
    /// The last answer worked out, since every redraw wants it again.
    latest: RefCell<Option<(Puzzle, Rc<Analysis>)>>,
}

struct Secret {
    puzzle: Puzzle,
    /// The same for a puzzle and the edits that were made of it while it was withheld.
    family: u32,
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
        self.family_of(puzzle).is_some()
    }

    fn family_of(&self, puzzle: &Puzzle) -> Option<u32> {
        self.withheld.iter().find(|secret| secret.puzzle == *puzzle).map(|secret| secret.family)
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

    /// The reader has asked for the answer, and so may go on editing with the answers on show.
    pub fn reveal(&mut self, puzzle: &Puzzle) {
        if self.is_withheld(puzzle) {
            self.asked_for.push(puzzle.clone());
        }
        self.release_family(puzzle);
    }

    pub fn take_asked_for(&mut self) -> Vec<Puzzle> {
        std::mem::take(&mut self.asked_for)
    }

    fn release_family(&mut self, puzzle: &Puzzle) {
        let family = self.family_of(puzzle);
        self.withheld.retain(|secret| Some(secret.family) != family);
    }

    pub fn withhold(&mut self, puzzle: &Puzzle) {
        let unused = || self.withheld.iter().map(|secret| secret.family.wrapping_add(1)).max().unwrap_or(0);
        self.add(puzzle, self.family_of(puzzle).unwrap_or_else(unused));
    }

    fn add(&mut self, puzzle: &Puzzle, family: u32) {
        self.remove(puzzle);
        if self.withheld.len() == Self::MOST {
            self.withheld.pop_front();
        }
        self.withheld.push_back(Secret { puzzle: puzzle.clone(), family });
    }

    fn remove(&mut self, puzzle: &Puzzle) {
        self.withheld.retain(|secret| secret.puzzle != *puzzle);
    }

    /// The reader has come with a link of their own, which asks for whatever it opens on, or else hides its whole set.
    pub fn link_followed(&mut self, link: &Link) {
        match &link.page {
            _ if !hides(link) => on_screen(link).iter().for_each(|puzzle| self.release_family(puzzle)),
            Page::Worksheet(sheet) if sheet.open.is_some() => self.set_begun(sheet.version(sheet.open_version())),
            _ => {}
        }
    }

    pub fn set_begun(&mut self, puzzles: &[Puzzle]) {
        puzzles.iter().for_each(|puzzle| self.withhold(puzzle));
    }

    /// A link's board is going on screen, by whatever way.
    pub fn board_opened(&mut self, link: &Link) {
        if let Some(puzzle) = link.puzzle().filter(|_| hides(link)) {
            self.withhold(puzzle);
        }
    }

    /// One piece more or less gives too much away, so an edit keeps the secret. A cleared board has none to keep.
    pub fn board_edited(&mut self, before: &Puzzle, after: &Puzzle) {
        let is_cleared = after.board().occupied().count() <= 1;
        if let Some(family) = self.family_of(before).filter(|_| !is_cleared && !self.is_withheld(after)) {
            self.add(after, family);
        }
    }

    /// A challenge keeps its answer until it is won or given up, and again once it is restarted.
    pub fn challenge_stands(&mut self, puzzle: &Puzzle, is_over: bool) {
        if is_over { self.remove(puzzle) } else { self.withhold(puzzle) }
    }

    /// The link for the address, which must say so if it would otherwise open on an answer that is withheld.
    pub fn marked_if_hidden(&self, mut link: Link) -> Link {
        link.view.hidden |= !hides(&link) && on_screen(&link).iter().any(|puzzle| self.is_withheld(puzzle));
        link
    }

    /// Each secret's family and link, with spaces between.
    pub fn to_text(&self) -> String {
        let word = |secret: &Secret| format!("{}{}", secret.family, Link::to(secret.puzzle.clone(), Mode::Build));
        self.withheld.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    pub fn from_text(text: &str) -> Self {
        let secret = |word: &str| {
            let (family, link) = word.split_at(word.find('#')?);
            Some(Secret { puzzle: link.parse::<Link>().ok()?.puzzle()?.clone(), family: family.parse().ok()? })
        };
        Self { withheld: text.split(' ').filter_map(secret).take(Self::MOST).collect(), ..Self::default() }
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

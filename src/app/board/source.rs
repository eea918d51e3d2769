use crate::Puzzle;
use crate::app::commons::{Commons, Day};
use crate::app::course::Chapter;
use crate::app::daily;
use crate::app::later::{InPlay, Later};
use crate::app::progress::Shelf;
use crate::formats::{Link, Page};

use super::desk::Desk;
use super::play::Terms;
use super::set::Set;

/// Where the puzzle on the board comes from.
#[allow(clippy::large_enum_variant)]
pub enum Source {
    Desk(Desk),
    Set {
        set: InPlay<Set>,
        title: String,
    },
    /// It stays its own day's, even past midnight.
    Daily {
        day: Later<Day>,
        puzzle: Puzzle,
        title: String,
    },
}

impl Source {
    /// `None` for a link that opens no board, or one that this program cannot open.
    pub fn open(link: &Link, commons: &Commons) -> Option<Self> {
        let title = link.title.clone();
        match &link.page {
            Page::Worksheet(sheet) => Some(Self::Set { set: Set::new(sheet)?, title }),
            Page::Daily => {
                let day = Later::new(|| commons.site.clock.today())?;
                Some(Self::Daily { day, puzzle: daily::puzzle(*day), title })
            }
            _ => Some(Self::Desk(Desk::open(link.puzzle()?.clone(), title, link.view.mode, commons))),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Desk(desk) => desk.puzzle(),
            Self::Set { set, .. } => set.puzzle(),
            Self::Daily { puzzle, .. } => puzzle,
        }
    }

    /// With its boards spelt out.
    pub fn page(&self) -> Page {
        self.set().map_or_else(|| Page::Board(self.puzzle().clone()), Set::page)
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Desk(desk) => desk.title(),
            Self::Set { title, .. } | Self::Daily { title, .. } => title,
        }
    }

    pub fn set_title(&mut self, text: String) {
        match self {
            Self::Desk(desk) => desk.set_title(&text),
            Self::Set { title, .. } | Self::Daily { title, .. } => *title = text,
        }
    }

    /// Only a desk can be edited.
    pub const fn desk(&self) -> Option<&Desk> {
        if let Self::Desk(desk) = self { Some(desk) } else { None }
    }

    pub const fn desk_mut(&mut self) -> Option<&mut Desk> {
        if let Self::Desk(desk) = self { Some(desk) } else { None }
    }

    pub fn set(&self) -> Option<&Set> {
        if let Self::Set { set, .. } = self { Some(set) } else { None }
    }

    pub const fn day(&self) -> Option<Later<Day>> {
        if let Self::Daily { day, .. } = self { Some(*day) } else { None }
    }

    pub fn chapter(&self) -> Option<Later<Chapter>> {
        self.set()?.chapter()
    }

    pub fn terms(&self, is_presenting: bool) -> Terms<'_> {
        let shelf = match self {
            _ if is_presenting => Shelf::Room,
            Self::Set { set, .. } if set.chapter().is_some() => Shelf::Course,
            Self::Set { .. } => Shelf::Set,
            Self::Desk(_) | Self::Daily { .. } => Shelf::Loose,
        };
        Terms {
            title: self.title(),
            shelf,
            coaches: self.chapter().is_some_and(|chapter| chapter.coaches()),
            shows_next_squares: self.chapter().is_some_and(|chapter| chapter.shows_next_squares()),
            day: self.day(),
            is_in_set: self.set().is_some(),
        }
    }
}

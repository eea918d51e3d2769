use crate::Puzzle;
use crate::app::commons::Commons;
use crate::formats::{Link, Page};

use super::desk::Desk;
use super::set::Set;

/// Where the puzzle on the board comes from.
pub enum Source {
    Desk(Desk),
    Set { set: Set, title: String },
}

impl Source {
    /// `None` for a link that opens no board.
    pub fn open(link: &Link, commons: &Commons) -> Option<Self> {
        let title = link.title.clone();
        match &link.page {
            Page::Worksheet(sheet) => Some(Self::Set { set: Set::new(sheet.clone())?, title }),
            _ => Some(Self::Desk(Desk::open(link.puzzle()?.clone(), title, link.view.mode, commons))),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Desk(desk) => desk.puzzle(),
            Self::Set { set, .. } => set.puzzle(),
        }
    }

    pub fn page(&self) -> Page {
        match self {
            Self::Desk(desk) => Page::Board(desk.puzzle().clone()),
            Self::Set { set, .. } => set.page(),
        }
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Desk(desk) => desk.title(),
            Self::Set { title, .. } => title,
        }
    }

    pub fn set_title(&mut self, text: String) {
        match self {
            Self::Desk(desk) => desk.set_title(&text),
            Self::Set { title, .. } => *title = text,
        }
    }

    /// Only a desk can be edited.
    pub const fn desk(&self) -> Option<&Desk> {
        match self {
            Self::Desk(desk) => Some(desk),
            Self::Set { .. } => None,
        }
    }

    pub const fn desk_mut(&mut self) -> Option<&mut Desk> {
        match self {
            Self::Desk(desk) => Some(desk),
            Self::Set { .. } => None,
        }
    }

    pub const fn set(&self) -> Option<&Set> {
        match self {
            Self::Desk(_) => None,
            Self::Set { set, .. } => Some(set),
        }
    }
}

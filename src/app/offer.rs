//! What a screen has to share.

use crate::Puzzle;
use crate::formats::Link;
use crate::words::Phrase;

use super::say;

pub struct Offer {
    /// Each way to share it, by name. There is at least one.
    pub forms: Vec<(Phrase, Link)>,
    /// The index of the form that gives away no more than the screen does.
    pub usual: usize,
    pub picture: Option<Picture>,
}

pub struct Picture {
    pub puzzle: Puzzle,
    /// The index of the shortest solution to draw.
    pub solution: u64,
}

/// What to say of an address that some places will refuse.
pub fn length_warning(url: &str) -> Option<Phrase> {
    (url.len() >= Link::LONGEST_PORTABLE).then(|| say::link_is_long(url.len(), Link::LONGEST_PORTABLE))
}

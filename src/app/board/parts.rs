//! What a mode gets to draw with, and what it gives back for the board screen to lay out.

use yew::Html;

use crate::app::commons::Settings;
use crate::board::Bitboard;
use crate::picture::Scene;
use crate::words::Phrase;
use crate::{Analysis, Puzzle};

use super::desk::Desk;

pub struct Subject<'a> {
    pub puzzle: &'a Puzzle,
    /// From `reveal`, so `None` while it is withheld.
    pub answer: Option<&'a Analysis>,
    /// `None` where the puzzle is one of a set.
    pub desk: Option<&'a Desk>,
    pub surround: Surround,
    pub settings: Settings,
}

/// What the board screen is shown in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surround {
    App,
    Embedded,
    Presenting,
}

/// What the card says, and a screen reader hears when it changes.
pub struct Story {
    pub headline: Phrase,
    pub details: Vec<Phrase>,
    /// What a screen reader hears instead, where only one thing is new or a running player would talk without pause.
    pub spoken: Option<Vec<Phrase>>,
}

pub struct Parts {
    pub scene: Scene,
    pub story: Story,
    /// The answer as a contest would have it, where the headline gives it.
    pub answer: Option<String>,
    pub outcome: Option<&'static str>,
    pub movable: Bitboard,
    /// Whether pointing at a square shows anything.
    pub points: bool,
    /// The milliseconds that a round takes, where pieces slide.
    pub beat: Option<u32>,
    pub palette: Html,
    /// Above the card.
    pub tabs: Html,
    /// In the card, before the headline.
    pub question: Html,
    pub beside_details: Html,
    /// The rest of the card.
    pub controls: Html,
    pub footer: Html,
}

impl Story {
    pub const fn new(headline: Phrase, details: Vec<Phrase>) -> Self {
        Self { headline, details, spoken: None }
    }

    pub fn speech(&self) -> Phrase {
        let whole = || [self.headline.clone().sentence()].into_iter().chain(self.details.clone()).collect();
        Phrase::joined(" ", self.spoken.clone().unwrap_or_else(whole))
    }
}

impl Parts {
    pub fn new(scene: Scene, story: Story) -> Self {
        Self {
            scene,
            story,
            answer: None,
            outcome: None,
            movable: Bitboard::EMPTY,
            points: false,
            beat: None,
            palette: Html::default(),
            tabs: Html::default(),
            question: Html::default(),
            beside_details: Html::default(),
            controls: Html::default(),
            footer: Html::default(),
        }
    }
}

//! Everything that the page knows, as plain data. [`State::apply`] is the one way to change it.

mod action;
mod answer;
mod attempt;
mod contest;
mod editing;
mod examples;
mod history;
mod inquiry;
mod navigation;
mod plan;
mod player;
mod presentation;
mod reducer;
mod replies;
mod sharing;
#[cfg(test)]
mod tests;
mod walkthrough;
mod worksheet;

pub use action::{Action, Effect, Export};
pub use answer::Answer;
pub use attempt::{Attempt, Hint, Standing};
pub use contest::{Contest, ContestAction, Maker, Source};
pub use editing::{Grab, Tool};
pub use examples::{EXAMPLES, Example};
pub use inquiry::Overlay;

pub use player::{Motion, Player};
pub use presentation::Presentation;
pub use sharing::Sharing;
pub use walkthrough::{LineStep, Moment, Search, Walkthrough};
pub use worksheet::{Worksheet, WorksheetAction};

use crate::board::{Piece, Square};
use crate::formats::{Language, Mode};
use crate::picture::Numbering;
use crate::runner::explain::Strategy;
use crate::words::{Phrase, Problem, Words};
use crate::{Kind, Level, Puzzle, Recipe};

use answer::Derived;
use history::History;
use inquiry::Inquiry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Board,
    Worksheet,
    Contest,
}

#[derive(Clone, Debug)]
pub enum Dialog {
    Rules,
    Keys,
    Examples,
    Share,
    QrCode,
    /// Asks before an action that would show an unfinished challenge's answer.
    Spoiler(Box<Action>),
}

/// What undo restores.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    pub puzzle: Puzzle,
    pub title: String,
}

/// One puzzle's place of work, kept while another is shown.
pub struct Desk {
    pub history: History<Document>,
    pub mode: Mode,
    pub tool: Tool,
    /// Whether the board came as a challenge and has only been played. Undo must not bring it back, solved.
    is_unseen: bool,
}

/// The reader's own choices, which outlast a visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub language: Option<Language>,
    pub level: Level,
    pub contest_numbering: bool,
    /// Whether single letters are shortcuts. Speech input can trigger them by accident.
    pub letter_keys: bool,
}

/// What the page was started with.
#[derive(Clone, Debug, Default)]
pub struct Surroundings {
    /// The page's address without its fragment.
    pub address: String,
    pub language: Language,
    pub seed: u64,
}

pub struct State {
    pub surroundings: Surroundings,
    pub settings: Settings,
    pub screen: Screen,
    pub embed: bool,
    link_language: Option<Language>,
    /// English, and each language that has been downloaded.
    vocabularies: Vec<Words>,

    kind: Kind,
    desks: [Desk; Kind::ALL.len()],
    /// The worksheet's open puzzle. It has a desk of its own, so that a lesson leaves the reader's boards alone.
    lesson: Option<Desk>,
    /// Counts the boards opened, so that pieces never slide from one puzzle into the next.
    pub openings: u32,

    /// The board's one tab stop.
    pub cursor: Square,
    /// Whether the keyboard, not a pointer, last chose the cursor's square.
    pub steering: bool,
    pub pointed: Option<Square>,
    pub grabbed: Option<Grab>,
    pub zoomed: bool,
    /// What has been typed in the board field and not yet applied.
    pub draft: Option<String>,
    pub overlay: Option<Overlay>,
    pub lists_all_threats: bool,

    pub solution: u64,
    pub player: Player,
    pub attempt: Attempt,
    pub strategy: Strategy,
    /// The node of the search tree that was clicked.
    pub inspected: Option<usize>,
    pub recipe: Recipe,
    pub presentation: Option<Presentation>,
    pub worksheet: Worksheet,
    pub contest: Contest,

    pub menu_open: bool,
    pub dialog: Option<Dialog>,
    pub sharing: Sharing,
    pub problem: Option<Problem>,
    pub notice: Option<Phrase>,

    /// Whether a new puzzle has been asked for, and the reader has done nothing else since.
    awaits_new: bool,
    inquiry: Inquiry,
    derived: Derived,
    effects: Vec<Effect>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { language: None, level: Level::default(), contest_numbering: false, letter_keys: true }
    }
}

impl Desk {
    fn new(puzzle: Puzzle, mode: Mode) -> Self {
        let tool = Tool::Piece(if puzzle.kind() == Kind::Runner { Piece::Pawn } else { Piece::Queen });
        Self { history: History::new(Document { puzzle, title: String::new() }), mode, tool, is_unseen: false }
    }
}

impl State {
    pub fn new(surroundings: Surroundings, settings: Settings) -> Self {
        let desks = Kind::ALL.map(|kind| Desk::new(examples::first(kind), Mode::Build));
        let recipe = Recipe::like(&desks[0].history.now().puzzle, settings.level);
        Self {
            surroundings,
            settings,
            screen: Screen::Board,
            embed: false,
            link_language: None,
            vocabularies: vec![Words::english()],
            kind: Kind::Runner,
            desks,
            lesson: None,
            openings: 0,
            cursor: Square::new(0, 0),
            steering: false,
            pointed: None,
            grabbed: None,
            zoomed: false,
            draft: None,
            overlay: None,
            lists_all_threats: false,
            solution: 0,
            player: Player::default(),
            attempt: Attempt::default(),
            strategy: Strategy::default(),
            inspected: None,
            recipe,
            presentation: None,
            worksheet: Worksheet::new(recipe),
            contest: Contest::default(),
            menu_open: false,
            dialog: None,
            sharing: Sharing::default(),
            problem: None,
            notice: None,
            awaits_new: false,
            inquiry: Inquiry::default(),
            derived: Derived::default(),
            effects: Vec::new(),
        }
    }

    pub fn desk(&self) -> &Desk {
        self.lesson.as_ref().unwrap_or(&self.desks[self.kind as usize])
    }

    fn desk_mut(&mut self) -> &mut Desk {
        self.lesson.as_mut().unwrap_or(&mut self.desks[self.kind as usize])
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.desk().history.now().puzzle
    }

    pub fn mode(&self) -> Mode {
        self.desk().mode
    }

    pub fn title(&self) -> &str {
        if self.shows_worksheet() { &self.worksheet.title } else { &self.desk().history.now().title }
    }

    /// Whether the screen shows the worksheet or one of its puzzles.
    pub fn shows_worksheet(&self) -> bool {
        self.screen == Screen::Worksheet || self.lesson.is_some()
    }

    pub fn language(&self) -> Language {
        self.link_language.or(self.settings.language).unwrap_or(self.surroundings.language)
    }

    /// The words of the reader's language, or the latest ones to hand until those come.
    pub fn words(&self) -> Words {
        let own = self.vocabularies.iter().find(|words| words.language() == self.language());
        *own.unwrap_or(&self.vocabularies[self.vocabularies.len() - 1])
    }

    pub fn numbering(&self) -> Numbering {
        if self.settings.contest_numbering { Numbering::of_contest(self.puzzle().kind()) } else { Numbering::Chess }
    }

    /// A square's name in the reader's numbering.
    pub fn name(&self, square: Square) -> String {
        self.numbering().name(square, self.puzzle().size())
    }

    /// Whether the board and the card show the answer, as they do in Build and after giving up.
    pub fn shows_answer(&self) -> bool {
        match self.mode() {
            Mode::Build => !self.is_concealed(),
            Mode::Play => self.attempt.gave_up,
            Mode::Explain => false,
        }
    }

    fn next_seed(&mut self) -> u64 {
        self.surroundings.seed = self.surroundings.seed.wrapping_add(1);
        self.surroundings.seed
    }
}

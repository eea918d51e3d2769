use crate::Kind;
use crate::Recipe;
use crate::board::{Piece, Size, Square};
use crate::formats::{Language, Mode};
use crate::jobs::Job;
use crate::runner::explain::Strategy;
use crate::words::{Label, Words};

use super::{
    Attempt, ContestAction, Dialog, Example, Grab, Motion, Overlay, Screen, Settings, Sharing, Tool, WorksheetAction,
};

/// Something that happened.
#[derive(Clone, Debug)]
pub enum Action {
    // Going places
    /// The address bar has this fragment.
    Arrive(String),
    ShowPuzzle(Kind),
    ShowScreen(Screen),
    SetMode(Mode),
    OpenExample(&'static Example),
    /// Opens one of the worksheet's puzzles.
    OpenLesson(usize, Mode),
    PresentLesson(usize),
    Type(Option<String>),
    Enter,
    SetRecipe(Recipe),
    New,

    // On the board
    Click(Square),
    Grab(Grab),
    /// Lets go over a square, or off the board.
    Drop(Option<Square>),
    Release,
    Remove(Square),
    Point(Option<Square>),
    /// The keyboard's focus is on a square.
    Steer(Square),
    /// A pointer is pressed on a square.
    Touch(Square),
    Pick(Tool),
    PieceKey(Piece),
    Undo,
    Redo,
    Clear,
    Resize(Size),
    Zoom,

    // Looking at the answer
    Step(Motion),
    Run,
    Tick,
    /// Goes so many speeds up, wrapping round.
    Speed(usize),
    /// Goes to the next solution, or the previous one.
    PageSolutions {
        forwards: bool,
    },
    SetOverlay(Option<Overlay>),
    ListAllThreats,
    SetStrategy(Strategy),
    Inspect(Option<usize>),

    // Playing
    Hint,
    /// Checks the marks, or says that it can't be done.
    Submit,
    GiveUp,
    Restart,
    Rewind,
    Resume(Attempt),

    // Presenting
    Present(bool),
    LeftFullscreen,
    Reveal,
    Pen,
    WipeDrawings,

    // Around the board
    Worksheet(WorksheetAction),
    Contest(ContestAction),
    Menu,
    Dialog(Option<Dialog>),
    /// Goes ahead with the action that the dialog asked about.
    Confirm,
    SetTitle(String),
    SetSharing(Sharing),
    /// Chooses the mode that the shared link opens in, and copies that link.
    ShareAs(Mode),
    CopyLink,
    CopyEmbed,
    CopyCase,
    /// Whether the text reached the clipboard.
    Copied(bool),
    Export(Export),
    Exported,
    SetLanguage(Language),
    Learn(Words),
    SetSettings(Settings),
    Fail(Label),
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Svg,
    Png,
    Gif,
}

/// Something that the reducer asks of the browser.
#[derive(Debug)]
#[allow(clippy::large_enum_variant)]
pub enum Effect {
    /// The next link goes in a new history entry.
    NewEntry,
    /// Runs a job in the worker, in place of any earlier one of its kind.
    Work(Job),
    StopWork,
    SaveSettings,
    SaveAttempt,
    /// Resumes any attempt that was kept for the challenge on screen.
    LoadAttempt,
    /// Copies text. Where that fails, the field with this id is selected.
    Copy {
        text: String,
        field: &'static str,
    },
    Download {
        name: &'static str,
        bytes: Vec<u8>,
    },
    Export(Export),
    Fullscreen(bool),
    Print,
}

impl Action {
    pub(super) const fn square(&self) -> Option<Square> {
        match *self {
            Self::Click(square)
            | Self::Steer(square)
            | Self::Touch(square)
            | Self::Point(Some(square))
            | Self::Drop(Some(square))
            | Self::Grab(Grab::Piece(square) | Grab::Arrow(square)) => Some(square),
            _ => None,
        }
    }

    /// Whether the reader did this on purpose, which is when an old message has had its time.
    pub(super) const fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Self::Point(_)
                | Self::Steer(_)
                | Self::Touch(_)
                | Self::Release
                | Self::Tick
                | Self::Worksheet(WorksheetAction::LayOutMore)
                | Self::Resume(_)
                | Self::Learn(_)
                | Self::Copied(_)
                | Self::Exported
        )
    }
}

use std::io;

use horseplay::formats::contest::ContestError;
use horseplay::formats::{LinkError, SolveError};

/// What ends the command with status 1.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("cannot read {name}: {error}")]
    Read { name: String, error: io::Error },
    #[error("cannot write the output: {0}")]
    Write(#[from] io::Error),
    #[error("{name} is larger than the limit of 100 MB")]
    TooLarge { name: String },
    #[error("cannot run {name}: {reason}")]
    Start { name: String, reason: String },
    /// Ctrl-C or the like, which ends the command in its own way.
    #[error("stopped by signal {0}")]
    Signalled(std::ffi::c_int),
    #[error(transparent)]
    Contest(#[from] ContestError),
    /// `place` says which of several links it is, and is empty for an only one.
    #[error("{place}{error}")]
    Link { place: String, error: Unanswerable },
}

/// Why a link gets no answer.
#[derive(Debug, thiserror::Error)]
pub enum Unanswerable {
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("{}", SolveError::OtherPage)]
    OtherPage,
    #[error("the searches are for Runner Pawns, and the link opens Chess 2")]
    NothingToSearch,
}

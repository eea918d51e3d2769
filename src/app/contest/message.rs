use crate::jobs::contest::{Listing, Report, Side, TestInput};

use super::texts::Content;

#[derive(Clone)]
pub enum Msg {
    Set(Side, Content),
    Judged(Option<Result<Box<Report>, Side>>),
    List(Listing),
    GoToCase(usize),
    Choose(usize),
    OpenInEditor,
    ShowError,
    CopyInput,
    CopyCase,
    CopySmallest,
    TrySmaller,
    CopyOutput,
    DownloadOutput,
    OutputToCopy(Option<Result<String, Side>>),
    OutputToDownload(Option<Result<String, Side>>),
    DownloadInput,
    SetTestInput(TestInput),
    SetSeed(usize),
    Make,
    Made(Option<String>),
    PutBack,
}

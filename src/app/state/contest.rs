//! The contest page: two texts, and the worker's report on them.

use std::rc::Rc;

use crate::Kind;
use crate::formats::{Link, Mode};
use crate::jobs::{Job, Query, Reply, Report, Text};
use crate::words::{Label, Problem};

use super::{Effect, State};

pub struct Contest {
    /// By [`Text`].
    pub sources: [Source; 2],
    pub query: Query,
    pub report: Option<Box<Report>>,
    /// The chosen row of the report.
    pub chosen: usize,
    /// The percentage read, while a long file is being read.
    pub progress: Option<u8>,
    pub maker: Maker,
    /// The reader's own input, while test input stands in its place.
    pub set_aside: Option<Rc<str>>,
}

#[derive(Clone, Debug)]
pub enum Source {
    Text(Rc<str>),
    /// A file, or a long paste with no name. The browser holds it, since it may be too long for a text area.
    File {
        name: String,
        bytes: usize,
    },
}

/// What test input to make.
#[derive(Clone, Copy, Debug)]
pub struct Maker {
    pub kind: Kind,
    pub cases: usize,
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub enum ContestAction {
    Set(Text, Source),
    Ask(Query),
    Choose(usize),
    OpenInEditor,
    Cancel,
    TakeOutput { download: bool },
    DownloadInput,
    SetMaker(Maker),
    Make,
    PutBack,
}

impl Contest {
    pub const LARGEST_FILE: usize = 100 << 20;

    /// The text in a text area; nothing for a file.
    pub fn text(&self, which: Text) -> Rc<str> {
        if let Source::Text(text) = &self.sources[which as usize] { text.clone() } else { "".into() }
    }

    pub(super) fn has_text(&self) -> bool {
        !self.text(Text::Input).is_empty()
    }
}

impl Default for Contest {
    fn default() -> Self {
        let sources = [Source::Text("".into()), Source::Text("".into())];
        let maker = Maker { kind: Kind::Runner, cases: 100, seed: 1 };
        Self { sources, query: Query::default(), report: None, chosen: 0, progress: None, maker, set_aside: None }
    }
}

impl State {
    pub(super) fn change_contest(&mut self, action: ContestAction) {
        let contest = &mut self.contest;
        match action {
            ContestAction::Set(which, source) => {
                // A long read of the old text would only hold up the new one.
                if contest.progress.is_some() && which == Text::Input {
                    self.stop_work();
                }
                let contest = &mut self.contest;
                contest.progress = matches!(source, Source::File { .. }).then_some(0);
                contest.set_aside.take_if(|_| which == Text::Input);
                contest.sources[which as usize] = source;
                contest.query.revisions[which as usize] += 1;
                self.change_contest(ContestAction::Ask(Query { first_row: 0, ..self.contest.query }));
            }
            ContestAction::Ask(query) => {
                contest.query = query;
                self.effects.push(Effect::Work(Job::Judge(query)));
            }
            ContestAction::Choose(row) => contest.chosen = row,
            ContestAction::OpenInEditor => {
                if let Some(row) = contest.report.as_ref().and_then(|report| report.rows.get(contest.chosen)) {
                    let link = Link::to(row.puzzle.clone(), Mode::Build);
                    self.visit(link);
                }
            }
            ContestAction::Cancel => {
                contest.report = None;
                self.stop_work();
                self.tell(Label::Cancelled);
            }
            ContestAction::TakeOutput { download } => match &contest.report {
                // Some browsers copy only within the click itself.
                Some(report) if report.cases <= Report::OUTPUT_LINES => {
                    let output = report.output.clone();
                    self.hand_over(output, download);
                }
                _ => self.effects.push(Effect::Work(Job::Output { query: contest.query, download })),
            },
            ContestAction::DownloadInput => {
                self.effects
                    .push(Effect::Download { name: "input.txt", bytes: contest.text(Text::Input).as_bytes().into() });
            }
            ContestAction::PutBack => {
                if let Some(text) = contest.set_aside.take() {
                    self.change_contest(ContestAction::Set(Text::Input, Source::Text(text)));
                }
            }
            ContestAction::SetMaker(maker) => contest.maker = maker,
            ContestAction::Make => {
                let Maker { kind, cases, seed } = contest.maker;
                self.effects.push(Effect::Work(Job::TestInput { kind, cases, seed }));
            }
        }
    }

    fn hand_over(&mut self, output: String, download: bool) {
        if download {
            self.effects.push(Effect::Download { name: "output.txt", bytes: output.into() });
        } else {
            self.copy(output, "judge-output");
        }
    }

    pub(super) fn contest_reply(&mut self, job: &Job, reply: Reply) {
        let contest = &mut self.contest;
        match (job, reply) {
            (_, Reply::Progress(percent)) => contest.progress = Some(percent),
            (Job::Output { download, .. }, Reply::Text(output)) => self.hand_over(output, *download),
            (_, Reply::Text(input)) => {
                let own = contest.set_aside.take().unwrap_or_else(|| contest.text(Text::Input));
                self.change_contest(ContestAction::Set(Text::Input, Source::Text(input.into())));
                self.contest.set_aside = Some(own);
            }
            (_, Reply::Unreadable(which)) => {
                self.change_contest(ContestAction::Set(which, Source::Text("".into())));
                self.fail(Problem::Failure(Label::FileUnreadable));
            }
            (_, Reply::Report(mut report)) => {
                for (source, text) in contest.sources.iter_mut().zip(&mut report.texts) {
                    if let (Source::File { .. }, Some(text)) = (&source, text.take()) {
                        *source = Source::Text(text.into());
                    }
                }
                (contest.report, contest.chosen, contest.progress) = (Some(report), 0, None);
            }
            _ => {}
        }
    }

    /// The fault in the contest file, unless something else has gone wrong since.
    pub fn contest_problem(&self) -> Option<Problem> {
        let (error, _) = self.contest.report.as_ref()?.error.as_ref().filter(|_| self.problem.is_none())?;
        Some(Problem::Contest(error.clone()))
    }
}

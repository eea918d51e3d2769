//! From a link to the state and back, and every way of getting to another board.

use crate::formats::{Link, Mode, Page, Sheet, View};
use crate::jobs::Job;
use crate::words::Problem;
use crate::{Kind, Puzzle};

use super::{ContestAction, Desk, Document, Effect, Screen, State, WorksheetAction, examples};

impl State {
    /// The link that opens what is on screen.
    pub fn link(&self) -> Link {
        let mut view = View { embed: self.embed, language: self.link_language, ..View::default() };
        if self.screen == Screen::Board {
            view.mode = self.mode();
        }
        if view.mode == Mode::Explain {
            // A running search would rewrite the address faster than browsers allow.
            (view.strategy, view.step) = (self.strategy, if self.player.running { 0 } else { self.player.step });
        }
        match self.screen {
            Screen::Contest => Link { page: Page::Contest, title: String::new(), view },
            _ if self.shows_worksheet() => Link { view, ..self.worksheet.link() },
            _ => Link { view, ..self.desk().link() },
        }
    }

    /// Links to everything that the reader has, on screen or not.
    pub fn belongings(&self) -> Vec<Link> {
        self.desks.iter().map(Desk::link).chain([self.worksheet.link()]).collect()
    }

    /// Puts back what [`Self::belongings`] returned before a reload.
    pub fn restore(&mut self, Link { page, title, view }: Link) {
        match page {
            Page::Board(puzzle) => {
                let desk = &mut self.desks[puzzle.kind() as usize];
                *desk.history.amend() = Document { puzzle, title };
                (desk.mode, desk.is_unseen) = (view.mode, view.mode == Mode::Play);
            }
            Page::Worksheet(sheet) => self.worksheet.load(Sheet { open: None, ..sheet }, title),
            Page::Home | Page::Contest => {}
        }
    }

    pub(super) fn arrive(&mut self, fragment: &str) {
        match fragment.parse::<Link>() {
            Ok(link) => {
                (self.embed, self.link_language) = (link.view.embed, link.view.language);
                self.open(link);
            }
            Err(error) => self.fail(Problem::Link(error)),
        }
    }

    /// Opens a link in a history entry of its own.
    pub(super) fn visit(&mut self, link: Link) {
        self.effects.push(Effect::NewEntry);
        self.open(link);
    }

    fn open(&mut self, Link { page, title, view }: Link) {
        match page {
            Page::Home => return self.open(Link::to(examples::first(Kind::Runner), view.mode)),
            Page::Contest => return self.switch_to(Screen::Contest),
            Page::Board(puzzle) => {
                self.switch_to(Screen::Board);
                self.kind = puzzle.kind();
                // The example that a visit starts with was never on screen, so it is nothing to go back to.
                let is_unseen = self.openings == 0 && *self.puzzle() == examples::first(self.kind);
                self.desk_mut().is_unseen |= is_unseen;
                self.desk_mut().open(Document { puzzle, title }, view.mode);
            }
            Page::Worksheet(sheet) => {
                let open = sheet.open;
                // A teacher who comes from the worksheet has seen its key.
                self.worksheet.guards_key |= view.mode == Mode::Play && !self.shows_worksheet();
                self.switch_to(if open.is_some() { Screen::Board } else { Screen::Worksheet });
                self.lesson = open.map(|index| Desk::new(sheet.puzzles[index].clone(), view.mode));
                self.worksheet.load(sheet, title);
                if open.is_none() {
                    return self.change_worksheet(WorksheetAction::Begin);
                }
            }
        }
        (self.desk_mut().mode, self.strategy) = (view.mode, view.strategy);
        self.board_opened();
        if view.mode == Mode::Explain {
            self.go_to_step(view.step);
        }
    }

    fn switch_to(&mut self, screen: Screen) {
        (self.screen, self.lesson, self.dialog, self.draft) = (screen, None, None, None);
        self.worksheet.guards_key &= screen != Screen::Worksheet;
        self.worksheet.close_lesson();
        self.rewind_player();
        if screen != Screen::Board {
            self.present(false);
        }
        // Texts that were kept over a reload have yet to be read.
        if screen == Screen::Contest && self.contest.report.is_none() && self.contest.has_text() {
            self.change_contest(ContestAction::Ask(self.contest.query));
        }
    }

    fn board_opened(&mut self) {
        self.openings += 1;
        (self.pointed, self.lists_all_threats, self.zoomed) = (None, false, false);
        self.cursor = self.hunter().map_or(self.cursor, |(square, _)| square);
        self.restart_presentation();
        self.board_changed();
        self.take_up_attempt();
    }

    pub(super) fn show_puzzle(&mut self, kind: Kind) {
        if self.screen != Screen::Board || self.lesson.is_some() || self.kind != kind {
            self.visit(self.desks[kind as usize].link());
        }
    }

    pub(super) fn show_screen(&mut self, screen: Screen) {
        self.effects.push(Effect::NewEntry);
        self.switch_to(screen);
        if screen == Screen::Worksheet {
            self.change_worksheet(WorksheetAction::Begin);
        }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        if mode != self.mode() {
            (self.desk_mut().mode, self.desk_mut().is_unseen) = (mode, false);
            self.grabbed = None;
            self.restart_presentation();
            self.take_up_attempt();
        }
    }

    pub(super) fn visit_lesson(&mut self, index: usize, mode: Mode) {
        let sheet = Sheet { open: Some(index), ..self.worksheet.sheet().clone() };
        // Giving up on one puzzle of a homework does not give away the next.
        let mode = if self.worksheet.guards_key { Mode::Play } else { mode };
        let view = View { mode, strategy: self.strategy, ..View::default() };
        self.visit(Link { page: Page::Worksheet(sheet), title: self.worksheet.title.clone(), view });
    }

    /// Goes to the lesson's next puzzle, or the previous one, if there is one.
    pub(super) fn turn_lesson(&mut self, forwards: bool) {
        if let Some(index) = self.worksheet.neighbour(forwards) {
            self.visit_lesson(index, self.mode());
        }
    }

    /// Applies the board field: a link, board text for the puzzle in hand, or one contest case.
    pub(super) fn enter_draft(&mut self) {
        let Some(text) = &self.draft else { return };
        let kind = if self.screen == Screen::Worksheet { self.worksheet.recipe.kind } else { self.puzzle().kind() };
        let read = if text.contains(['#', '=', '?']) || text.starts_with("http") || text.len() > Link::LONGEST {
            text.parse().map_err(Problem::Link)
        } else if text.contains('/') || !text.trim().contains(|c: char| c.is_whitespace() || matches!(c, ',' | ';')) {
            let puzzle = text
                .parse()
                .map_err(Problem::Board)
                .and_then(|board| Puzzle::new(kind, &board).map_err(Problem::Puzzle));
            puzzle.map(|puzzle| Link::to(puzzle, Mode::Build))
        } else {
            // The contest reader is in the worker, which keeps it out of the first load.
            return self.effects.push(Effect::Work(Job::ReadCase(text.clone())));
        };
        self.accept_draft(read);
    }

    pub(super) fn accept_draft(&mut self, read: Result<Link, Problem>) {
        match read {
            Ok(link) if self.screen == Screen::Worksheet => {
                self.draft = None;
                self.add_link_to_worksheet(link);
            }
            Ok(link) => self.visit(link),
            Err(problem) => self.fail(problem),
        }
    }
}

impl Desk {
    fn open(&mut self, document: Document, mode: Mode) {
        if self.is_unseen && !self.history.discard() {
            *self.history.amend() = document;
        } else {
            self.is_unseen = document != *self.history.now();
            self.history.push(document);
        }
        self.is_unseen &= mode == Mode::Play;
    }

    fn link(&self) -> Link {
        let Document { puzzle, title } = self.history.now().clone();
        Link { title, ..Link::to(puzzle, self.mode) }
    }
}

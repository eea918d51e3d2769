use crate::formats::{Link, Mode};
use crate::jobs::Job;
use crate::words::{Label, Problem};

use super::{Action, Dialog, Effect, Presentation, Screen, State, WorksheetAction};

impl State {
    /// Applies an action, and returns what the browser has to do for it.
    pub fn apply(&mut self, action: Action) -> Vec<Effect> {
        // An event can arrive after an undo has taken its square away.
        if action.square().is_some_and(|square| !self.puzzle().size().contains(square)) {
            return Vec::new();
        }
        if action.is_deliberate() {
            (self.problem, self.notice, self.awaits_new) = (None, None, false);
            self.menu_open &= matches!(action, Action::Menu);
        }
        let (settings, attempt, challenge) = (self.settings, self.attempt.clone(), (self.openings, self.mode()));
        if self.would_spoil(&action) {
            self.dialog = Some(Dialog::Spoiler(Box::new(action)));
        } else {
            self.reduce(action);
        }
        if self.settings != settings {
            self.effects.push(Effect::SaveSettings);
        }
        if self.mode() == Mode::Play && self.attempt != attempt && challenge == (self.openings, Mode::Play) {
            self.effects.push(Effect::SaveAttempt);
        }
        self.take_effects()
    }

    /// What is to happen by itself, if anything: a number that tells it from the last time, a delay in milliseconds,
    /// and the action.
    pub fn next_due(&self) -> Option<(usize, u32, Action)> {
        let worksheet = &self.worksheet;
        if self.screen == Screen::Worksheet
            && self.finding().is_some()
            && worksheet.laid_out < worksheet.sheet().versions
        {
            return Some((worksheet.laid_out, 0, Action::Worksheet(WorksheetAction::LayOutMore)));
        }
        self.player.running.then_some((self.player.step, self.player.beat(), Action::Tick))
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        self.inquire();
        std::mem::take(&mut self.effects)
    }

    fn would_spoil(&self, action: &Action) -> bool {
        match action {
            Action::SetMode(mode) => *mode != Mode::Play && self.is_mid_challenge(),
            Action::ShowScreen(Screen::Worksheet) => self.worksheet.guards_key,
            _ => false,
        }
    }

    fn reduce(&mut self, action: Action) {
        let playing = self.mode() == Mode::Play;
        match action {
            Action::Arrive(fragment) => self.arrive(&fragment),
            Action::ShowPuzzle(kind) => self.show_puzzle(kind),
            Action::ShowScreen(screen) => self.show_screen(screen),
            Action::SetMode(mode) => self.set_mode(mode),
            Action::OpenExample(example) => self.visit(Link::to(example.puzzle(), self.mode())),
            Action::OpenLesson(index, mode) => self.visit_lesson(index, mode),
            Action::PresentLesson(index) => {
                self.visit_lesson(index, Mode::Build);
                self.present(true);
            }
            Action::Type(draft) => self.draft = draft,
            Action::Enter => self.enter_draft(),
            Action::SetRecipe(recipe) => (self.recipe, self.settings.level) = (recipe, recipe.level),
            Action::New => {
                let seed = self.next_seed();
                self.awaits_new = true;
                self.effects.push(Effect::Work(Job::NewPuzzle { recipe: self.recipe, seed }));
            }

            Action::Click(square) => self.click(square),
            Action::Grab(grab) => self.grab(grab),
            Action::Drop(square) => self.drop_on(square),
            Action::Release => self.grabbed = None,
            Action::Remove(square) => self.remove(square),
            Action::Point(square) => self.pointed = square,
            Action::Steer(square) => (self.cursor, self.steering, self.pointed) = (square, true, Some(square)),
            Action::Touch(square) => (self.cursor, self.steering) = (square, false),
            Action::Pick(tool) => self.pick(tool),
            Action::PieceKey(piece) => self.piece_key(piece),
            Action::Undo if self.presentation.as_mut().is_some_and(Presentation::undo) => {}
            Action::Undo if playing => self.take_back(),
            Action::Undo => self.travel(false),
            Action::Redo => self.travel(true),
            Action::Clear => self.clear(),
            Action::Resize(size) => self.resize(size),
            Action::Zoom => self.zoomed ^= true,

            Action::Step(motion) => self.step(motion),
            Action::Run => self.run(),
            Action::Tick => self.tick(),
            Action::Speed(steps) => self.player.change_speed(steps),
            Action::PageSolutions { forwards } => self.page_solutions(forwards),
            Action::SetOverlay(overlay) => {
                self.overlay = overlay;
                self.rewind_player();
            }
            Action::ListAllThreats => self.lists_all_threats ^= true,
            Action::SetStrategy(strategy) => {
                self.strategy = strategy;
                self.rewind_player();
            }
            Action::Inspect(node) => (self.inspected, self.player.running) = (node, false),

            Action::Hint => self.hint_further(),
            Action::Submit => self.attempt.submitted = true,
            Action::GiveUp => self.give_up(),
            Action::Restart => self.play_from(Vec::new()),
            Action::Rewind => self.rewind_to_winnable(),
            Action::Resume(attempt) => self.resume_stored(attempt),

            Action::Present(on) => self.present(on),
            // The browser takes the Escape that was meant for the dialog, and leaving would show the answer.
            Action::LeftFullscreen if self.dialog.is_some() => self.dialog = None,
            Action::LeftFullscreen => self.present(false),
            Action::Reveal => self.reveal(),
            Action::Pen => self.with_presentation(|presentation| presentation.pen ^= true),
            Action::WipeDrawings => self.with_presentation(Presentation::wipe),

            Action::Worksheet(action) => self.change_worksheet(action),
            Action::Contest(action) => self.change_contest(action),
            Action::Menu => self.menu_open ^= true,
            Action::Dialog(Some(Dialog::Share)) => self.start_sharing(),
            Action::Dialog(dialog) => self.dialog = dialog,
            Action::Confirm => {
                if let Some(Dialog::Spoiler(action)) = self.dialog.take() {
                    self.reduce(*action);
                }
            }
            Action::SetTitle(title) => self.set_title(&title),
            Action::SetSharing(sharing) => self.sharing = sharing,
            Action::ShareAs(mode) => {
                (self.sharing.mode, self.sharing.picture_has_solution) = (mode, mode != Mode::Play);
                self.copy_link();
            }
            Action::CopyLink => self.copy_link(),
            Action::CopyEmbed => self.copy(self.embed_snippet(), "share-embed"),
            Action::CopyCase => self.copy_case(),
            Action::Copied(done) => {
                self.sharing.can_copy = done;
                self.tell(if done { Label::Copied } else { Label::CopyByHand });
            }
            Action::Export(export) => {
                self.sharing.exporting = true;
                self.effects.push(Effect::Export(export));
            }
            Action::Exported => self.sharing.exporting = false,
            Action::SetLanguage(language) => (self.settings.language, self.link_language) = (Some(language), None),
            Action::Learn(words) => self.vocabularies.push(words),
            Action::SetSettings(settings) => self.settings = settings,
            Action::Fail(failure) => self.fail(Problem::Failure(failure)),
            Action::Dismiss => {}
        }
    }

    pub(super) fn fail(&mut self, problem: Problem) {
        if matches!(problem, Problem::Failure(Label::PartMissing)) {
            self.stop_work();
        }
        self.sharing.exporting = false;
        self.problem = Some(problem);
    }

    pub(super) fn tell(&mut self, label: Label) {
        self.notice = Some(label.into());
    }

    pub(super) fn copy(&mut self, text: String, field: &'static str) {
        self.effects.push(Effect::Copy { text, field });
    }
}

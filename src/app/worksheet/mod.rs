//! The worksheet page: choosing puzzles, and the pages that they print on.

mod layout;
mod paper;
mod plan;
mod say;
mod view;

use crate::app::commons::{Area, Commons, Cx, Effect, History, Key, Memory, Outgoing, Press, Task};
use crate::app::entry::Entry;
use crate::app::offer::Offer;
use crate::app::problems;
use crate::app::widgets::Typing;
use crate::board::{Piece, Size};
use crate::formats::{Link, LinkError, Mode, Page, Sheet, View};
use crate::jobs::MakePuzzles;
use crate::{Kind, Puzzle, Recipe};

use layout::Layout;
use plan::Plan;

/// As many as fit on a page.
const USUAL_COUNT: usize = 6;
/// The steps of undo that outlast the screen. Each may be as long as a link can be.
const STEPS_KEPT: usize = 10;
const HISTORY: &str = "worksheet";
const VERSION: &str = "worksheet-version";

pub struct Worksheet {
    history: History<Sheet>,
    title: String,
    recipe: Recipe,
    /// The version in the preview.
    version: usize,
    prints_key: bool,
    /// What the sheet will be once the worker has filled the gaps.
    making: Option<(Plan, Task)>,
    layout: Layout,
    entry: Entry,
    editors_board: Option<Puzzle>,
}

#[derive(Clone)]
pub enum Msg {
    /// Makes all generated puzzles anew.
    SetRecipe(Recipe),
    SetCount(usize),
    SetVersions(usize),
    Replace(usize),
    Remove(usize),
    Typing(Typing),
    AddEditorsBoard,
    Made(Option<Vec<Puzzle>>),
    Undo,
    Redo,
    Title(String),
    Preview(usize),
    PrintKey(bool),
    Layout(layout::Msg),
    Print,
    Present,
    Play,
}

fn sheet_of(link: &Link) -> Option<Sheet> {
    if let Page::Worksheet(sheet) = &link.page { Some(Sheet { open: None, ..sheet.clone() }) } else { None }
}

impl Worksheet {
    /// A link with no boards only asks for the page, and gets the sheet that was last in hand.
    pub fn open(link: &Link, editors_board: Option<Puzzle>, cx: &mut Cx<Msg>) -> Self {
        let mut latest = Link::default();
        let kept = History::from_text(cx.memory.get(Area::Tab, HISTORY), |word| {
            latest = word.parse().ok()?;
            sheet_of(&latest)
        });
        let sheet = sheet_of(link).filter(|sheet| !sheet.puzzles.is_empty());
        let title = if sheet.is_some() || !link.title.is_empty() { link.title.clone() } else { latest.title };
        let mut worksheet = Self {
            history: kept.unwrap_or_else(|| History::new(Sheet::default())),
            title,
            recipe: Recipe {
                kind: Kind::default(),
                size: Size::Small,
                level: cx.settings().level,
                hunter: Piece::Knight,
            },
            version: cx.memory.get(Area::Tab, VERSION).parse().unwrap_or(0),
            prints_key: !if sheet.is_some() { link.view.hidden } else { latest.view.hidden },
            making: None,
            layout: Layout::default(),
            entry: Entry::default(),
            editors_board,
        };
        match sheet {
            Some(sheet) => worksheet.record(sheet, cx),
            None if worksheet.is_unused() => worksheet.replan(|plan| plan.set_count(USUAL_COUNT), cx),
            None => worksheet.sheet_changed(cx),
        }
        worksheet
    }

    /// Takes a link's sheet as the reader's own, unless they have one.
    pub fn adopt(link: &Link, memory: &mut Memory) {
        if let Some(sheet) =
            sheet_of(link).filter(|sheet| !sheet.puzzles.is_empty() && memory.get(Area::Tab, HISTORY).is_empty())
        {
            let link = Link { page: Page::Worksheet(sheet), title: link.title.clone(), view: View::default() };
            memory.set(Area::Tab, HISTORY, &link.to_string());
        }
    }

    pub fn remember(&self, memory: &mut Memory) {
        if !self.is_unused() {
            memory.set(
                Area::Tab,
                HISTORY,
                &self.history.to_text(STEPS_KEPT, |sheet| self.link_to(sheet.clone()).to_string()),
            );
            memory.set(Area::Tab, VERSION, &self.version.to_string());
        }
    }

    fn sheet(&self) -> &Sheet {
        self.history.now()
    }

    /// The blank sheet that a visit starts with is nothing to keep or go back to.
    fn is_unused(&self) -> bool {
        self.sheet().puzzles.is_empty() && !self.history.can_undo()
    }

    /// The number of puzzles in a version and the number of versions, counting those on their way.
    fn shape(&self) -> (usize, usize) {
        self.making.as_ref().map_or((self.sheet().per_version(), self.sheet().versions), |(plan, _)| plan.shape())
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn set_title(&mut self, title: String) {
        self.title = title;
    }

    fn link_to(&self, sheet: Sheet) -> Link {
        Link {
            page: Page::Worksheet(sheet),
            title: self.title.clone(),
            view: View { hidden: !self.prints_key, ..View::default() },
        }
    }

    pub fn link(&self, commons: &Commons) -> Link {
        commons.secrets.told_in(self.link_to(self.sheet().clone()))
    }

    /// The previewed version alone, open at its first puzzle.
    fn lesson(&self, view: View) -> Option<Link> {
        let puzzles = self.sheet().version(self.version).to_vec();
        let sheet = (!puzzles.is_empty()).then(|| Sheet {
            own: vec![false; puzzles.len()],
            puzzles,
            open: Some(0),
            ..Sheet::default()
        })?;
        Some(Link { view, ..self.link_to(sheet) })
    }

    /// The pupil's link comes first, since the other has the answers.
    pub fn offer(&self) -> Offer {
        let homework = self.lesson(View { mode: Mode::Play, ..View::default() }).map(|link| (say::as_homework(), link));
        let with_key = (say::as_worksheet(), Link { view: View::default(), ..self.link_to(self.sheet().clone()) });
        Offer { forms: homework.into_iter().chain([with_key]).collect(), usual: 0, picture: None }
    }

    pub const fn key(press: Press) -> Option<Msg> {
        match press.key {
            Key::Undo => Some(Msg::Undo),
            Key::Redo => Some(Msg::Redo),
            _ => None,
        }
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        let version = self.version;
        match message {
            Msg::SetRecipe(recipe) => {
                self.recipe = recipe;
                self.replan(|plan| plan.start_afresh(USUAL_COUNT), cx);
            }
            Msg::SetCount(count) => self.replan(|plan| plan.set_count(count), cx),
            Msg::SetVersions(count) => self.replan(|plan| plan.set_versions(count, count), cx),
            Msg::Replace(place) => self.replan(|plan| plan.replace(version, place), cx),
            Msg::Remove(place) => self.replan(|plan| plan.remove(place), cx),
            Msg::Typing(typing) => match self.entry.update(typing, self.recipe.kind, cx).map(|link| link.page) {
                Some(Page::Board(puzzle)) => self.add(&[puzzle], cx),
                Some(Page::Worksheet(sheet)) => self.add(sheet.version(0), cx),
                Some(_) => cx.fail(problems::with_link(&LinkError::NoBoard)),
                None => {}
            },
            Msg::AddEditorsBoard => self.add(self.editors_board.clone().as_slice(), cx),
            Msg::Made(puzzles) => match self.making.take().zip(puzzles) {
                Some(((plan, _), puzzles)) => self.finish(plan, puzzles, cx),
                None => self.sheet_changed(cx),
            },
            // The change that is still being made is the one to undo.
            Msg::Undo if self.making.is_some() => self.sheet_changed(cx),
            Msg::Undo => {
                self.history.undo();
                self.sheet_changed(cx);
            }
            Msg::Redo => {
                self.history.redo();
                self.sheet_changed(cx);
            }
            Msg::Title(title) => self.set_title(title),
            Msg::Preview(version) => self.version = version.min(self.sheet().versions - 1),
            Msg::PrintKey(prints) => {
                self.prints_key = prints;
                self.sheet().puzzles.iter().filter(|_| prints).for_each(|puzzle| cx.secrets.reveal(puzzle));
            }
            Msg::Layout(message) => self.layout.update(message, &mut cx.map(Msg::Layout)),
            Msg::Print => cx.effect(Effect::Print),
            Msg::Present => {
                self.go_through(View { present: true, ..View::default() }, cx);
                cx.effect(Effect::Fullscreen(true));
            }
            Msg::Play => self.go_through(View { mode: Mode::Play, ..View::default() }, cx),
        }
    }

    fn go_through(&self, view: View, commons: &mut Commons) {
        self.lesson(view).into_iter().for_each(|link| commons.ask(Outgoing::Visit(link)));
    }

    fn add(&mut self, puzzles: &[Puzzle], cx: &mut Cx<Msg>) {
        if self.shape().0 + puzzles.len() > Sheet::MOST_PUZZLES {
            return cx.fail(say::worksheet_full());
        }
        self.replan(|plan| puzzles.iter().for_each(|puzzle| plan.add(Some(puzzle.clone()))), cx);
    }

    /// Changes the plan in progress, so that quick changes add up, or else a plan of the sheet as it is.
    fn replan(&mut self, change: impl FnOnce(&mut Plan), cx: &mut Cx<Msg>) {
        let mut plan = self.making.take().map_or_else(|| Plan::of(self.sheet()), |(plan, _)| plan);
        change(&mut plan);
        if plan.gaps() == 0 {
            return self.finish(plan, Vec::new(), cx);
        }
        let job = MakePuzzles { recipe: self.recipe, seed: cx.next_seed(), count: plan.gaps() };
        self.making = Some((plan, cx.work(job, say::making(), Msg::Made)));
    }

    fn finish(&mut self, plan: Plan, made: Vec<Puzzle>, cx: &mut Cx<Msg>) {
        let sheet = plan.filled_with(made, self.recipe.level);
        // The rest of the limit is room for the address and the longest title.
        if (Link { page: Page::Worksheet(sheet.clone()), ..Link::default() }).to_string().len() > Link::LONGEST - 2048 {
            self.sheet_changed(cx);
            return cx.fail(say::worksheet_full());
        }
        self.record(sheet, cx);
    }

    fn record(&mut self, sheet: Sheet, cx: &mut Cx<Msg>) {
        if self.is_unused() {
            self.history.replace(sheet)
        } else {
            self.history.push(sheet)
        }
        self.sheet_changed(cx);
    }

    /// Brings the form and the pages into line with the sheet, and ends any change that was on its way.
    fn sheet_changed(&mut self, cx: &mut Cx<Msg>) {
        let sheet = self.history.now();
        if let Some(generated) = sheet.own.iter().rposition(|own| !own) {
            self.recipe = Recipe::like(&sheet.puzzles[generated], sheet.level);
        }
        self.making = None;
        self.version = self.version.min(sheet.versions - 1);
        self.layout = Layout::of(sheet, &mut cx.map(Msg::Layout));
    }
}

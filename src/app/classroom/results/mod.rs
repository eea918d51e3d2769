//! The hand-ins that a teacher has collected.
//!
//! The memory holds them, and the tables are drawn from it. So another tab's hand-ins show by themselves.

mod gradebook;
mod grid;
mod inbox;
mod intake;
mod kept;
mod replay;
mod say;
mod sorting;
mod spreadsheet;
mod table;
#[cfg(test)]
mod tests;
mod view;

use std::cell::RefCell;
use std::rc::Rc;

use crate::app::commons::{Cx, Effect, Key, Memory, Outgoing, Press};
use crate::formats::{Link, Page};
use crate::words::Words;

use gradebook::{Entry, Gradebook};
use intake::Intake;
use replay::Replay;
use table::{Heading, RowOrder, Table};

#[derive(Default)]
pub struct Results {
    gradebook: RefCell<Gradebook>,
    /// The table on show, for as long as it has a row.
    heading: Option<Heading>,
    order: RowOrder,
    intake: Intake,
    replay: Option<Replay>,
    /// What each deletion took, the latest last.
    deleted: Vec<Vec<kept::Record>>,
}

#[derive(Clone)]
pub enum Msg {
    Paste(String),
    Intake(intake::Msg),
    Visit(Box<Link>),
    Show(Heading),
    Sort(RowOrder),
    /// Opens the replay of a hand-in's puzzle.
    Choose(Rc<Entry>, usize),
    Replay(replay::Msg),
    CloseReplay,
    Download(Words),
    Delete(Deletion),
    Undo,
}

#[derive(Clone, Copy)]
pub enum Deletion {
    /// The hand-in that is being replayed.
    HandIn,
    Table,
    Everything,
}

impl Results {
    pub fn open(link: &Link, cx: &mut Cx<Msg>) -> Self {
        let mut results = Self::default();
        if let Page::HandIn(code) = &link.page {
            results.intake.take_link(code, cx);
            cx.tell(say::link_stays_here());
        }
        results.show_what_came(&cx.memory);
        results
    }

    /// A hand-in's own link would add it again on each reload, even after it was deleted.
    pub fn link(&self) -> Link {
        Link::from(Page::Results)
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::Paste(text) => self.update(Msg::Intake(intake::Msg::Entered(text)), cx),
            Msg::Intake(message) => {
                if self.intake.update(message, &mut cx.map(Msg::Intake)) {
                    self.show_what_came(&cx.memory);
                }
            }
            Msg::Visit(link) => cx.ask(Outgoing::Visit(*link)),
            Msg::Show(heading) => self.show(heading),
            Msg::Sort(order) => self.order = order,
            Msg::Choose(entry, place) => self.replay = Some(Replay::new(entry, place, &cx.secrets)),
            Msg::Replay(message) => {
                if let Some(replay) = &mut self.replay {
                    replay.update(message, &mut cx.map(Msg::Replay));
                }
            }
            Msg::CloseReplay => {
                cx.effect(Effect::Focus(grid::CHOSEN_CELL));
                self.replay = None;
            }
            Msg::Download(words) => {
                if let Some(table) = self.table(&cx.memory) {
                    let bytes = spreadsheet::csv(&table, self.order, words);
                    let stem = super::file_stem(&table.heading.title).unwrap_or_else(|| "results".into());
                    cx.effect(Effect::Download { name: format!("{stem}.csv"), bytes });
                }
            }
            Msg::Delete(deletion) => self.delete(deletion, cx),
            Msg::Undo => kept::put_back(self.deleted.pop().unwrap_or_default(), &mut cx.memory),
        }
    }

    /// The latest first.
    fn tables(&self, memory: &Memory) -> Vec<Rc<Table>> {
        self.gradebook.borrow_mut().tables(memory).to_vec()
    }

    fn table(&self, memory: &Memory) -> Option<Rc<Table>> {
        let tables = self.tables(memory);
        let chosen = tables.iter().find(|table| Some(&table.heading) == self.heading.as_ref());
        chosen.or(tables.iter().min_by_key(|table| table.heading.is_stray())).cloned()
    }

    fn show(&mut self, heading: Heading) {
        if self.heading.as_ref() != Some(&heading) {
            self.heading = Some(heading);
            self.replay = None;
        }
    }

    /// Turns to the table that got the most. One hand-in for other boards does not take the class off the screen.
    fn show_what_came(&mut self, memory: &Memory) {
        let share = |table: &Table| table.rows.iter().filter(|row| self.intake.has_brought(&row.entry)).count();
        let least = if self.heading.is_some() { 2 } else { 1 };
        let gainers = self.tables(memory).into_iter().filter(|table| share(table) >= least);
        let fullest = gainers.max_by_key(|table| (!table.heading.is_stray(), share(table)));
        if let Some(table) = fullest.or_else(|| self.table(memory)) {
            self.show(table.heading.clone());
        }
    }

    fn delete(&mut self, deletion: Deletion, cx: &mut Cx<Msg>) {
        let replayed = self.replay.take().map(|replay| replay.entry().code.clone());
        let codes: Vec<_> = match deletion {
            Deletion::HandIn => replayed.into_iter().collect(),
            Deletion::Table => {
                self.table(&cx.memory).iter().flat_map(|table| &table.rows).map(|row| row.entry.code.clone()).collect()
            }
            Deletion::Everything => kept::codes(&cx.memory).map(Rc::from).collect(),
        };
        self.intake.forget_receipt();
        self.deleted.push(kept::remove(&codes, &mut cx.memory));
        cx.tell_with_undo(say::hand_ins_deleted(codes.len()), Msg::Undo);
    }

    pub fn key(&self, press: Press) -> Option<Msg> {
        match (&self.replay, press.key) {
            (Some(replay), _) if replay.is_presenting() => replay::key(press).map(Msg::Replay),
            (Some(_), Key::Escape) => Some(Msg::CloseReplay),
            (_, Key::Undo) if !self.deleted.is_empty() => Some(Msg::Undo),
            _ => None,
        }
    }

    /// Whether it has the whole screen, in front of a room.
    pub fn is_presenting(&self) -> bool {
        self.replay.as_ref().is_some_and(Replay::is_presenting)
    }

    pub fn stop_presenting(&mut self) {
        if let Some(replay) = &mut self.replay {
            replay.stop_presenting();
        }
    }
}

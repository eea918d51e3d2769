//! The kept hand-ins, read and replayed. Each is worked out once, since every redraw wants them all again.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::app::commons::{Memory, serial_number};
use crate::formats::hand_in::{HandIn, Referee, Ruling};

use super::table::Table;
use super::{kept, sorting};

#[derive(Default)]
pub struct Gradebook {
    /// By code. `None` is one that this release cannot read.
    entries: BTreeMap<Rc<str>, Option<Rc<Entry>>>,
    tables: Vec<Rc<Table>>,
    referee: Referee,
}

pub struct Entry {
    pub id: u32,
    pub code: Rc<str>,
    pub hand_in: HandIn,
    pub name_key: String,
    pub time_added: i64,
    /// For each puzzle.
    pub rulings: Vec<Ruling>,
}

impl Gradebook {
    pub fn tables(&mut self, memory: &Memory) -> &[Rc<Table>] {
        if !kept::codes(memory).eq(self.entries.keys().map(|code| &**code)) {
            let mut earlier = std::mem::take(&mut self.entries);
            for code in kept::codes(memory).map(Rc::<str>::from) {
                let read = || Entry::new(&code, kept::time_added(&code, memory).unwrap_or(0), &mut self.referee);
                let entry = earlier.remove(&code).unwrap_or_else(read);
                self.entries.insert(code, entry);
            }
            self.tables = sorting::into_tables(self.entries.values().flatten(), &super::super::known_sets(memory));
        }
        &self.tables
    }

    pub fn unreadable(&self) -> usize {
        self.entries.values().filter(|entry| entry.is_none()).count()
    }
}

impl Entry {
    pub fn new(code: &Rc<str>, time_added: i64, referee: &mut Referee) -> Option<Rc<Self>> {
        let hand_in = HandIn::from_code(code).ok()?;
        let rulings = hand_in.work().iter().map(|(puzzle, attempt)| referee.rule(puzzle, attempt)).collect();
        let name_key = hand_in.name().key();
        Some(Rc::new(Self { id: serial_number(), code: code.clone(), hand_in, name_key, time_added, rulings }))
    }

    pub fn name(&self) -> &str {
        self.hand_in.name().as_str()
    }

    pub fn stars(&self) -> usize {
        self.rulings.iter().map(|ruling| usize::from(ruling.stars())).sum()
    }

    pub fn has_boards_of(&self, other: &Self) -> bool {
        self.hand_in.puzzles().eq(other.hand_in.puzzles())
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

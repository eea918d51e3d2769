//! How hard the next puzzle is. Each level has two rungs: a perfect win climbs one, and a poor result goes down one.

use crate::app::commons::{Area, Memory};
use crate::formats::Keyword;
use crate::{Grade, Kind, Level};

const RUNGS: usize = 2;
const PREFIX: &str = "pace.";
/// The level that the player last chose, which a puzzle with no pace yet starts from.
const CHOSEN: &str = "level";

fn key(kind: Kind) -> String {
    format!("{PREFIX}{}", kind.keyword())
}

fn rung(kind: Kind, memory: &Memory) -> usize {
    let chosen = chosen_level(memory).map_or(0, lowest_rung);
    memory.get(Area::Lasting, &key(kind)).parse().unwrap_or(chosen).min(Level::ALL.len() * RUNGS - 1)
}

const fn lowest_rung(level: Level) -> usize {
    level as usize * RUNGS
}

pub fn next_level(kind: Kind, memory: &Memory) -> Level {
    Level::ALL[rung(kind, memory) / RUNGS]
}

pub fn chosen_level(memory: &Memory) -> Option<Level> {
    Level::from_keyword(memory.get(Area::Lasting, CHOSEN))
}

pub fn choose_level(kind: Kind, level: Level, memory: &mut Memory) {
    memory.set(Area::Lasting, CHOSEN, level.keyword());
    memory.set(Area::Lasting, &key(kind), &lowest_rung(level).to_string());
}

/// For a puzzle's first win, or for giving it up, which earns no stars.
pub fn follow_result(kind: Kind, stars: u8, memory: &mut Memory) {
    let rung = match stars {
        Grade::MOST_STARS => rung(kind, memory) + 1,
        2 => rung(kind, memory),
        _ => rung(kind, memory).saturating_sub(1),
    };
    memory.set(Area::Lasting, &key(kind), &rung.to_string());
}

pub fn forget(memory: &mut Memory) {
    memory.take_all(Area::Lasting, PREFIX);
    memory.set(Area::Lasting, CHOSEN, "");
}

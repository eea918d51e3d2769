//! Where a search tree's nodes go.
//!
//! Every leaf has a row of its own, and a node owns the rows of its leaves. Nodes of one column own different rows, so
//! none can overlap another. A tree may have millions of rows, so only a window on it is laid out: each node that owns
//! any of the window's rows goes in the middle of those, which keeps the whole way from the start in sight.

use crate::board::Square;
use crate::runner::explain::{Fate, Node};

use super::record::{Moment, Phase};

/// With more skipped moves than this, those of one fate share a row.
const MOST_SKIPPED: usize = 8;

pub struct Outline<'a> {
    moment: &'a Moment<'a>,
    /// The rows that each of the pass's steps owns.
    rows: Vec<u32>,
    /// The latest step's moves that were not added.
    others: Vec<Item>,
    /// The way to the node that the tree follows.
    route: Vec<Square>,
}

/// So many lines, each for `stride` rows.
#[derive(Clone, Copy)]
pub struct Window {
    pub first: u32,
    pub lines: u32,
    pub stride: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Taken(Node),
    Waiting(Node),
    Move(Square, Fate),
    Moves(usize, Fate),
}

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub item: Item,
    pub column: u8,
    /// Its middle and its parent's, in half lines from the window's top.
    pub y: u32,
    pub parent_y: u32,
    pub is_on_route: bool,
    first_row: u32,
    rows: u32,
}

impl Item {
    pub const fn node(self) -> Option<Node> {
        match self {
            Self::Taken(node) | Self::Waiting(node) => Some(node),
            Self::Move(..) | Self::Moves(..) => None,
        }
    }
}

impl<'a> Outline<'a> {
    pub fn new(moment: &'a Moment) -> Self {
        let (record, first) = (moment.record, moment.steps.start);
        let (others, route) = match &moment.phase {
            Phase::Expanded(moves) => (not_added(moves), record.trace.path_to(moment.focus)),
            Phase::TracingBack => {
                (record.path.last().map(|&to| Item::Move(to, Fate::Wins)).into_iter().collect(), record.path.clone())
            }
            Phase::Start | Phase::Trying(_) | Phase::Over | Phase::Inspecting => {
                (Vec::new(), record.trace.path_to(moment.focus))
            }
        };
        let mut rows = vec![0; moment.steps.len()];
        for step in moment.steps.clone().rev() {
            let branch = &record.branches[step];
            let own = branch.added + if step + 1 == moment.steps.end { others.len() as u32 } else { 0 };
            let below: u32 = branch.taken_by.iter().map_while(|&child| Some(rows.get(child - first)? - 1)).sum();
            rows[step - first] = own.max(1) + below;
        }
        Self { moment, rows, others, route }
    }

    pub const fn moment(&self) -> &Moment<'a> {
        self.moment
    }

    pub fn height(&self) -> u32 {
        self.rows.first().copied().unwrap_or(1)
    }

    /// The columns that the pass has reached.
    pub fn width(&self) -> u8 {
        self.moment.record.branches[self.moment.steps.clone()].iter().map(|branch| branch.depth + 2).max().unwrap_or(1)
    }

    /// The window with a line for each row, round a row or else round the followed node.
    pub fn close_up(&self, lines: u32, middle: Option<u32>) -> Window {
        let middle = middle.unwrap_or_else(|| {
            let route = self.spots(Window { first: 0, lines: 0, stride: 1 });
            let followed = route.iter().rfind(|spot| spot.item.node().is_some());
            followed.map_or(0, |spot| spot.first_row + spot.rows.min(lines) / 2)
        });
        let lines = lines.min(self.height());
        Window { first: middle.saturating_sub(lines / 2).min(self.height() - lines), lines, stride: 1 }
    }

    /// The window that takes in the whole tree in at most so many lines.
    pub fn whole(&self, lines: u32) -> Window {
        let stride = self.height().div_ceil(lines);
        Window { first: 0, lines: self.height().div_ceil(stride), stride }
    }

    /// What a window shows, each parent before its children.
    pub fn spots(&self, window: Window) -> Vec<Spot> {
        let (mut spots, start) = (Vec::new(), self.moment.record.trace.start());
        let (item, rows) = self.item(start);
        self.visit(
            Spot { item, column: 0, y: 0, parent_y: 0, is_on_route: true, first_row: 0, rows },
            window,
            &mut spots,
        );
        spots
    }

    fn item(&self, node: Node) -> (Item, u32) {
        match self.moment.taker(node) {
            Some(step) => (Item::Taken(node), self.rows[step - self.moment.steps.start]),
            None => (Item::Waiting(node), 1),
        }
    }

    fn visit(&self, spot: Spot, window: Window, spots: &mut Vec<Spot>) {
        let line = |row: u32| row.saturating_sub(window.first).div_ceil(window.stride).min(window.lines);
        let (top, bottom) = (line(spot.first_row), line(spot.first_row + spot.rows));
        // A close-up has no line to spare for a route that lies outside it.
        let keeps_route = window.stride > 1 || window.lines == 0;
        if top == bottom && !(spot.is_on_route && keeps_route) {
            return;
        }
        spots.push(Spot { y: top + bottom, ..spot });
        let (Item::Taken(node), trace) = (spot.item, &self.moment.record.trace) else { return };
        let Some(step) = self.moment.taker(node) else { return };
        let others = if Some(step) == self.moment.latest() { &self.others[..] } else { &[] };
        let children = trace.added(step).filter_map(|to| trace.child(step, to)).map(|child| self.item(child));
        let (mut first_row, next) = (spot.first_row, self.route.get(usize::from(spot.column)));
        // Below a long list of children, the skipped moves would be out of sight.
        let (above, below) = others.split_at(if trace.added(step).len() > MOST_SKIPPED { others.len() } else { 0 });
        let single = |&item: &Item| (item, 1);
        for (item, rows) in above.iter().map(single).chain(children).chain(below.iter().map(single)) {
            let is_on_route = spot.is_on_route
                && match item {
                    Item::Taken(child) | Item::Waiting(child) => next == Some(&child.square),
                    Item::Move(_, fate) | Item::Moves(_, fate) => fate == Fate::Wins,
                };
            let child =
                Spot { item, column: spot.column + 1, y: 0, parent_y: top + bottom, is_on_route, first_row, rows };
            self.visit(child, window, spots);
            first_row += rows;
        }
    }
}

fn not_added(moves: &[(Square, Fate)]) -> Vec<Item> {
    let others: Vec<_> = moves.iter().copied().filter(|&(_, fate)| fate != Fate::New).collect();
    let mut items = Vec::new();
    for (index, &(to, fate)) in others.iter().enumerate() {
        let count = |moves: &[(Square, Fate)]| moves.iter().filter(|&&(_, other)| other == fate).count();
        if others.len() <= MOST_SKIPPED || count(&others) == 1 {
            items.push(Item::Move(to, fate));
        } else if count(&others[..index]) == 0 {
            items.push(Item::Moves(count(&others), fate));
        }
    }
    items
}

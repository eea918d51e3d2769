//! Counting the shortest solutions, and finding one by its index.
//!
//! The search leaves the squares that the hunter can reach at each stage. Walking the stages backwards keeps only
//! those from which it also wins in time, each with its number of ways to do so. A path is then read off forwards,
//! by skipping whole subtrees of known size.

use crate::board::{Bitboard, Bitboard8, Size, Square, fill};

use super::Position;
use super::catchable::Tabled;
use super::search::{Scope, Stages};
use super::stage::{Chase, Stage};

/// Every shortest solution of a position.
pub struct Solutions {
    moves: u8,
    count: u64,
    paths: Box<dyn Fn(u64) -> Vec<Square> + Send + Sync>,
}

impl Solutions {
    pub(super) fn of(position: &Position) -> Option<Self> {
        match position.size {
            Size::Small => Self::on::<Bitboard8>(position),
            Size::Large => Self::on::<Bitboard>(position),
        }
    }

    fn on<S: Tabled + Send + Sync>(position: &Position) -> Option<Self> {
        let (ways, start) = (Ways::<S>::count(position)?, position.hunter);
        let (moves, count) = (ways.moves(), ways.from(0, start));
        Some(Self { moves, count, paths: Box::new(move |index| ways.path(start, index)) })
    }

    /// The fewest moves that win.
    pub const fn moves(&self) -> u8 {
        self.moves
    }

    /// The exact number of shortest solutions.
    pub const fn count(&self) -> u64 {
        self.count
    }

    /// The squares that the hunter lands on in one solution, for any index below [`Self::count`].
    pub fn path(&self, index: u64) -> Option<Vec<Square>> {
        (index < self.count).then(|| (self.paths)(index))
    }
}

pub(super) struct Ways<S: 'static> {
    chase: Chase<S>,
    goal: usize,
    /// By stage: the hunter's squares that lie on a shortest solution.
    pub winning: Vec<S>,
    /// By stage: where its squares' counts start in `counts`.
    first: Vec<u32>,
    counts: Vec<u64>,
}

impl<S: Tabled> Ways<S> {
    pub fn count(position: &Position) -> Option<Self> {
        Self::count_within(position, Scope::of(position))
    }

    /// The ways from whichever of the starting squares win soonest.
    pub fn count_within(position: &Position, scope: Scope<S>) -> Option<Self> {
        let mut stages = Stages::<S>::default();
        let (chase, goal) = stages.search_within(position, scope)?;
        let mut ways = Self { chase, goal, winning: stages.hunters, first: vec![0; goal + 1], counts: vec![1; 16] };
        let mut sums = [0; 256];
        for number in (0..goal).rev() {
            if !ways.winning[number].is_none() {
                ways.count_stage(number, &mut sums);
            }
        }
        Some(ways)
    }

    pub fn moves(&self) -> u8 {
        self.chase.round(self.goal)
    }

    #[inline(always)]
    fn count_stage(&mut self, number: usize, sums: &mut [u64; 256]) {
        let (stage, hunters, piece) = (self.chase.stage(number), self.winning[number], self.chase.piece);
        self.first[number] = self.counts.len() as u32;
        let mut winning = S::NONE;
        if piece.moves_anywhere() {
            // Its square makes no difference, so one count serves the whole stage.
            let mut sum = 0;
            self.for_each_winning_move(number, &stage, |_, _, ways| sum += ways);
            self.counts.push(sum);
            winning = if sum > 0 { hunters } else { S::NONE };
        } else {
            self.for_each_winning_move(number, &stage, |to, _, ways| {
                // Moves are reversible: the squares that reach `to` are those that it reaches.
                let sources = fill::attacks(piece, S::only(to), stage.pawns) & hunters;
                winning |= sources;
                for from in sources {
                    sums[from.index()] += ways;
                }
            });
            for from in winning {
                self.counts.push(std::mem::take(&mut sums[from.index()]));
            }
        }
        self.winning[number] = winning;
    }

    /// Calls `visit` with each square that wins in time if the hunter can move there, the next stage, and its ways.
    #[inline(always)]
    fn for_each_winning_move(&self, number: usize, stage: &Stage<S>, mut visit: impl FnMut(Square, usize, u64)) {
        self.chase.for_each_prey(stage, |to, pawn| {
            if self.winning[number | pawn].has(to) && !stage.deadly.has(to) {
                visit(to, number | pawn, self.from(number | pawn, to));
            }
        });
        let next = number + self.chase.quiet_move();
        if stage.may_wait && next < self.goal {
            for to in self.winning[next] - stage.pawns - stage.deadly {
                visit(to, next, self.from(next, to));
            }
        }
    }

    /// The number of shortest ways to win from one of a stage's winning squares.
    #[inline(always)]
    pub fn from(&self, stage: usize, hunter: Square) -> u64 {
        let offset = if self.chase.piece.moves_anywhere() { 0 } else { self.winning[stage].count_before(hunter) };
        self.counts[self.first[stage] as usize + offset]
    }

    pub fn path(&self, mut hunter: Square, mut index: u64) -> Vec<Square> {
        let (mut number, mut path) = (0, Vec::new());
        while number != self.goal {
            let stage = self.chase.stage(number);
            let moves = fill::attacks(self.chase.piece, S::only(hunter), stage.pawns);
            let mut chosen = None;
            self.for_each_winning_move(number, &stage, |to, next, ways| match index.checked_sub(ways) {
                _ if chosen.is_some() || !moves.has(to) => {}
                Some(rest) => index = rest,
                None => chosen = Some((to, next)),
            });
            (hunter, number) = chosen.expect("an index below the count picks a move");
            path.push(hunter);
        }
        path
    }
}

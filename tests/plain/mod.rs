//! The rules read a second time, with lists and loops. It shares nothing with the library, which is checked against it.

pub mod search;

use std::collections::{BTreeMap, BTreeSet};

/// A file and a rank, from 0 at a1.
pub type Spot = (i32, i32);

const STRAIGHT: &[Spot] = &[(1, 0), (-1, 0), (0, 1), (0, -1)];
const DIAGONAL: &[Spot] = &[(1, 1), (1, -1), (-1, 1), (-1, -1)];
pub const JUMPS: &[Spot] = &[(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub side: i32,
    pub letters: BTreeMap<Spot, char>,
}

pub fn spots(side: i32) -> impl Iterator<Item = Spot> {
    (0..side).flat_map(move |file| (0..side).map(move |rank| (file, rank)))
}

/// Each line of a piece as its squares in order, up to and including the first occupied one.
pub fn lines(letter: char, from: Spot, side: i32, is_occupied: impl Fn(Spot) -> bool) -> Vec<Vec<Spot>> {
    let ways: &[(&[Spot], i32)] = match letter {
        'K' => &[(STRAIGHT, 1), (DIAGONAL, 1)],
        'Q' => &[(STRAIGHT, 99), (DIAGONAL, 99)],
        'R' => &[(STRAIGHT, 99)],
        'B' => &[(DIAGONAL, 99)],
        'N' => &[(JUMPS, 1)],
        'S' => &[(JUMPS, 99)],
        'A' => &[(JUMPS, 1), (DIAGONAL, 99)],
        'E' => return spots(side).filter(|&to| to != from).map(|to| vec![to]).collect(),
        _ => panic!("{letter} has no moves"),
    };
    let mut lines = Vec::new();
    for &(steps, range) in ways {
        for step in steps {
            let mut line = Vec::new();
            for times in 1..=range {
                let to = (from.0 + step.0 * times, from.1 + step.1 * times);
                if to.0 < 0 || to.1 < 0 || to.0 >= side || to.1 >= side {
                    break;
                }
                line.push(to);
                if is_occupied(to) {
                    break;
                }
            }
            lines.push(line);
        }
    }
    lines
}

impl Grid {
    pub fn reach(&self, from: Spot) -> BTreeSet<Spot> {
        lines(self.letters[&from], from, self.side, |spot| self.letters.contains_key(&spot))
            .concat()
            .into_iter()
            .collect()
    }

    pub fn threatened(&self) -> BTreeSet<Spot> {
        self.letters.keys().flat_map(|&from| self.reach(from)).filter(|to| self.letters.contains_key(to)).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Game {
    pub side: i32,
    pub letter: char,
    pub hunter: Spot,
    pub pawns: BTreeSet<Spot>,
}

pub enum Turn {
    Won,
    Lost,
    Next(Game),
}

impl Game {
    pub fn moves(&self) -> Vec<Spot> {
        lines(self.letter, self.hunter, self.side, |spot| self.pawns.contains(&spot)).concat()
    }

    pub fn play(&self, to: Spot) -> Turn {
        let mut pawns = BTreeSet::new();
        for &(file, rank) in self.pawns.iter().filter(|&&pawn| pawn != to) {
            if rank == 0 || (file, rank - 1) == to {
                return Turn::Lost;
            }
            pawns.insert((file, rank - 1));
        }
        if pawns.is_empty() { Turn::Won } else { Turn::Next(Self { hunter: to, pawns, ..*self }) }
    }

    /// The games that go on after one more round.
    pub fn successors(&self) -> Vec<Self> {
        self.moves()
            .into_iter()
            .filter_map(|to| if let Turn::Next(game) = self.play(to) { Some(game) } else { None })
            .collect()
    }

    pub fn wins_at_once(&self) -> bool {
        self.pawns.len() == 1 && self.moves().iter().any(|to| self.pawns.contains(to))
    }

    /// Breadth-first layers, up to the one that a winning move starts from: each game with the ways to reach it.
    pub fn layers(&self, keep: impl Fn(&Self) -> bool) -> Vec<BTreeMap<Self, u64>> {
        let mut layers = vec![BTreeMap::from([(self.clone(), 1)])];
        while let Some(layer) = layers.last().filter(|layer| !layer.is_empty() && !layer.keys().any(Self::wins_at_once))
        {
            let mut next = BTreeMap::new();
            for (game, ways) in layer {
                for successor in game.successors().into_iter().filter(&keep) {
                    *next.entry(successor).or_default() += ways;
                }
            }
            layers.push(next);
        }
        layers
    }

    /// The fewest moves, and the number of solutions with so many.
    pub fn solve(&self) -> Option<(usize, u64)> {
        if self.pawns.is_empty() {
            return Some((0, 1));
        }
        let layers = self.layers(|_| true);
        let ways = layers.last()?.iter().filter(|(game, _)| game.wins_at_once()).map(|(_, ways)| ways).sum();
        (ways > 0).then_some((layers.len(), ways))
    }

    pub fn fewest(&self) -> Option<usize> {
        self.solve().map(|(moves, _)| moves)
    }

    /// Whether these are legal moves, and the last of them wins.
    pub fn is_won_by(&self, path: &[Spot]) -> bool {
        let [to, rest @ ..] = path else { return self.pawns.is_empty() };
        self.moves().contains(to)
            && match self.play(*to) {
                Turn::Won => rest.is_empty(),
                Turn::Lost => false,
                Turn::Next(game) => game.is_won_by(rest),
            }
    }

    /// Whether the pawns could not all be caught even at one a move.
    pub fn is_too_late(&self) -> bool {
        self.pawns.iter().any(|pawn| self.pawns.iter().filter(|other| other.1 <= pawn.1).count() as i32 > pawn.1 + 1)
    }

    /// The fewest moves when always going for a soonest catch, with every tie broken as well as can be.
    pub fn greedy(&self) -> Option<usize> {
        let (mut layer, mut moves) = (BTreeSet::from([self.clone()]), 1);
        while !layer.is_empty() {
            if layer.iter().any(Self::wins_at_once) {
                return Some(moves);
            }
            layer = layer.iter().flat_map(Self::successors).collect();
            let caught: Vec<_> = layer.iter().filter(|game| game.pawns.len() < self.pawns.len()).collect();
            if !caught.is_empty() {
                return Some(moves + caught.into_iter().filter_map(Self::greedy).min()?);
            }
            moves += 1;
        }
        None
    }
}

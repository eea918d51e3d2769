//! The textbook searches, a move at a time, as docs/searches.md words them.

use std::collections::BTreeSet;

use super::{Game, Spot, Turn};

#[derive(Clone, Debug)]
pub struct Entry {
    pub path: Vec<Spot>,
    pub game: Game,
    pub estimate: Option<usize>,
}

#[derive(Debug)]
pub struct Step {
    pub taken: Entry,
    pub moves: Vec<(Spot, &'static str)>,
    /// Afterwards, the next first.
    pub frontier: Vec<Entry>,
}

/// Each choice is its word in a link.
pub struct Search<'a> {
    pub algorithm: &'a str,
    pub strategy: &'a str,
    pub estimate: &'a str,
}

impl Search<'_> {
    /// The first steps, and whether they are all.
    pub fn steps(&self, start: &Game, most: usize) -> (Vec<Step>, bool) {
        let mut steps: Vec<Step> = Vec::new();
        for limit in (1..).take_while(|_| !start.pawns.is_empty()) {
            let (mut seen, first) = (BTreeSet::new(), steps.len());
            let mut frontier = vec![Entry { path: Vec::new(), game: start.clone(), estimate: self.estimate(start) }];
            while !frontier.is_empty() {
                if steps.len() == most {
                    return (steps, false);
                }
                let taken = frontier.remove(0);
                let moves = self.expand(&taken, limit, &mut seen, &mut frontier);
                // The sort is stable, so the oldest of equals stays first.
                frontier.sort_by_key(|entry| self.order(entry));
                let has_won = moves.iter().any(|&(_, fate)| fate == "Wins");
                steps.push(Step { taken, moves, frontier: frontier.clone() });
                if has_won {
                    return (steps, true);
                }
            }
            if !steps[first..].iter().flat_map(|step| &step.moves).any(|&(_, fate)| fate == "AtLimit") {
                break;
            }
        }
        (steps, true)
    }

    fn expand(
        &self,
        taken: &Entry,
        limit: usize,
        seen: &mut BTreeSet<(usize, Game)>,
        frontier: &mut Vec<Entry>,
    ) -> Vec<(Spot, &'static str)> {
        let (mut targets, mut moves) = (taken.game.moves(), Vec::new());
        targets.sort_by_key(|&(file, rank)| (-rank, file));
        for to in targets {
            let path = [&taken.path[..], &[to]].concat();
            let fate = match taken.game.play(to) {
                Turn::Won => "Wins",
                Turn::Lost => "Lost",
                Turn::Next(game) if self.strategy == "deadlines" && game.is_too_late() => "TooLate",
                Turn::Next(game) => match self.estimate(&game) {
                    None => "OutOfReach",
                    _ if self.algorithm == "deepening" && path.len() == limit => "AtLimit",
                    _ if self.strategy != "everything" && seen.contains(&(path.len(), game.clone())) => "Seen",
                    estimate => {
                        seen.insert((path.len(), game.clone()));
                        frontier.push(Entry { path, game, estimate });
                        "New"
                    }
                },
            };
            moves.push((to, fate));
            if fate == "Wins" {
                break;
            }
        }
        moves
    }

    fn order(&self, entry: &Entry) -> (usize, isize) {
        let (moves, estimate) = (entry.path.len(), entry.estimate.unwrap());
        match self.algorithm {
            "bfs" => (0, 0),
            "astar" => (moves + estimate, -(moves as isize)),
            _ => (estimate, -(moves as isize)),
        }
    }

    fn estimate(&self, game: &Game) -> Option<usize> {
        match (self.algorithm, self.estimate) {
            ("greedy" | "astar", "pawns") => Some(game.pawns.len()),
            ("greedy" | "astar", _) => {
                let alone = |&pawn| Game { pawns: [pawn].into(), ..*game }.fewest();
                let mut distances = game.pawns.iter().map(alone).collect::<Option<Vec<_>>>()?;
                distances.sort_by(|a, b| b.cmp(a));
                distances.iter().enumerate().map(|(index, distance)| index + distance).max()
            }
            _ => Some(0),
        }
    }
}

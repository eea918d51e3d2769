//! Chess 2 against the plain rules.

use std::collections::BTreeSet;

use crate::arbitrary::{for_all, grids};
use crate::bridge::{chess2, spot, spot_set, square};
use crate::plain::{self, Grid, Spot, spots};

#[test]
fn finds_who_threatens_whom() {
    for_all(400, grids(), |grid| {
        let position = chess2(&grid);
        assert_eq!(spot_set(position.threatened()), grid.threatened());
        let reaches: Vec<_> = grid.letters.keys().map(|&from| (from, grid.reach(from))).collect();
        for (from, reach) in &reaches {
            assert_eq!(&spot_set(position.reach(square(*from))), reach);
            let victims = reach.iter().copied().filter(|to| grid.letters.contains_key(to));
            assert_eq!(spot_set(position.attacks_by(square(*from)).iter().map(|attack| attack.to)), victims.collect());
        }
        for to in spots(grid.side) {
            let attackers: BTreeSet<_> =
                reaches.iter().filter(|(_, reach)| reach.contains(&to)).map(|(from, _)| *from).collect();
            assert_eq!(spot_set(position.attackers(square(to))), attackers);
            assert_eq!(spot_set(position.attacks_on(square(to)).iter().map(|attack| attack.from)), attackers);
        }
    });
}

#[test]
fn walks_each_line_to_where_it_stops() {
    for_all(300, grids(), |grid| {
        for (&from, &letter) in grid.letters.iter().filter(|&(_, &letter)| letter != 'E') {
            let lines = chess2(&grid).lines(square(from));
            let walked: BTreeSet<Vec<_>> = lines.iter().map(|line| line.squares().map(spot).collect()).collect();
            let expected = plain::lines(letter, from, grid.side, |spot| grid.letters.contains_key(&spot));
            assert_eq!(walked, expected.into_iter().filter(|line| !line.is_empty()).collect());
            assert!(lines.iter().all(|line| line.hits == grid.letters.contains_key(&spot(line.end))));
        }
    });
}

/// The squares that a piece would pass on its way to `to` over an empty board, if it can go there.
fn way(grid: &Grid, from: Spot, to: Spot) -> Option<Vec<Spot>> {
    let lines = plain::lines(grid.letters[&from], from, grid.side, |spot| spot == to);
    lines.into_iter().find_map(|mut line| (line.pop() == Some(to)).then_some(line))
}

#[test]
fn names_blockers_and_landing_squares() {
    for_all(200, grids(), |grid| {
        let position = chess2(&grid);
        for &to in grid.letters.keys() {
            let blocker = |from| way(&grid, from, to)?.into_iter().find(|spot| grid.letters.contains_key(spot));
            let expected: BTreeSet<_> = grid.letters.keys().filter_map(|&from| Some((from, blocker(from)?))).collect();
            let blocks = position.blocks(square(to));
            assert_eq!(
                blocks.iter().map(|block| (spot(block.attack.from), spot(block.blocker))).collect::<BTreeSet<_>>(),
                expected
            );

            for attack in position.attacks_on(square(to)).into_iter().chain(blocks.iter().map(|block| block.attack)) {
                let from = spot(attack.from);
                let mut landings = way(&grid, from, to).unwrap();
                landings.retain(|_| grid.letters[&from] == 'S');
                assert_eq!(attack.landings().into_iter().map(spot).collect::<Vec<_>>(), landings);
            }
        }
    });
}

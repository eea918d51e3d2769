use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::board::{Piece, Size};
use crate::dice::Dice;
use crate::{Kind, Level, Puzzle, Recipe};

use super::*;

struct Nobody;

impl Caller for Nobody {
    fn text(&self, _: usize) -> Option<String> {
        None
    }

    fn bytes(&self, _: usize) -> Vec<u8> {
        Vec::new()
    }

    fn progress(&self, done: usize, total: usize) {
        assert!(done <= total);
    }
}

const MEDIUM: Recipe = Recipe { kind: Kind::Runner, size: Size::Small, level: Level::Medium, hunter: Piece::Knight };

fn fill(recipe: Recipe, with_near_misses: bool, versions: Vec<Vec<Slot<Puzzle>>>) -> Vec<Vec<Puzzle>> {
    let count = versions[0].len();
    let seed = versions.iter().flatten().filter_map(Slot::content).count() as u64;
    let puzzles = FillSheet { recipe, seed, with_near_misses, versions }.run(&Nobody);
    puzzles.chunks(count).map(<[_]>::to_vec).collect()
}

fn gaps(count: usize, versions: usize) -> Vec<Vec<Slot<Puzzle>>> {
    vec![vec![Slot::Gap; count]; versions]
}

fn slots(sheet: &[Vec<Puzzle>], count: usize, slot: fn(Puzzle) -> Slot<Puzzle>) -> Vec<Vec<Slot<Puzzle>>> {
    let version = |puzzles: &Vec<Puzzle>| puzzles.iter().cloned().map(slot).chain([Slot::Gap]).take(count).collect();
    sheet.iter().map(version).collect()
}

fn different_rows(sheet: &[Vec<Puzzle>]) -> usize {
    sheet.iter().map(|version| version.iter().map(expected).collect::<Vec<_>>()).collect::<HashSet<_>>().len()
}

/// The percentage that writing one answer everywhere gets right.
fn best_guess(puzzles: &[Puzzle]) -> usize {
    let answers: Vec<_> = puzzles.iter().map(expected).collect();
    100 * answers.iter().map(|guess| answers.iter().filter(|answer| *answer == guess).count()).max().unwrap()
        / answers.len()
}

#[test]
fn where_rows_must_repeat_none_has_one_answer_throughout() {
    let sheet = fill(MEDIUM, false, gaps(4, 30));
    assert_eq!(different_rows(&sheet), 14);
    assert!(sheet.iter().all(|version| best_guess(version) < 100));
}

#[test]
fn versions_differ_and_a_guess_scores_badly_through_every_change() {
    for (recipe, guess) in [(MEDIUM, 55), (Recipe { kind: Kind::Chess2, ..MEDIUM }, 30)] {
        let sheet = fill(recipe, false, gaps(6, 30));
        let mut replaced = slots(&sheet, 6, Slot::Fixed);
        replaced[7][2] = Slot::Gap;
        let changes = [replaced, slots(&sheet, 5, Slot::Loose), slots(&sheet, 7, Slot::Loose)];
        let [replaced, fewer, more] = changes.map(|versions| fill(recipe, false, versions));
        for sheet in [&sheet, &replaced, &fewer, &more] {
            assert_eq!(different_rows(sheet), 30);
            assert!(best_guess(&sheet.concat()) <= guess);
        }
        assert!(sheet.iter().all(|version| best_guess(version) < 70));
        assert_eq!(sheet.concat().iter().zip(replaced.concat()).filter(|(old, new)| *old != new).count(), 1);
    }
}

#[test]
fn every_recipe_fits_its_share_of_a_link_and_has_near_misses() {
    for (size, level) in Size::ALL.into_iter().flat_map(|size| Level::ALL.map(|level| (size, level))) {
        let recipes = Piece::FIGURES.map(|hunter| Recipe { size, level, hunter, ..MEDIUM });
        for recipe in recipes.into_iter().chain([Recipe { kind: Kind::Chess2, size, level, ..MEDIUM }]) {
            let puzzles: Vec<_> = recipe.puzzles(1).take(4).collect();
            assert!(puzzles.iter().all(|puzzle| puzzle.board().to_string().len() <= longest_board(recipe)));
            let near_miss = puzzles.iter().find_map(|puzzle| match puzzle {
                Puzzle::Runner(position) => Some((position, near_miss::near_miss(position, &mut Dice::new(1))?)),
                Puzzle::Chess2(_) => None,
            });
            assert_eq!(near_miss.is_some(), recipe.kind == Kind::Runner, "{recipe:?}");
            if let Some((puzzle, near)) = near_miss {
                assert!(near.conflict().is_some_and(|conflict| conflict.pawns.len() >= 2));
                assert_eq!([puzzle.pawns - near.pawns, near.pawns - puzzle.pawns].map(|moved| moved.len()), [1, 1]);
            }
        }
    }
}

#[test]
fn each_version_has_a_few_impossible_boards_and_not_always_as_many() {
    let lost = |version: &Vec<Puzzle>| version.iter().filter(|puzzle| expected(puzzle).is_none()).count();
    let counts =
        |with_near_misses| fill(MEDIUM, with_near_misses, gaps(6, 20)).iter().map(lost).collect::<HashSet<_>>();
    assert_eq!([counts(false), counts(true)], [HashSet::from([0]), HashSet::from([1, 2])]);
}

#[test]
fn the_largest_sheet_uses_boards_again_but_never_in_one_version() {
    let sheet = fill(Recipe { level: Level::Hard, hunter: Piece::Queen, ..MEDIUM }, true, gaps(24, 60));
    assert!(sheet.iter().all(|version| version.iter().map(Puzzle::board).collect::<HashSet<_>>().len() == 24));
    assert!(sheet.concat().iter().map(Puzzle::board).collect::<HashSet<_>>().len() > 700);
    assert_eq!(different_rows(&sheet), 60);
    assert!(sheet.iter().all(|version| best_guess(version) <= 50));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn rows_repeat_only_when_none_is_left(kinds in 1..4_u8, own in vec(any::<bool>(), 1..7), versions in 1..=60_usize, seed: u64) {
        let slots: Vec<_> = own.iter().map(|&own| if own { Slot::Fixed(Some(1)) } else { Slot::Gap }).collect();
        let answers = [Some(1), Some(2), None][..kinds.into()].to_vec();
        let rows = Spread::new(answers, Dice::new(seed)).rows(&vec![slots; versions]);
        let possible = usize::from(kinds).pow(own.iter().filter(|own| !**own).count() as u32);
        // An own board's answer is 1, which leaves only one way for a row to have one answer throughout.
        let uniform = if own.contains(&true) { 1 } else { kinds.into() };
        let shuns_uniform = own.len() >= 3 && usize::from(kinds).pow(own.len() as u32) < versions;
        let possible = if shuns_uniform { (possible - uniform).max(1) } else { possible };
        prop_assert_eq!(rows.iter().collect::<HashSet<_>>().len(), versions.min(possible));
        for row in &rows {
            prop_assert!(rows.iter().filter(|other| *other == row).count() <= versions.div_ceil(possible));
            prop_assert!(row.iter().zip(&own).all(|(answer, own)| !own || *answer == Some(1)));
        }
    }
}

//! The tree's layout and the quiz, over many boards, searches and steps.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::board::{Piece, Size};
use crate::formats::{Keyword, Topic};
use crate::runner::explain::{Algorithm, Estimate, Fate, Search, Strategy as Skipping};
use crate::{Kind, Level, Puzzle, Recipe};

use super::outline::{Item, Outline};
use super::quiz::{Msg, Quiz};
use super::record::{Phase, Record};
use super::tree::{self, Lens};
use super::tree_drawing::LINES;
use super::{say, single};

pub fn any_message(choice: usize, steps: bool) -> super::Msg {
    use super::Msg::{Choose, FollowLane, GoTo, SetOptions, ShowOptions, Single};
    let (algorithm, number) = (Algorithm::ALL[choice % 5], choice / 20);
    let all = if steps {
        vec![
            Single(single::Msg::StartQuiz),
            Single(single::Msg::Quiz(Msg::Answer(number % 8))),
            Single(single::Msg::Quiz(Msg::Forwards)),
            GoTo(number),
        ]
    } else {
        vec![
            Choose(Topic::KEYWORDS[number % Topic::KEYWORDS.len()].0),
            ShowOptions(choice.is_multiple_of(2)),
            SetOptions(Skipping::ALL[1 + number % 2], Estimate::ALL[choice % 2]),
            FollowLane(algorithm),
            Single(single::Msg::Inspect(number % 9)),
            Single(single::Msg::Tree(tree::Msg::Look([Lens::Whole, Lens::At(number as u32)][choice % 2]))),
            Single(single::Msg::Watch),
        ]
    };
    all[choice % all.len()].clone()
}

fn record((hunter, seed, choice): (usize, u64, usize)) -> Record {
    let recipe =
        Recipe { kind: Kind::Runner, size: Size::Small, level: Level::ALL[choice % 2], hunter: Piece::FIGURES[hunter] };
    let Some(Puzzle::Runner(position)) = recipe.puzzles(seed).next() else { unreachable!() };
    let (algorithm, strategy) = (Algorithm::ALL[choice % 5], Skipping::ALL[1 + choice / 10 % 2]);
    Record::new(Search { algorithm, strategy, estimate: Estimate::ALL[choice / 20] }.record(&position))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: RngSeed::Fixed(2003), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_tree_keeps_its_labels_apart_and_the_step_in_sight(search in (0..8_usize, 0..99_u64, 0..40_usize), step in 0..9999_usize) {
        let record = record(search);
        let moment = record.moment(step % (record.last_step() + 1));
        let outline = Outline::new(&moment);
        let spots = outline.spots(outline.close_up(LINES, None));
        for (index, spot) in spots.iter().enumerate() {
            prop_assert!((1..2 * LINES).contains(&spot.y));
            prop_assert!(spots[..index].iter().all(|other| other.column != spot.column || other.y.abs_diff(spot.y) >= 2));
        }
        prop_assert!(spots.iter().any(|spot| spot.item.node() == Some(moment.focus)));
        for fate in record.trace.search().fates().filter(|&fate| fate != Fate::New && matches!(moment.phase, Phase::Expanded(_))) {
            let shown = spots.iter().map(|spot| match spot.item {
                Item::Move(_, met) if met == fate => 1,
                Item::Moves(count, met) if met == fate => count,
                _ => 0,
            });
            prop_assert_eq!(shown.sum::<usize>(), moment.count(fate));
        }

        let all = outline.spots(outline.whole(u32::MAX));
        let waiting = all.iter().filter(|spot| matches!(spot.item, Item::Waiting(_))).count();
        let taken = all.iter().filter(|spot| matches!(spot.item, Item::Taken(_))).count();
        prop_assert_eq!((waiting, taken), (moment.frontier(0).0, moment.steps.len()));
    }

    #[test]
    fn each_question_has_one_right_answer_and_the_score_counts_them(search in (0..8_usize, 0..99_u64, 0..40_usize), step in 0..30_usize) {
        let record = record(search);
        let replayed = |answers: &[usize]| {
            let mut quiz = Quiz::new(&record, step, search.1);
            answers.iter().flat_map(|&answer| [Msg::Answer(answer), Msg::Forwards]).for_each(|message| quiz.update(message, &record));
            quiz
        };
        let mut answers = Vec::new();
        while !replayed(&answers).is_over() {
            let is_right = |&answer: &usize| {
                let mut quiz = replayed(&answers);
                quiz.update(Msg::Answer(answer), &record);
                quiz.story(&record).headline == say::quiz_right()
            };
            let right: Vec<_> = (0..9).filter(is_right).collect();
            prop_assert_eq!(right.len(), 1);
            answers.extend(right);
        }
        prop_assert_eq!(replayed(&answers).story(&record).headline, say::quiz_score(answers.len(), answers.len()));
        answers[0] = usize::from(answers[0] == 0);
        prop_assert_eq!(replayed(&answers).story(&record).headline, say::quiz_score(answers.len() - 1, answers.len()));
    }
}

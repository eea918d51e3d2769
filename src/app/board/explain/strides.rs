//! Getting through a long search in reasonable time, while skipping nothing near its start or its end.

/// The step that a hurried run takes its next one from. It strides the further, the further it is from either end.
pub fn hurried(step: usize, last: usize) -> usize {
    step + step.min(last.saturating_sub(step)) / 50
}

/// The step that a clicker goes to, if there is one. It has two buttons and no slider, so it skips a long middle.
pub fn clicked(step: usize, last: usize, forwards: bool) -> Option<usize> {
    const SHORT: usize = 60;
    const OPENING: usize = 24;
    const ENDING: usize = 3;
    let after = |&stop: &usize| match stop {
        _ if stop == last => None,
        _ if last <= SHORT || stop < OPENING || stop >= last - ENDING => Some(stop + 1),
        _ => Some((2 * stop).min(last - ENDING)),
    };
    let mut stops = std::iter::successors(Some(0), after);
    if forwards { stops.find(|&stop| stop > step) } else { stops.take_while(|&stop| stop < step).last() }
}

#[cfg(test)]
mod tests {
    use std::iter::successors;

    use crate::runner::explain::Search;

    use super::{clicked, hurried};

    #[test]
    fn a_hurried_run_of_the_longest_search_is_short_and_skips_nothing_near_its_end() {
        let last = Search::MOST_STEPS;
        let run: Vec<_> = successors(Some(0), |&step| (step < last).then(|| hurried(step, last) + 1)).collect();
        assert!(run.len() < 1000 && run.ends_with(&Vec::from_iter(last - 40..=last)));
    }

    #[test]
    fn a_clicker_gets_through_any_search_and_comes_back_the_same_way() {
        for last in (0..200).chain([Search::MOST_STEPS]) {
            let there: Vec<_> = successors(Some(0), |&step| clicked(step, last, true)).collect();
            let back = successors(Some(last), |&step| clicked(step, last, false));
            assert!(there.len() <= 61 && there.iter().rev().copied().eq(back), "{last}");
            assert!(last > 60 || there.len() == last + 1);
        }
    }
}

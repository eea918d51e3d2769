use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::Puzzle;
use crate::app::classroom::worksheet;
use crate::app::examples::EXAMPLES;
use crate::app::frame::Msg;
use crate::app::route::Tab as HeaderTab;
use crate::formats::{Link, Mode, Page};

use super::reader::{Choice, asking, elsewhere, on_the_board, on_worksheet, play};
use super::tab::Tab;

/// Two of them are examples, so there are innocent ways to come across them.
const SECRETS: [&str; 3] = [
    "puzzle=runner&board=8/3p3p/p1p5/8/8/8/5N2/8",
    "puzzle=runner&board=8/8/8/8/p5p1/8/3N4/8",
    "puzzle=chess2&board=8/8/8/8/8/8/8/R2K4",
];

/// What shows that a board, a card, a label or a key is giving an answer away.
const TELLTALES: [&str; 15] = [
    "data-answer",
    "data-threatened",
    "Wins in",
    "The answer:",
    "Impossible",
    "exclude each other",
    "1 threatened",
    "highlighted",
    "Solved in",
    "Yes, in",
    "s impossible",
    "tempting",
    "changes nothing",
    " steps<",
    r#"class="moves""#,
];

fn homework(view: &str) -> String {
    format!("#boards=3&page=worksheet&{view}&{}", SECRETS.join("&"))
}

fn choices() -> impl Strategy<Value = Vec<Choice>> {
    vec((0..1000_usize, 0..1000_usize), 1..80)
}

/// The puzzles on screen, going by the board itself or by a worksheet's address.
fn puzzles_shown(tab: &Tab) -> Vec<Puzzle> {
    match (tab.puzzle(), tab.link().page) {
        (Some(puzzle), _) => vec![puzzle.clone()],
        (None, Page::Worksheet(sheet)) => sheet.puzzles,
        (None, _) => Vec::new(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_the_reader_does_the_page_can_be_drawn_and_its_address_opens_it(example in 0..EXAMPLES.len(), choices in choices()) {
        let mut tab = Tab::open(&Link::to(EXAMPLES[example].puzzle(), Mode::Build).to_string());
        for (which, choice) in choices {
            let messages = [on_the_board(&tab, choice), elsewhere(choice), asking(&tab, choice)].concat();
            play(&mut tab, messages, (which, choice));
            let html = tab.html();
            prop_assert_eq!(html.matches(r#"id="headline""#).count(), 1);
            prop_assert!(!html.contains("{0"), "a message lacks a value");
            prop_assert!(tab.copied.is_empty() || tab.copied.parse::<Link>().is_ok());
            if let Some(puzzle) = tab.puzzle() {
                prop_assert_eq!(html.matches(r#"role="gridcell""#).count(), puzzle.size().squares().count());
                prop_assert_eq!(html.matches(r#"tabindex="0" data-square"#).count(), 1);
                let elsewhere = Tab::open(tab.address());
                prop_assert_eq!(elsewhere.puzzle(), Some(puzzle));
                // Otherwise Back would rewrite the entries that it passes. A room is never shown a last step, though.
                prop_assert!(elsewhere.address() == tab.address() || tab.link().view.present);
            }
        }
    }

    #[test]
    fn no_hidden_answer_shows_unless_it_is_asked_for(start in 0..11_usize, choices in choices()) {
        let hiding = ["mode=play", "present=1", "mode=explain&present=1"];
        let links: Vec<_> = hiding.iter().flat_map(|view| SECRETS.map(|board| format!("#{view}&{board}")))
            .chain(["open=2&mode=play", "open=1&present=1"].map(homework))
            .collect();
        let mut tab = Tab::open(&links[start]);
        let mut secrets: Vec<_> = match tab.link().page {
            Page::Worksheet(sheet) => sheet.puzzles,
            _ => puzzles_shown(&tab),
        };
        for (which, choice) in choices {
            match which % 40 {
                0 => tab.follow(&links[choice % links.len()]),
                1 => tab.follow(["", "#page=worksheet", "#mode=play&board=8/3p3p/p1p5/8/8"][choice % 3]),
                _ => {
                    let messages = [on_the_board(&tab, choice), elsewhere(choice)].concat();
                    play(&mut tab, messages, (which, choice));
                }
            }
            let (html, shown) = (tab.html(), puzzles_shown(&tab));
            if html.contains(r#"data-outcome="won""#) {
                secrets.retain(|secret| !shown.contains(secret));
            }
            // A loss points at the pawn that got away, which is no more than the player has just seen.
            let html = if html.contains("The pawns win") { html.replace("highlighted", "") } else { html };
            if shown.iter().any(|puzzle| secrets.contains(puzzle)) {
                prop_assert_eq!(TELLTALES.iter().find(|telltale| html.contains(**telltale)), None, "at {}", tab.address());
            }
        }
    }

    #[test]
    fn playing_or_presenting_a_set_never_changes_it(presents: bool, choices in choices()) {
        let mut tab = Tab::open(&homework("title=Monday"));
        let sheet = tab.address().to_owned();
        tab.act(on_worksheet(if presents { worksheet::Msg::Present } else { worksheet::Msg::Play }));
        let Page::Worksheet(set) = tab.link().page else { unreachable!() };
        for (which, choice) in choices {
            let messages = [on_the_board(&tab, choice), asking(&tab, choice)].concat();
            play(&mut tab, messages, (which, choice));
            if let Page::Worksheet(now) = tab.link().page {
                prop_assert_eq!(&now.puzzles, &set.puzzles);
                prop_assert!(tab.puzzle().is_none_or(|puzzle| set.puzzles.contains(puzzle)));
            }
        }
        tab.act(Msg::Go(HeaderTab::Classroom));
        tab.act(on_worksheet(worksheet::Msg::PrintKey(true)));
        prop_assert_eq!(tab.address(), sheet);
    }
}

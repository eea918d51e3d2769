use std::collections::HashMap;

use crate::Puzzle;
use crate::board::Bitboard;
use crate::formats::{Link, Page};
use crate::picture::Mark;
use crate::words::Words;

use super::Chapter;

fn levels() -> impl Iterator<Item = (Chapter, usize, &'static Puzzle)> {
    Chapter::all().flat_map(|chapter| (0..).zip(chapter.puzzles()).map(move |(place, puzzle)| (chapter, place, puzzle)))
}

#[test]
fn a_link_spells_out_its_chapter_and_names_the_fewest_moves_only_where_every_board_has_some() {
    for (chapter, place, puzzle) in levels() {
        let link: Link = chapter.link(place).to_string().parse().unwrap();
        assert_eq!(link, chapter.link(place));
        assert_eq!(link.puzzle(), Some(puzzle));
        let Page::Worksheet(sheet) = &link.page else { panic!("{link}") };
        assert_eq!(sheet.chapter.and_then(Chapter::at), Some(chapter));
        let is_impossible = |puzzle: &Puzzle| matches!(puzzle, Puzzle::Runner(start) if start.fewest_moves().is_none());
        assert_eq!(link.view.par, !sheet.puzzles.iter().any(is_impossible), "{link}");
    }
}

#[test]
fn every_idea_fits_two_lines_of_a_phone() {
    let translations = [include_str!("say.pt.json"), include_str!("say.es.json")];
    let translated =
        translations.into_iter().flat_map(|json| serde_json::from_str::<HashMap<String, String>>(json).unwrap());
    let english = levels().map(|(chapter, place, _)| Words::default().say(&chapter.idea(place)).to_string());
    for text in translated.map(|(_, text)| text).chain(english) {
        assert!(text.chars().count() <= 100, "{text}");
    }
}

#[test]
fn each_chapter_starts_by_showing_and_ends_without() {
    for (chapter, place, puzzle) in levels() {
        let (tip, is_drawn) = (chapter.tip(place), !chapter.showing(place, puzzle).is_empty());
        assert_eq!(is_drawn, tip.from == place && tip.showing.is_some(), "{chapter:?}, {place}");
        assert!(is_drawn || place > 0, "{chapter:?}");
        assert!(!is_drawn || place + 1 < chapter.puzzles().len(), "{chapter:?}");
    }
}

#[test]
fn only_a_first_puzzle_is_solved_by_its_marks() {
    for (chapter, place, puzzle) in levels().filter(|&(_, place, _)| place > 0) {
        let marks = chapter.showing(place, puzzle);
        let pointed_at = |mark: &Mark| match *mark {
            Mark::Arrow(arrow) => Some(arrow.to),
            Mark::Ring(square, _) | Mark::Badge(square, _) => Some(square),
            _ => None,
        };
        let answer: Bitboard = match puzzle {
            Puzzle::Runner(start) => start.solve().and_then(|all| all.path(0)).into_iter().flatten().collect(),
            Puzzle::Chess2(position) => position.threatened(),
        };
        let left = answer - marks.iter().filter_map(pointed_at).collect();
        assert!(marks.is_empty() || !left.is_empty(), "{chapter:?}, {place}");
    }
}

#[test]
fn a_board_from_elsewhere_gets_words_and_no_marks() {
    let (first, second) = (Chapter(0), Chapter(1));
    assert_eq!(second.showing(0, &first.puzzles()[0]), []);
    assert_eq!(second.showing(23, &second.puzzles()[0]), []);
    assert_eq!(second.idea(23), second.idea(5));
}

use std::cell::RefCell;

use crate::board::{Piece, Size};
use crate::{Kind, Level, Recipe};

use super::contest::{Casebook, Judge, Listing, NextStep, Side, WholeOutput};
use super::{Caller, GifFrame, Job, MakePuzzle, QrCodes, Request};

#[derive(Default)]
struct Page {
    attachments: Vec<Vec<u8>>,
    heard: RefCell<Vec<usize>>,
}

impl Page {
    fn with(attachments: &[&[u8]]) -> Self {
        Self { attachments: attachments.iter().map(|bytes| bytes.to_vec()).collect(), ..Self::default() }
    }

    /// Runs a job as the worker does, encoded on the way there and back.
    fn ask<J: Job + Into<Request>>(&self, job: J) -> J::Reply {
        let request = postcard::to_allocvec(&job.into()).unwrap();
        postcard::from_bytes(&Request::answer(&request, self).unwrap()).unwrap()
    }
}

impl Caller for Page {
    fn text(&self, attachment: usize) -> Option<String> {
        String::from_utf8(self.attachments.get(attachment)?.clone()).ok()
    }

    fn bytes(&self, attachment: usize) -> Vec<u8> {
        self.attachments[attachment].clone()
    }

    fn progress(&self, done: usize, total: usize) {
        self.heard.borrow_mut().push(100 * done / total);
    }
}

fn judge(revisions: [u32; 2]) -> Judge {
    Judge { revisions, listing: Listing::default(), wanted_back: [true, false], casebook: Casebook::default() }
}

#[test]
fn a_new_puzzle_is_of_its_recipe() {
    let recipe = Recipe { kind: Kind::Runner, size: Size::Small, level: Level::Easy, hunter: Piece::King };
    let puzzle = Page::default().ask(MakePuzzle { recipe, seed: 1 });
    assert_eq!(Recipe::like(&puzzle, Level::Easy), recipe);
}

#[test]
fn the_search_for_a_smaller_input_goes_on_with_a_new_casebook_and_the_same_texts() {
    let page = Page::with(&[b"2 33 60 54\n1 1 11\n0", b"4\n1"]);
    let step = |page: &Page, job| page.ask::<Judge>(job).unwrap().findings.map(|findings| findings.step);
    let Some(NextStep::Try { input, casebook }) = step(&page, judge([1, 2])) else { panic!("it has two cases") };
    let page = Page::with(&[input.as_bytes(), b""]);
    assert_eq!(step(&page, judge([3, 4])), None);
    assert_eq!(step(&page, Judge { casebook, ..judge([3, 4]) }), Some(NextStep::Run));
}

#[test]
fn a_report_lists_the_smallest_wrong_case_first() {
    let report = Page::with(&[b"2 33 60 54\r\n1 1 11\r\n1 60 1", b"4\n2"]).ask(judge([1, 2])).unwrap();
    assert_eq!(report.output, "3\n1\nimpossible\n");
    assert_eq!(report.rows.iter().map(|row| row.case).collect::<Vec<_>>(), [2, 1]);
    assert_eq!(report.comparison.map(|tally| tally.missing), Some(1));
    assert_eq!(report.texts, [Some("2 33 60 54\n1 1 11\n1 60 1".into()), None]);
}

#[test]
fn a_text_is_read_once_for_each_revision_and_can_be_had_back_at_any_time() {
    Page::with(&[b"1 1 11", b""]).ask(judge([3, 4])).unwrap();
    let nothing_attached = Page::default();
    assert_eq!(nothing_attached.ask(judge([3, 4])).unwrap().texts[0].as_deref(), Some("1 1 11"));
    assert_eq!(nothing_attached.ask(WholeOutput { revisions: [3, 4], case_numbers: true }).unwrap(), "Case #1: 1\n");
    assert_eq!(nothing_attached.ask(judge([3, 5])).err(), Some(Side::Theirs));
    assert_eq!(nothing_attached.ask(judge([6, 4])).err(), Some(Side::Input));
}

#[test]
fn a_long_file_reports_its_progress() {
    let page = Page::with(&[&[&b"1 1 11"[..], &vec![b' '; 3 << 20]].concat(), b""]);
    assert_eq!(page.ask(judge([7, 8])).unwrap().cases, 1);
    assert_eq!(page.heard.take(), [25, 50, 75]);
}

#[test]
fn a_gifs_frames_join_into_a_file_and_hold_only_what_changed() {
    let white = [255; 16];
    let dotted = [&white[..12], &[0, 0, 0, 255]].concat();
    let frame = |is_first| GifFrame { width: 2, height: 2, hundredths_of_a_second: 7, is_first, is_last: !is_first };
    let file = [Page::with(&[&white]).ask(frame(true)), Page::with(&[&dotted, &white]).ask(frame(false))].concat();
    let frames = gif::Decoder::new(&file[..]).unwrap().into_iter().map(Result::unwrap);
    let places: Vec<_> = frames.map(|frame| (frame.left, frame.top, frame.width, frame.delay)).collect();
    assert_eq!(places, [(0, 0, 2, 7), (1, 1, 1, 7)]);
}

#[test]
fn a_text_too_long_for_a_code_gets_none() {
    let codes = Page::default().ask(QrCodes(vec!["short".into(), "long".repeat(1000)]));
    assert!(codes[0].starts_with("<svg") && codes[1].is_empty());
}

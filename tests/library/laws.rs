//! What holds of the three readers for any bytes. The property tests and the fuzz targets both check these.

use std::ops::Range;

use horseplay::board::Board;
use horseplay::formats::contest::{self, Answer, Case, ContestError, Notice, Place, Reader};
use horseplay::formats::{Link, read_pasted};
use horseplay::{Kind, Puzzle};

pub fn board_text(bytes: &[u8]) {
    match String::from_utf8_lossy(bytes).parse::<Board>() {
        Ok(board) => assert_eq!(board.to_string().parse(), Ok(board)),
        Err(error) => assert_printable(&error),
    }
}

pub fn link(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for read in [text.parse::<Link>().map_err(Into::into), read_pasted(&text, Kind::Runner)] {
        match read {
            Ok(link) => assert_eq!(link.to_string().parse(), Ok(link)),
            Err(error) => assert_printable(&error),
        }
    }
}

pub fn contest_file(bytes: &[u8]) {
    let (text, detected) = (String::from_utf8_lossy(bytes), contest::detect(bytes));
    for kind in Kind::ALL {
        let whole = read(kind, [bytes]);
        assert_eq!(read(kind, bytes.chunks(1 + bytes.len() % 7)), whole, "chunks make a difference");
        for (_, place, range, puzzle) in &whole.cases {
            assert_eq!(place.line, line_at(bytes, range.start));
            assert_eq!(contest::read_case(str::from_utf8(&bytes[range.clone()]).unwrap()).as_ref(), Ok(puzzle));
            assert_eq!(contest::read_case(&contest::write_case(puzzle).unwrap()).as_ref(), Ok(puzzle));
        }
        let read_it_all = whole.notices.iter().all(|notice| matches!(notice, Notice::Heading { .. }));
        match &whole.result {
            Ok(()) => assert!(detected == Some(kind) || whole.cases.is_empty() || !read_it_all),
            Err(error) => assert_points_into(error, bytes),
        }
        let answers: Vec<_> = whole.cases.iter().map(|case| case.0).collect();
        let comparison = contest::compare(&answers, &text);
        assert!(comparison.differences.len() + comparison.missing <= answers.len());
    }
    if let Err(error) = contest::read_case(&text) {
        assert_points_into(&error, text.as_bytes());
    }
}

/// Everything that a reader makes of a file.
#[derive(Debug, PartialEq)]
pub struct Reading {
    pub cases: Vec<(Answer, Place, Range<usize>, Puzzle)>,
    pub notices: Vec<Notice>,
    pub result: Result<(), ContestError>,
}

pub fn read<'a>(kind: Kind, chunks: impl IntoIterator<Item = &'a [u8]>) -> Reading {
    let (mut reader, mut cases) = (Reader::new(kind), Vec::new());
    let mut keep = |case: Case| {
        assert_eq!(case.number, cases.len() + 1);
        assert_eq!(case.pieces + usize::from(kind == Kind::Runner), case.puzzle().board().pieces().len());
        cases.push((case.answer, case.place(), case.bytes(), case.puzzle().clone()));
    };
    let result = chunks.into_iter().try_for_each(|chunk| reader.push(chunk, &mut keep));
    let result = result.and_then(|()| reader.finish(&mut keep));
    Reading { cases, notices: reader.notices(), result }
}

fn line_at(bytes: &[u8], offset: usize) -> usize {
    String::from_utf8_lossy(&bytes[..offset]).replace("\r\n", "\n").split(['\n', '\r']).count()
}

fn assert_points_into(error: &ContestError, bytes: &[u8]) {
    assert!(bytes.get(error.bytes.clone()).is_some(), "{error:?}");
    assert_eq!(error.line, line_at(bytes, error.bytes.start));
    assert_printable(error);
}

/// A message quotes the input, which must not flood or drive a terminal.
fn assert_printable(error: &dyn std::error::Error) {
    let message = error.to_string();
    assert!(message.chars().count() < 300 && !message.contains(char::is_control), "{message:?}");
}

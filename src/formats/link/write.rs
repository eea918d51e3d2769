use std::fmt;

use crate::formats::{Keyword, Mode};
use crate::runner::explain::{Estimate, Strategy};
use crate::{Kind, Level, Puzzle};

use super::{Link, Note, Page, Sheet, View};

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = '#';
        let mut field = |key: &str, value: &dyn fmt::Display, wanted: bool| {
            if wanted { write!(f, "{}{key}={value}", std::mem::replace(&mut separator, '&')) } else { Ok(()) }
        };
        let View { mode, solution, step, node, topic, strategy, estimate, par, present, hidden, embed, language } =
            self.view;
        let (mut kind, puzzles, notes) = match &self.page {
            Page::Home => return field("lang", &language.unwrap_or_default().keyword(), language.is_some()),
            Page::Board(puzzle) => {
                field("puzzle", &puzzle.kind().keyword(), true)?;
                (puzzle.kind(), std::slice::from_ref(puzzle), &[][..])
            }
            Page::Worksheet(sheet) | Page::Summary(sheet) => {
                let Sheet { puzzles, versions, level, own, open, notes, warns_of_impossible, chapter } = sheet;
                let kind = puzzles.first().map_or(Kind::Runner, Puzzle::kind);
                field("boards", &puzzles.len(), !puzzles.is_empty())?;
                field("page", &if matches!(self.page, Page::Summary(_)) { "summary" } else { "worksheet" }, true)?;
                field("puzzle", &kind.keyword(), !puzzles.is_empty())?;
                field("versions", versions, *versions > 1)?;
                field("level", &level.keyword(), *level != Level::default())?;
                let flags: String = own.iter().map(|&own| if own { '1' } else { '0' }).collect();
                field("own", &flags, own.contains(&true))?;
                field("impossible", &1, *warns_of_impossible)?;
                field("chapter", &chapter.map_or(0, |index| index + 1), chapter.is_some())?;
                field("open", &open.map_or(0, |index| index + 1), open.is_some())?;
                (kind, &puzzles[..], &notes[..notes.len().min(sheet.per_version())])
            }
            Page::Learn | Page::Daily | Page::Results | Page::Contest | Page::HandIn(_) => {
                for (page, name) in Page::PLAIN {
                    field("page", &name, page == self.page)?;
                }
                (Kind::Runner, &[][..], &[][..])
            }
        };
        field("mode", &mode.keyword(), mode != Mode::Build)?;
        field("par", &1, par)?;
        field("solution", &solution.saturating_add(1), solution > 0)?;
        field("algorithm", &topic.map_or("", Keyword::keyword), topic.is_some())?;
        field("strategy", &strategy.keyword(), strategy != Strategy::default())?;
        field("estimate", &estimate.keyword(), estimate != Estimate::default())?;
        field("step", &step, step > 0)?;
        field("node", &node.unwrap_or(0), node.is_some())?;
        field("present", &1, present)?;
        field("answer", &"hidden", hidden)?;
        field("embed", &1, embed)?;
        field("lang", &language.unwrap_or_default().keyword(), language.is_some())?;
        field("title", &encoded(&self.title), !self.title.is_empty())?;
        for (index, puzzle) in puzzles.iter().enumerate() {
            field("puzzle", &puzzle.kind().keyword(), std::mem::replace(&mut kind, puzzle.kind()) != puzzle.kind())?;
            if let Some(Note { title, text, shown_as }) = notes.get(index) {
                field("as", &shown_as.unwrap_or_default().keywords(), shown_as.is_some())?;
                field("heading", &encoded(title), !title.is_empty())?;
                field("note", &encoded(text), !text.is_empty())?;
            }
            field("board", &puzzle.board(), true)?;
        }
        if let Page::HandIn(code) = &self.page { field("handin", &encoded(code), true) } else { Ok(()) }
    }
}

fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

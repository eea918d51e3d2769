use std::str::FromStr;

use crate::Puzzle;
use crate::formats::{Keyword, Language};

use super::fields::{Field, Fields, unescaped};
use super::{Link, LinkError, Note, Page, Sheet, View};

/// How often a link may have been percent-encoded again: by a chat app, and by a redirect or two.
const MOST_ESCAPES: usize = 3;

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        if text.len() > Self::LONGEST {
            return Err(LinkError::TooLong);
        }
        read(text, MOST_ESCAPES)
    }
}

fn read(text: &str, escapes: usize) -> Result<Link, LinkError> {
    Fields::of(text).link().or_else(|error| match unescaped(text) {
        Some(inner) if escapes > 0 => read(&inner, escapes - 1),
        _ => Err(error),
    })
}

impl Fields {
    fn link(&self) -> Result<Link, LinkError> {
        let page = self.page()?;
        let title = self.get("title").map(Field::title).transpose()?.unwrap_or_default();
        let view = View {
            mode: self.choice("mode")?,
            solution: self.number("solution", 1, u64::MAX)?.map_or(0, |number| number - 1),
            step: self.count("step", 0, 999_999_999)?.unwrap_or(0),
            node: self.count("node", 1, 999_999_999)?,
            topic: self.get("algorithm").map(Field::choice).transpose()?,
            strategy: self.choice("strategy")?,
            estimate: self.choice("estimate")?,
            par: self.word("par") == Some("1"),
            present: self.word("present") == Some("1"),
            hidden: self.word("answer") == Some("hidden"),
            embed: self.word("embed") == Some("1"),
            language: self.word("lang").and_then(Language::from_tag),
        };
        Ok(Link { page, title, view })
    }

    fn page(&self) -> Result<Page, LinkError> {
        if let Some(field) = self.get("page") {
            return self.named_page(field);
        }
        match (self.boards(), self.get("handin")) {
            (0, Some(field)) => Ok(Page::HandIn(field.value.clone())),
            (0, None) if !self.has_others && self.known.iter().all(|field| field.key == "lang") => Ok(Page::Home),
            (0, None) => Err(LinkError::NoBoard),
            (1, _) => self.puzzles()?.pop().map(Page::Board).ok_or(LinkError::NoBoard),
            (found, _) => Err(LinkError::BoardCount { announced: 1, found }),
        }
    }

    fn named_page(&self, field: &Field) -> Result<Page, LinkError> {
        match field.word() {
            "worksheet" => self.sheet().map(Page::Worksheet),
            "summary" if self.boards() == 0 => Err(LinkError::NoBoard),
            "summary" => self.sheet().map(Page::Summary),
            word => {
                let page = Page::PLAIN.into_iter().find(|&(_, name)| name == word).map(|(page, _)| page);
                page.ok_or_else(|| field.none_of(&["worksheet", "summary", "learn", "daily", "results", "contest"]))
            }
        }
    }

    fn sheet(&self) -> Result<Sheet, LinkError> {
        let (announced, found) = (self.count("boards", 0, 9999)?.unwrap_or(0), self.boards());
        let versions = self.count("versions", 1, Sheet::MOST_VERSIONS)?.unwrap_or(1);
        // A link that ends before its first board may have lost its `versions` too.
        let most_versions = if found == 0 { Sheet::MOST_VERSIONS } else { versions };
        if announced > most_versions * Sheet::MOST_PUZZLES {
            return Err(LinkError::TooManyPuzzles);
        }
        if announced != found {
            return Err(LinkError::BoardCount { announced, found });
        }
        if !announced.is_multiple_of(versions) {
            return Err(LinkError::BoardCount { announced: announced.next_multiple_of(versions), found });
        }
        let flags = self.word("own").unwrap_or_default().as_bytes();
        Ok(Sheet {
            puzzles: self.puzzles()?,
            versions,
            level: self.choice("level")?,
            own: (0..announced / versions).map(|place| flags.get(place) == Some(&b'1')).collect(),
            open: self.count("open", 1, announced)?.map(|number| number - 1),
            chapter: self.count("chapter", 1, 99)?.map(|number| number - 1),
            notes: self.notes(announced / versions)?,
            warns_of_impossible: self.word("impossible") == Some("1"),
        })
    }

    /// What stands before each of the first version's boards.
    fn notes(&self, places: usize) -> Result<Vec<Note>, LinkError> {
        let (mut notes, mut note) = (Vec::new(), Note::default());
        for field in &self.known {
            match field.key {
                _ if notes.len() == places => break,
                "as" => note.shown_as = Some(field.showing()?),
                "heading" => note.title = field.title()?,
                "note" => note.text = field.text(Note::LONGEST_TEXT).ok_or(LinkError::LongNote)?,
                "board" => notes.push(std::mem::take(&mut note)),
                _ => {}
            }
        }
        Ok(Note::trimmed(notes))
    }

    fn boards(&self) -> usize {
        self.known.iter().filter(|field| field.key == "board").count()
    }

    /// Each `board`, as a board of the `puzzle` named last before it, or else of the first one named.
    fn puzzles(&self) -> Result<Vec<Puzzle>, LinkError> {
        let (mut kind, mut puzzles) = (self.choice("puzzle")?, Vec::new());
        for field in &self.known {
            match field.key {
                "puzzle" => kind = field.choice()?,
                "board" => puzzles.push(Puzzle::new(kind, &field.board()?)?),
                _ => {}
            }
        }
        Ok(puzzles)
    }

    fn word(&self, key: &str) -> Option<&str> {
        self.get(key).map(Field::word)
    }

    fn choice<K: Keyword + Default>(&self, key: &str) -> Result<K, LinkError> {
        self.get(key).map_or(Ok(K::default()), Field::choice)
    }

    fn number(&self, key: &str, least: u64, most: u64) -> Result<Option<u64>, LinkError> {
        self.get(key).map(|field| field.number(least, most)).transpose()
    }

    fn count(&self, key: &str, least: usize, most: usize) -> Result<Option<usize>, LinkError> {
        Ok(self.number(key, least as u64, most as u64)?.map(|number| number as usize))
    }
}

use std::str::FromStr;

use crate::Puzzle;
use crate::formats::{Keyword, Language};
use crate::prose::excerpt;

use super::{Link, LinkError, Page, Sheet, View};

/// A fragment's keys and values, in order.
struct Fields(Vec<(String, String)>);

impl Fields {
    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    fn choice<K: Keyword + Default>(&self, key: &'static str) -> Result<K, LinkError> {
        self.get(key).map_or(Ok(K::default()), |value| choice(key, value))
    }

    fn number(&self, key: &'static str, least: usize, most: usize) -> Result<Option<usize>, LinkError> {
        let Some(value) = self.get(key) else { return Ok(None) };
        let number = value.parse().ok().filter(|number| (least..=most).contains(number));
        number.map(Some).ok_or_else(|| bad_value(key, value, format!("{least}…{most}")))
    }

    /// Each `board`, as a board of the `puzzle` named last before it, or else of the first one named.
    fn puzzles(&self) -> Result<Vec<Puzzle>, LinkError> {
        let (mut kind, mut puzzles) = (self.choice("puzzle")?, Vec::new());
        for (key, value) in &self.0 {
            match key.as_str() {
                "puzzle" => kind = choice("puzzle", value)?,
                "board" => puzzles.push(Puzzle::new(kind, &value.parse()?)?),
                _ => {}
            }
        }
        Ok(puzzles)
    }

    fn sheet(&self) -> Result<Sheet, LinkError> {
        let (announced, puzzles) = (self.number("boards", 0, 9999)?.unwrap_or(0), self.puzzles()?);
        if announced != puzzles.len() {
            return Err(LinkError::BoardCount { announced, found: puzzles.len() });
        }
        let versions = self.number("versions", 1, Sheet::MOST_VERSIONS)?.unwrap_or(1);
        if !announced.is_multiple_of(versions) {
            return Err(LinkError::BoardCount { announced: announced.next_multiple_of(versions), found: announced });
        }
        let flags = self.get("own").unwrap_or_default().as_bytes();
        let own = (0..announced / versions).map(|place| flags.get(place) == Some(&b'1')).collect();
        Ok(Sheet {
            open: self.number("open", 1, announced)?.map(|number| number - 1),
            puzzles,
            versions,
            level: self.choice("level")?,
            own,
        })
    }

    fn page(&self) -> Result<Page, LinkError> {
        match self.get("page") {
            Some("worksheet") => self.sheet().map(Page::Worksheet),
            Some("contest") => Ok(Page::Contest),
            Some(other) => Err(bad_value("page", other, "worksheet, contest".into())),
            None if self.0.iter().all(|(key, _)| key == "lang") => Ok(Page::Home),
            None if self.get("board").is_none() => Err(LinkError::NoBoard),
            None => match <[Puzzle; 1]>::try_from(self.puzzles()?) {
                Ok([puzzle]) => Ok(Page::Board(puzzle)),
                Err(puzzles) => Err(LinkError::BoardCount { announced: 1, found: puzzles.len() }),
            },
        }
    }
}

fn choice<K: Keyword>(key: &'static str, value: &str) -> Result<K, LinkError> {
    let allowed = || K::KEYWORDS.iter().map(|&(_, word)| word).collect::<Vec<_>>().join(", ");
    K::from_keyword(value).ok_or_else(|| bad_value(key, value, allowed()))
}

fn bad_value(key: &'static str, value: &str, allowed: String) -> LinkError {
    LinkError::Value { key, value: excerpt(value), allowed }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        if text.len() > Self::LONGEST {
            return Err(LinkError::TooLong);
        }
        let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment).trim();
        let fields = Fields(form_urlencoded::parse(fragment.as_bytes()).into_owned().collect());
        let page = fields.page()?;
        let title = fields.get("title").unwrap_or_default().to_owned();
        if title.chars().count() > Self::LONGEST_TITLE {
            return Err(LinkError::LongTitle);
        }
        let view = View {
            mode: fields.choice("mode")?,
            step: fields.number("step", 0, 999_999_999)?.unwrap_or(0),
            strategy: fields.choice("strategy")?,
            embed: fields.get("embed") == Some("1"),
            language: fields.get("lang").and_then(Language::from_tag),
        };
        Ok(Self { page, title, view })
    }
}

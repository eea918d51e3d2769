//! A set as a file: its link, on a line. Being ASCII, it outlasts any editor's choice of encoding.

use web_sys::File;

use crate::app::classroom::file_stem;
use crate::app::commons::{Attachment, Cx, Effect, Task};
use crate::app::problems;
use crate::formats::{Link, LinkError, Page};
use crate::jobs::sets::ReadSetFile;
use crate::words::Phrase;

use super::{Msg, say};

/// The longest link with text around it, in the widest encoding.
const LARGEST_KB: usize = 256;

#[derive(Clone)]
pub struct Chosen(pub File);

impl Chosen {
    pub fn read(self, cx: &mut Cx<Msg>) -> Option<Task> {
        if self.0.size() as usize > LARGEST_KB << 10 {
            cx.fail(say::set_file_too_large(LARGEST_KB));
            return None;
        }
        Some(cx.work_on(ReadSetFile, vec![Attachment::Held(self.0.into())], say::opening_set_file(), Msg::Read))
    }
}

pub fn save(set: &Link, cx: &mut Cx<Msg>) {
    let stem = file_stem(&set.title).unwrap_or_else(|| "set".into());
    let bytes = format!("{}\n", cx.url(set)).into_bytes();
    cx.effect(Effect::Download { name: format!("{stem}.horseplay.txt"), bytes });
}

/// The set in a file's text, which is `None` if the file could not be read.
pub fn set_in(text: Option<String>) -> Result<Link, Phrase> {
    let text = text.ok_or_else(say::set_file_unreadable)?;
    let mut lines: Vec<_> = text.split(['\n', '\r']).filter(|line| line.contains("boards=")).map(str::trim).collect();
    lines.dedup();
    if lines.len() > 1 {
        return Err(say::several_sets_in_file(lines.len()));
    }
    // A mail may have wrapped the link, so the lines after its start belong to it.
    let start = text.find("#boards=").unwrap_or(0);
    match text[start..text.floor_char_boundary(start + Link::LONGEST)].parse::<Link>() {
        Ok(Link { page: Page::Worksheet(sheet) | Page::Summary(sheet), title, .. }) if !sheet.puzzles.is_empty() => {
            Ok(Link { page: Page::Worksheet(sheet), title, ..Link::default() })
        }
        Ok(_) => Err(say::no_set_in_file()),
        Err(LinkError::NoBoard) if lines.is_empty() => Err(say::no_set_in_file()),
        Err(error) => Err(problems::with_link(&error)),
    }
}

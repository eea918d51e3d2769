//! The input and the contestant's output.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::app::commons::{Area, Attachment, Memory, serial_number};
use crate::jobs::contest::{Report, Revisions, Side};

#[derive(Clone)]
pub enum Content {
    Typed(Rc<str>),
    /// A file, or a long paste with no name. It may be too long for a text area or for storage.
    File {
        name: String,
        bytes: usize,
        attachment: Attachment,
    },
}

#[derive(Clone)]
pub struct Texts {
    /// By [`Side`].
    contents: [Content; 2],
    revisions: Revisions,
    /// The reader's own inputs that test input has replaced, each with its output, the oldest first.
    set_aside: VecDeque<[Content; 2]>,
    /// Whether the input is test input as it was made, which is nothing to set aside.
    is_made: bool,
}

const KEYS: [&str; 2] = ["input", "output"];
const SET_ASIDE: [&str; 2] = ["own-input", "own-output"];
/// Stands between the texts that are set aside.
const SEPARATOR: &str = "\0";
const IS_MADE: &str = "input-is-made";

impl Default for Content {
    fn default() -> Self {
        Self::Typed("".into())
    }
}

impl Content {
    /// Text that is too long to edit is handled as a file.
    pub fn of_text(text: &str) -> Self {
        match text.len() {
            ..=Report::LONGEST_EDITABLE => Self::Typed(text.into()),
            bytes => Self::File { name: String::new(), bytes, attachment: Attachment::Text(text.into()) },
        }
    }

    /// What storage keeps of it. A file is still on its disk.
    fn text(&self) -> &str {
        match self {
            Self::Typed(text) | Self::File { attachment: Attachment::Text(text), .. } => text,
            Self::File { .. } => "",
        }
    }

    /// What a text area shows of it.
    pub fn shown(&self) -> Rc<str> {
        match self {
            Self::Typed(text) => text.clone(),
            Self::File { .. } => "".into(),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Typed(text) => text.len(),
            Self::File { bytes, .. } => *bytes,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.bytes() == 0
    }
}

impl Texts {
    pub fn recall(memory: &Memory) -> Self {
        let [inputs, outputs] = SET_ASIDE.map(|key| memory.get(Area::Tab, key).split(SEPARATOR));
        let pairs = inputs.zip(outputs.chain(std::iter::repeat(""))).filter(|&pair| pair != ("", ""));
        memory.held().cloned().unwrap_or_else(|| Self {
            contents: KEYS.map(|key| Content::of_text(memory.get(Area::Tab, key))),
            revisions: [serial_number(), serial_number()],
            set_aside: pairs.map(|(input, output)| [input, output].map(Content::of_text)).collect(),
            is_made: !memory.get(Area::Tab, IS_MADE).is_empty(),
        })
    }

    /// The reader's own text goes first, to have the first claim on the room in storage.
    pub fn remember(&self, memory: &mut Memory) {
        for (side, key) in SET_ASIDE.into_iter().enumerate() {
            let texts = self.set_aside.iter().map(|pair| pair[side].text().replace(SEPARATOR, "\u{fffd}"));
            memory.set(Area::Tab, key, &texts.collect::<Vec<_>>().join(SEPARATOR));
        }
        KEYS.iter().zip(&self.contents).for_each(|(key, content)| memory.set(Area::Tab, key, content.text()));
        memory.set(Area::Tab, IS_MADE, if self.is_made { "1" } else { "" });
        memory.hold(self.clone());
    }

    pub const fn get(&self, side: Side) -> &Content {
        &self.contents[side as usize]
    }

    pub const fn revisions(&self) -> Revisions {
        self.revisions
    }

    pub fn are_files(&self) -> [bool; 2] {
        self.contents.each_ref().map(|content| matches!(content, Content::File { .. }))
    }

    pub fn attachments(&self) -> Vec<Attachment> {
        let attachment = |content: &Content| match content {
            Content::Typed(text) => Attachment::Text(text.clone()),
            Content::File { attachment, .. } => attachment.clone(),
        };
        self.contents.iter().map(attachment).collect()
    }

    pub fn can_put_back(&self) -> bool {
        !self.set_aside.is_empty()
    }

    pub fn set(&mut self, side: Side, content: Content) {
        self.contents[side as usize] = content;
        self.revisions[side as usize] = serial_number();
        self.is_made &= side != Side::Input;
    }

    /// Shows files as text, where the worker found them short enough.
    pub fn take_back(&mut self, texts: [Option<String>; 2]) {
        for (content, text) in self.contents.iter_mut().zip(texts) {
            if let Some(text) = text {
                *content = Content::Typed(text.into());
            }
        }
    }

    /// Puts test input in place of the reader's own. An output for other input would only mislead, and goes too.
    pub fn stand_in(&mut self, test_input: String) {
        if self.is_made && self.get(Side::Input).text() == test_input {
            return;
        }
        self.replace([Content::of_text(&test_input), Content::default()]);
        self.is_made = true;
    }

    /// Each press brings back the next of the reader's inputs, round and round.
    pub fn put_back(&mut self) {
        if let Some(own) = self.set_aside.pop_front() {
            self.replace(own);
        }
    }

    fn replace(&mut self, [input, output]: [Content; 2]) {
        if !self.is_made && !self.contents.iter().all(Content::is_empty) {
            self.set_aside.push_back(self.contents.clone());
        }
        self.set(Side::Input, input);
        self.set(Side::Theirs, output);
    }
}

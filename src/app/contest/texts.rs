//! The input and the contestant's output.

use std::rc::Rc;

use crate::app::commons::{Area, Attachment, Memory, serial_number};
use crate::jobs::contest::{Revisions, Side};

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
    /// The reader's own input from before they made test input. It stays until they put it back or replace it.
    set_aside: Option<Content>,
    /// Whether the input is test input as it was made, which is nothing to set aside.
    is_made: bool,
}

const KEYS: [&str; 2] = ["input", "output"];
const SET_ASIDE: &str = "own-input";
const IS_MADE: &str = "input-is-made";

impl Default for Content {
    fn default() -> Self {
        Self::Typed("".into())
    }
}

impl Content {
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
        let stored = |key| Content::Typed(memory.get(Area::Tab, key).into());
        memory.held().cloned().unwrap_or_else(|| Self {
            contents: KEYS.map(stored),
            revisions: [serial_number(), serial_number()],
            set_aside: Some(stored(SET_ASIDE)).filter(|content| !content.is_empty()),
            is_made: !memory.get(Area::Tab, IS_MADE).is_empty(),
        })
    }

    /// The reader's own text goes first, to have the first claim on the room in storage.
    pub fn remember(&self, memory: &mut Memory) {
        memory.set(Area::Tab, SET_ASIDE, &self.set_aside.clone().unwrap_or_default().shown());
        KEYS.iter().zip(&self.contents).for_each(|(key, content)| memory.set(Area::Tab, key, &content.shown()));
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

    pub const fn can_put_back(&self) -> bool {
        self.set_aside.is_some()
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

    /// Puts test input in place of the reader's own.
    pub fn stand_in(&mut self, test_input: String) {
        if !self.is_made && !self.get(Side::Input).is_empty() {
            self.set_aside = Some(self.get(Side::Input).clone());
        }
        self.set(Side::Input, Content::Typed(test_input.into()));
        self.is_made = true;
    }

    pub fn put_back(&mut self) {
        if let Some(own) = self.set_aside.take() {
            self.set(Side::Input, own);
        }
    }
}

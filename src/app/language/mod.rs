//! Downloading the reader's language. The page goes on in the one that it has until that comes.

mod say;

use std::collections::HashMap;

use crate::app::commons::{Cx, Effect, Task};
use crate::formats::Language;
use crate::words::Translation;

/// How long the first screen waits for its language, and then how long until that counts as a failure.
const MOMENT: u32 = 1200;
const PATIENCE: u32 = 8000;

#[derive(Default)]
pub struct Languages {
    loaded: Vec<&'static Translation>,
    /// `None` is English.
    shown: Option<&'static Translation>,
    download: Option<(Language, Progress)>,
    has_shown_a_screen: bool,
}

enum Progress {
    Begun { _timer: Task },
    Slow { _timer: Task },
    Failed,
}

#[derive(Clone)]
pub enum Msg {
    Fetched(Language, Option<HashMap<String, String>>),
    Overdue,
    Retry,
}

pub const fn own_name(language: Language) -> &'static str {
    match language {
        Language::English => "English",
        Language::Portuguese => "Português",
        Language::Spanish => "Español",
    }
}

impl Languages {
    pub const fn shown(&self) -> Option<&'static Translation> {
        self.shown
    }

    /// The one on its way, or else the one on screen.
    pub fn chosen(&self) -> Language {
        match &self.download {
            Some((language, Progress::Begun { .. } | Progress::Slow { .. })) => *language,
            Some((_, Progress::Failed)) | None => self.shown.map_or(Language::English, Translation::language),
        }
    }

    pub const fn holds_first_screen(&self) -> bool {
        !self.has_shown_a_screen
    }

    /// Shows a language if it is at hand, and otherwise sees that it has been sent for.
    pub fn want(&mut self, language: Language, cx: &mut Cx<Msg>) {
        let translation = self.loaded.iter().copied().find(|translation| translation.language() == language);
        if translation.is_some() || language == Language::English {
            self.shown = translation;
            self.download = None;
        } else if self.download.as_ref().is_none_or(|(coming, _)| *coming != language) {
            let then = cx
                .callback(|(language, messages)| Msg::Fetched(language, messages))
                .reform(move |messages| (language, messages));
            cx.effect(Effect::FetchTranslation { language, then });
            self.download = Some((language, Progress::Begun { _timer: cx.after(MOMENT, Msg::Overdue) }));
        }
        self.has_shown_a_screen |= !matches!(self.download, Some((_, Progress::Begun { .. })));
    }

    pub fn retry(&mut self) {
        self.download.take_if(|(_, progress)| matches!(progress, Progress::Failed));
    }

    pub fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match (message, &mut self.download) {
            (Msg::Fetched(language, messages), _) => {
                match messages.and_then(|messages| Translation::new(language, messages)) {
                    Some(translation) => {
                        self.loaded.push(translation);
                        cx.notices.withdraw(&say::language_coming(own_name(language)));
                        cx.notices.withdraw(&say::language_missing(own_name(language)));
                    }
                    None => self.fail(language, cx),
                }
            }
            (Msg::Overdue, Some((language, progress @ Progress::Begun { .. }))) => {
                cx.tell(say::language_coming(own_name(*language)));
                *progress = Progress::Slow { _timer: cx.after(PATIENCE, Msg::Overdue) };
            }
            (Msg::Overdue, &mut Some((language, _))) => self.fail(language, cx),
            (Msg::Overdue, None) => {}
            (Msg::Retry, _) => self.retry(),
        }
    }

    fn fail(&mut self, language: Language, cx: &mut Cx<Msg>) {
        if let Some((coming, progress @ (Progress::Begun { .. } | Progress::Slow { .. }))) = &mut self.download
            && *coming == language
        {
            *progress = Progress::Failed;
            cx.notices.withdraw(&say::language_coming(own_name(language)));
            cx.fail_with_retry(say::language_missing(own_name(language)), Msg::Retry);
        }
    }
}

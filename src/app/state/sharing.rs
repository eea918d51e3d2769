//! What the share dialog hands out.

use crate::formats::{Link, Mode, Page, View, contest};
use crate::picture::escape;
use crate::words::Label;

use super::{Dialog, Screen, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sharing {
    /// The mode that the link opens in.
    pub mode: Mode,
    pub picture_has_solution: bool,
    pub exporting: bool,
    /// Whether the last copy worked, so that the next can happen unasked.
    pub can_copy: bool,
}

impl State {
    pub(super) fn start_sharing(&mut self) {
        self.player.running = false;
        self.sharing =
            Sharing { mode: self.link().view.mode, picture_has_solution: self.shows_answer(), ..self.sharing };
        self.dialog = Some(Dialog::Share);
        self.copy_link();
    }

    fn unembedded_link(&self) -> Link {
        let link = self.link();
        Link { view: View { embed: false, ..link.view }, ..link }
    }

    fn shared_link(&self) -> Link {
        let mut link = self.unembedded_link();
        if self.screen == Screen::Board && self.sharing.mode != self.mode() {
            link.view = View { mode: self.sharing.mode, language: link.view.language, ..View::default() };
        }
        // A lesson is one version of its worksheet, from the start.
        if let Page::Worksheet(sheet) = &mut link.page
            && (sheet.open.is_some() || self.sharing.mode == Mode::Play && !sheet.puzzles.is_empty())
        {
            *sheet = self.worksheet.lesson();
            link.view = View { mode: self.sharing.mode, step: 0, ..link.view };
        }
        link
    }

    pub fn shared_url(&self) -> String {
        format!("{}{}", self.surroundings.address, self.shared_link())
    }

    /// The address of what an embedded board shows, in the full app.
    pub fn full_app_url(&self) -> String {
        format!("{}{}", self.surroundings.address, self.unembedded_link())
    }

    pub fn embed_snippet(&self) -> String {
        let mut link = self.shared_link();
        link.view.embed = true;
        let title = if link.title.is_empty() { self.puzzle().kind().name() } else { &link.title };
        let (source, title) =
            (escape(&self.surroundings.address) + &link.to_string().replace('&', "&amp;"), escape(title));
        format!(
            r#"<iframe src="{source}" title="{title}" width="760" height="640" style="max-width:100%;border:0"></iframe>"#
        )
    }

    pub(super) fn set_title(&mut self, title: &str) {
        let title = title.chars().take(Link::LONGEST_TITLE).collect();
        if self.shows_worksheet() {
            self.worksheet.title = title;
        } else {
            self.desk_mut().history.amend().title = title;
        }
        // The link on the clipboard follows its title.
        if matches!(self.dialog, Some(Dialog::Share)) && self.sharing.can_copy {
            self.copy_link();
            self.tell(Label::Copied);
        }
    }

    pub(super) fn copy_link(&mut self) {
        self.copy(self.shared_url(), "share-link");
    }

    pub(super) fn copy_case(&mut self) {
        if let Ok(case) = contest::write_case(self.puzzle()) {
            // The field shows it, for a browser that cannot copy.
            self.draft = Some(case.clone());
            self.copy(case, "board-field");
        }
    }
}

use yew::prelude::*;

use crate::Puzzle;
use crate::app::commons::{Commons, Cx, Task};
use crate::app::widgets::drawn;
use crate::formats::{Link, Mode};
use crate::jobs::QrCodes;
use crate::words::Words;

use super::say;

/// The code that opens a puzzle as a challenge.
pub enum QrCode {
    Coming { _task: Task },
    Ready(AttrValue),
}

impl QrCode {
    pub fn new(puzzle: Puzzle, cx: &mut Cx<Option<Vec<String>>>) -> Self {
        let job = QrCodes(vec![cx.url(&Link::to(puzzle, Mode::Play))]);
        Self::Coming { _task: cx.work(job, say::making_codes(), |codes| codes) }
    }

    pub fn from_reply(codes: &[String]) -> Self {
        Self::Ready(codes.concat().into())
    }

    pub fn view(&self, words: Words, commons: &Commons) -> Html {
        html! {
            <>
                <div class="qr" role="img" aria-label={words.label(say::qr_code())}>
                    if let Self::Ready(svg) = self { {drawn(svg.clone())} }
                </div>
                if commons.site.is_local { {words.paragraph("note bad", say::local_address())} }
            </>
        }
    }
}

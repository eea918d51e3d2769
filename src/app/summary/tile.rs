use yew::prelude::*;

use crate::Puzzle;
use crate::app::puzzles;
use crate::app::widgets::{Ui, drawn, stars, text};
use crate::picture::Theme;

use super::{Msg, say};

#[derive(PartialEq, Properties)]
pub struct TileProps {
    pub ui: Ui<Msg>,
    pub puzzle: Puzzle,
    pub place: usize,
    /// The teacher's title for it, if any.
    pub title: AttrValue,
    pub earned: u8,
}

/// One puzzle as it was set, which a press opens.
#[component]
pub fn Tile(&TileProps { ref ui, ref puzzle, place, ref title, earned }: &TileProps) -> Html {
    html! {
        <button type="button" class={(earned == 0).then_some("open")} data-action="open-puzzle"
            data-earned={earned.to_string()} onclick={ui.sends(Msg::Play(place))}>
            {drawn(puzzles::unsolved(puzzle).diagram(Theme::Colour))}
            if !title.is_empty() { <bdi>{text(title)}</bdi> }
            <span class="standing">
                <span class="unseen">{ui.text(say::puzzle())}</span>
                {ui.text(place + 1)}
                if earned > 0 { {stars(ui.words, earned)} } else { <i>{ui.text(say::play())}</i> }
            </span>
        </button>
    }
}

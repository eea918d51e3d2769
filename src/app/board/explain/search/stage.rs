use yew::Html;

use crate::app::widgets::{group, row};

/// The card's drawing above its controls. Every topic has this one shape, waiting or not, so that the player keeps its
/// elements, and with them the focus, when a search arrives.
pub fn view(class: &'static str, drawing: Html, player: Html, beside_player: Html) -> Html {
    group([row(class, [drawing]), row("transport", [player, beside_player])])
}

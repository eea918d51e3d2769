//! The board: the scene's layers, its pieces, and on top the grid that takes the input.

use yew::prelude::*;

use crate::app::scenes;
use crate::app::state::Grab;
use crate::board::{Piece, Size};
use crate::formats::Mode;
use crate::picture::{Layer, Look, Numbering, Scene, Sprite, icon};

use super::controls::{group, row, truth};
use super::memo::{Part, memo};
use super::{Ui, drawn, grid};

pub fn view(ui: &Ui) -> Html {
    let scene = scenes::current(ui);
    let side = scene.size.side();
    let lifted = |sprite: &Sprite| ui.grabbed == Some(Grab::Piece(sprite.square)) && sprite.shown().is_some();
    let carried = match ui.grabbed {
        Some(Grab::FromPalette(piece)) => drawn(icon(piece, Look::Plain)),
        _ if ui.steering => Html::default(),
        _ => scene.sprites.iter().find(|sprite| lifted(sprite)).map(|sprite| drawn(sprite.svg())).unwrap_or_default(),
    };
    let piece =
        |&sprite: &Sprite| memo(Standing { sprite, size: scene.size, lifted: lifted(&sprite) }, Some(sprite.id));
    // An edit shows at once; only the rounds of a game slide.
    let slides = ui.mode() == Mode::Play || ui.mode() == Mode::Build && ui.player.step > 0;
    let beat = if ui.shows_answer() { ui.player.beat() } else { 600 };
    html! {
        <div class="board-frame" data-zoomed={truth(ui.zoomed)} data-draws={truth(ui.draws())}>
            <div class="board" style={format!("--side:{side};--beat:{beat}ms")}>
                {row("layer", [memo(Squares(scene.size, scene.numbering, scene.goal_row), None)])}
                {row("layer", [drawn(scene.layer(Layer::BelowPieces))])}
                <>
                    <div key={ui.openings} class={if slides { "pieces sliding" } else { "pieces" }}>
                        {group(scene.sprites.iter().map(piece))}
                    </div>
                </>
                {row("layer", [drawn(scene.layer(Layer::AbovePieces))])}
                {grid::view(ui, &scene)}
            </div>
            <div id="carried">{carried}</div>
        </div>
    }
}

#[derive(PartialEq)]
struct Squares(Size, Numbering, bool);

impl Part for Squares {
    fn view(&self) -> Html {
        let &Self(size, numbering, goal_row) = self;
        drawn(Scene { numbering, goal_row, ..Scene::empty(size) }.layer(Layer::Board))
    }
}

#[derive(PartialEq)]
struct Standing {
    sprite: Sprite,
    size: Size,
    lifted: bool,
}

impl Part for Standing {
    fn view(&self) -> Html {
        let &Self { sprite, size, lifted } = self;
        let class = match sprite {
            _ if lifted => "lifted",
            Sprite { look: Look::Caught, .. } => "caught",
            Sprite { piece: Piece::Pawn, .. } => "pawn",
            _ => "figure",
        };
        let (x, y) = (sprite.square.file(), size.side() - 1 - sprite.square.rank());
        html! { <div {class} style={format!("transform:translate({x}00%,{y}00%)")}>{drawn(sprite.svg())}</div> }
    }
}

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use crate::app::widgets::text::{group, row, text};
use crate::app::widgets::ui::Ui;
use crate::board::Square;
use crate::picture::{Layer, Look, Scene, Sprite};

use super::grid::Grid;
use super::hand::{Gesture, Handling, Input, Load};
use super::layers::{Marks, PieceView, Squares, image};
use super::listen::{Controls, cell, listen};
use super::say;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ui: Ui<Gesture>,
    pub scene: Scene,
    #[prop_or_default]
    pub handling: Handling,
    /// Changes when another puzzle is opened, so that pieces never slide from one into the next.
    #[prop_or_default]
    pub opening: u32,
    /// The milliseconds that a round takes, where pieces slide to their new squares.
    #[prop_or_default]
    pub beat: Option<u32>,
    #[prop_or_default]
    pub is_zoomed: bool,
}

/// The scene's layers, its pieces, and on top the grid that takes the input.
pub struct BoardView {
    controls: Rc<RefCell<Controls>>,
    frame: NodeRef,
    after_drawing: Option<Chore>,
    _listeners: Vec<EventListener>,
}

enum Chore {
    /// The grid has been replaced from under the focus.
    Refocus,
    CentreOnCursor,
}

fn hunter_in(scene: &Scene) -> Option<Square> {
    scene.sprites.iter().find(|sprite| sprite.look == Look::Hunter).map(|sprite| sprite.square)
}

impl Component for BoardView {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { scene, handling, .. } = context.props();
        let controls = Controls::new(*handling, scene.size, hunter_in(scene).unwrap_or(Square::new(0, 0)));
        Self {
            controls: Rc::new(controls.into()),
            frame: NodeRef::default(),
            after_drawing: None,
            _listeners: Vec::new(),
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let (new, controls) = (context.props(), &mut *self.controls.borrow_mut());
        let has_focus = || self.frame.cast::<Element>().is_some_and(|frame| frame.matches(":focus-within") == Ok(true));
        let places =
            |scene: &Scene| scene.sprites.iter().map(|sprite| (sprite.square, sprite.shown())).collect::<Vec<_>>();
        controls.handling = new.handling;
        controls.size = new.scene.size;
        if new.opening != old.opening || new.scene.size != old.scene.size {
            controls.hand.handle(Input::Cancel, &new.handling);
        } else if controls.hand.is_busy() && places(&new.scene) != places(&old.scene) {
            controls.hand.pieces_changed();
        }
        if new.opening != old.opening && !has_focus() {
            controls.cursor = hunter_in(&new.scene).unwrap_or(controls.cursor);
        }
        let last = new.scene.size.side() - 1;
        controls.cursor = Square::new(controls.cursor.file().min(last), controls.cursor.rank().min(last));
        if new.scene.size != old.scene.size && has_focus() {
            self.after_drawing = Some(Chore::Refocus);
        } else if new.is_zoomed && !old.is_zoomed {
            self.after_drawing = Some(Chore::CentreOnCursor);
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { ui, scene, handling, opening, beat, is_zoomed } = context.props();
        let Controls { hand, cursor, is_steering, carried, .. } = &*self.controls.borrow();
        let (size, lifted) =
            (scene.size, if let Some(Load::Piece(square)) = hand.load() { Some(square) } else { None });
        let is_lifted = |sprite: &Sprite| lifted == Some(sprite.square) && sprite.shown().is_some();
        let in_hand = match hand.load() {
            _ if hand.is_holding() => None,
            Some(Load::FromPalette(piece)) => Some(Sprite::new(*cursor, piece, Look::Plain)),
            _ => scene.sprites.iter().find(|sprite| is_lifted(sprite)).copied(),
        };
        let mut drawing = Scene::empty(size);
        if let Some((tail, head)) = hand.arrow() {
            drawing.draw_by_hand(tail, head);
        }
        let piece =
            |&sprite: &Sprite| html! { <PieceView key={sprite.id} {sprite} {size} is_lifted={is_lifted(&sprite)} /> };
        let marks = |shapes| html! { <Marks view_box={scene.view_box()} {shapes} /> };
        html! {
            <div ref={&self.frame} class="board-frame" data-zoomed={is_zoomed.then_some("true")}
                data-draws={(handling.pen == super::Pen::AnyPress).then_some("true")} data-steering={is_steering.then_some("true")}>
                <div class="board" style={format!("--side:{}", size.side())}>
                    <Squares {size} numbering={scene.numbering} goal_row={scene.goal_row} words={ui.words} />
                    {marks(scene.shapes(Layer::BelowPieces))}
                    <>
                        <div key={*opening} class={if beat.is_some() { "pieces sliding" } else { "pieces" }}
                            style={beat.map(|beat| format!("--beat:{beat}ms"))}>
                            {group(scene.sprites.iter().map(piece))}
                        </div>
                    </>
                    {marks([scene.shapes(Layer::AbovePieces), drawing.shapes(Layer::AbovePieces)].concat())}
                    <><Grid key={size.side()} words={ui.words} goal_row={scene.goal_row} rows={super::grid::rows(scene, handling.movable, *cursor, lifted)} /></>
                    if *is_zoomed { {rulers(scene)} }
                </div>
                <div id="carried" ref={carried}>{in_hand.map(|sprite| image("", sprite)).unwrap_or_default()}</div>
                <div class="holding" aria-live="assertive">
                    if hand.is_holding() { {ui.paragraph("notice", say::picked_up())} }
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first {
            self._listeners = listen(&self.controls, context.props().ui.on(Some), context.link().callback(|()| ()));
        }
        let Some(chore) = self.after_drawing.take() else { return };
        let cursor = self.controls.borrow().cursor;
        let (Some(cell), Some(frame)) = (cell(cursor), self.frame.cast::<Element>()) else { return };
        match chore {
            Chore::Refocus => drop(cell.focus()),
            // It scrolls the board, and not the page.
            Chore::CentreOnCursor => {
                let (width, rows_above) = (cell.client_width(), 15 - i32::from(cursor.rank()));
                frame.set_scroll_left((i32::from(cursor.file()) + 1) * width - frame.client_width() / 2);
                frame.set_scroll_top(rows_above * width - frame.client_width() / 2);
            }
        }
    }
}

/// Coordinates that stay in view while the zoomed board scrolls.
fn rulers(scene: &Scene) -> Html {
    let (ranks, files): (Vec<_>, Vec<_>) =
        (0..scene.size.side()).filter_map(|index| scene.numbering.edge_labels(index)).unzip();
    html! {
        <div class="rulers" aria-hidden="true" translate="no">
            {row("ranks", ranks.into_iter().rev().map(text))}
            {row("files", files.into_iter().map(text))}
        </div>
    }
}

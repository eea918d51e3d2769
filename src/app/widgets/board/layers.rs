//! What the board looks like. A redraw touches only the elements that have changed.

use yew::prelude::*;
use yew::virtual_dom::VTag;

use crate::app::widgets::text::{drawn, group};
use crate::board::{Piece, Size};
use crate::formats::Numbering;
use crate::picture::{Label, Look, Scene, Shape, Sprite, Theme};
use crate::words::Words;

use super::say;

#[derive(PartialEq, Properties)]
pub struct SquaresProps {
    pub size: Size,
    pub numbering: Numbering,
    pub goal_row: bool,
    pub words: Words,
}

#[component]
pub fn Squares(&SquaresProps { size, numbering, goal_row, words }: &SquaresProps) -> Html {
    let scene = Scene { numbering, goal_row, goal_label: words.say(&say::last_chance()).into(), ..Scene::empty(size) };
    html! { <div class="layer">{drawn(scene.diagram(Theme::Colour))}</div> }
}

#[derive(PartialEq, Properties)]
pub struct MarksProps {
    pub view_box: AttrValue,
    pub shapes: Vec<Shape>,
}

#[component]
pub fn Marks(MarksProps { view_box, shapes }: &MarksProps) -> Html {
    html! { <div class="layer"><svg viewBox={view_box} aria-hidden="true">{group(shapes.iter().enumerate().map(element))}</svg></div> }
}

/// Without keys, Yew pairs two lists up from their ends, and one mark fewer would change all the others.
fn element((index, shape): (usize, &Shape)) -> Html {
    let mut element = VTag::new(shape.tag());
    element.key = Some(index.into());
    for (name, value) in shape.attributes() {
        element.add_attribute(name, value);
    }
    if let Shape::Text { labels, .. } = shape {
        element.add_children(labels.iter().enumerate().map(|(index, Label { x, y, text })| {
            html! { <tspan key={format!("{index} {text}")} x={x.to_string()} y={y.to_string()}>{text}</tspan> }
        }));
    }
    element.into()
}

#[derive(PartialEq, Properties)]
pub struct PieceProps {
    pub sprite: Sprite,
    pub size: Size,
    pub is_lifted: bool,
}

#[component]
pub fn PieceView(&PieceProps { sprite, size, is_lifted }: &PieceProps) -> Html {
    let class = match sprite {
        _ if is_lifted => "lifted",
        Sprite { look: Look::Caught, .. } => "caught",
        Sprite { piece: Piece::Pawn, .. } => "pawn",
        _ => "figure",
    };
    let (x, y) = (sprite.square.file(), size.side() - 1 - sprite.square.rank());
    html! {
        <div {class} style={format!("transform:translate({x}00%,{y}00%)")}>
            if sprite.look == Look::Crowned {
                // The pawn shows until it has stepped, and then the king.
                {image("uncrowned", Sprite { look: Look::Plain, ..sprite })}
                {image("crowned", sprite)}
            } else {
                {image("", sprite)}
            }
        </div>
    }
}

pub fn image(class: &'static str, sprite: Sprite) -> Html {
    html! { <img {class} src={sprite.image()} alt="" /> }
}

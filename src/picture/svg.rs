//! A scene as SVG: in layers for the page, which moves the pieces itself, or as one picture.

use crate::board::Piece;

use super::board::{self, centre, margin, width};
use super::caption;
use super::pen::Pen;
use super::pieces::figure;
use super::scene::Scene;
use super::shape::Shape;
use super::sprite::{Look, Sprite};
use super::theme::Theme;
use super::xml::{escape, put};

/// Where a mark lies.
#[derive(Clone, Copy)]
pub enum Layer {
    BelowPieces,
    AbovePieces,
}

/// A piece on its own, for a button or a list.
pub fn icon(piece: Piece, look: Look) -> String {
    format!(r#"<svg viewBox="0 0 100 100" aria-hidden="true">{}</svg>"#, figure(piece, look, Theme::Colour, ""))
}

impl Sprite {
    /// The address of the sprite as an image the size of one square. A browser parses each only once.
    pub fn image(&self) -> String {
        // A phone shows the large board's pieces too small for the usual outline.
        const BOLDER: &str = "<style>@media(max-width:30px){g{stroke-width:6px}}</style>";
        let markup = self.markup(Theme::Colour).replace('#', "%23");
        format!(
            r#"data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{BOLDER}{markup}</svg>"#
        )
    }
}

impl Scene {
    fn shapes_in(&self, layer: Layer, theme: Theme) -> Vec<Shape> {
        match layer {
            Layer::BelowPieces => Pen::new(self, theme).below_pieces(&self.marks),
            Layer::AbovePieces => Pen::new(self, theme).above_pieces(&self.marks),
        }
    }

    /// One layer's marks, for the page, which keeps their elements from one scene to the next.
    pub fn shapes(&self, layer: Layer) -> Vec<Shape> {
        self.shapes_in(layer, Theme::Colour)
    }

    fn draw_all(&self, svg: &mut String, theme: Theme) {
        board::draw(svg, self, theme);
        self.shapes_in(Layer::BelowPieces, theme).iter().for_each(|shape| shape.write(svg));
        for sprite in self.sprites.iter().filter(|sprite| sprite.look != Look::Caught) {
            let (x, y) = centre(sprite.square, self.size);
            let (x, y) = (x - 50 + sprite.drift.0, y - 50 + sprite.drift.1);
            put!(svg, r#"<g transform="translate({x} {y})">{}</g>"#, sprite.markup(theme));
        }
        self.shapes_in(Layer::AbovePieces, theme).iter().for_each(|shape| shape.write(svg));
    }

    /// The board with the margin for its labels.
    pub fn view_box(&self) -> String {
        let (margin, whole) = (margin(self.size), width(self.size) + margin(self.size));
        format!("-{margin} 0 {whole} {whole}")
    }

    /// The whole scene, to put in a page.
    pub fn diagram(&self, theme: Theme) -> String {
        let mut svg = format!(r#"<svg viewBox="{}" aria-hidden="true">"#, self.view_box());
        self.draw_all(&mut svg, theme);
        svg + "</svg>"
    }

    /// A file that stands alone, `pixels` wide, with paragraphs of text above the board.
    pub fn file(&self, captions: &[String], pixels: i32) -> String {
        let (margin, board) = (margin(self.size), width(self.size));
        let line_height = margin * 3 / 2;
        let captions: Vec<_> = captions.iter().map(|text| caption::wrap(text, board / margin)).collect();
        let top = margin + line_height * captions.iter().map(Vec::len).sum::<usize>() as i32;
        let (wide, high) = (board + 2 * margin, top + board + margin);
        let mut svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{}" viewBox="-{margin} -{top} {wide} {high}" font-family="Helvetica, Arial, 'Liberation Sans', sans-serif"><rect x="-{margin}" y="-{top}" width="{wide}" height="{high}" fill="#fffdf8"/>"##,
            pixels * high / wide
        );
        let mut y = -top;
        for lines in captions {
            put!(&mut svg, r##"<text font-size="{margin}" font-weight="700" fill="#1d2731">"##);
            for line in lines {
                y += line_height;
                put!(&mut svg, r#"<tspan x="0" y="{y}">{}</tspan>"#, escape(&line));
            }
            svg.push_str("</text>");
        }
        self.draw_all(&mut svg, Theme::Colour);
        svg + "</svg>\n"
    }
}
